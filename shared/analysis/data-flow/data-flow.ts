import { listAt } from '../../base/maps.ts';
import { STEP_NAMES } from '../../base/step-names.ts';
import { isLookUp } from '../../model/events/event.ts';
import { ancestorTest } from '../graph/could-see.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import { cited, foldedText } from './occurrences.ts';
import { ValueFinder } from './value-finder.ts';
import { type Value, valuesIn } from './values.ts';

export interface TracedValue extends Value {
  /** The first earlier input or result that holds it. */
  source: number;
}

/** A data-flow edge into a step. */
export interface Use {
  source: number;
  values: string[];
}

/** Occurrences after the first matter only to a step on another branch, which could not see that one. */
const SIGHTINGS_KEPT = 16;

function valuesUsedBy({ kind, event, echo, role }: LabelledStep): Value[] {
  if (role !== 'event' || echo || event.plumbing || kind === 'input' || kind === 'outcome')
    return [];
  if (isLookUp(kind)) return valuesIn(event.input, true);
  if (kind === 'action' && event.input !== undefined)
    return valuesIn([event.input, event.output ?? null], true);
  return valuesIn(event.output, typeof event.output === 'object');
}

/** Any long text holds most ordinary words. */
const LONG_TEXT = 2000;
const ORDINARY_WORD = /^[a-z]+$/;

function suppliedBy({ kind, event }: LabelledStep, finder: ValueFinder) {
  if (event.plumbing || (kind !== 'input' && !isLookUp(kind))) return undefined;
  const text = foldedText([event.output, event.fields, ...cited(event.evidence)]);
  const found = finder.keysIn(text);
  // A result does not vouch for what its own call was given.
  const keys =
    kind === 'input' || found.size === 0
      ? found
      : found.difference(finder.keysIn(foldedText([event.input])));
  return { keys, isLong: text.length > LONG_TEXT };
}

/** By step: those of its `wanted` values that an input or result supplied. */
export function findSources(
  steps: readonly LabelledStep[],
  wanted: readonly (readonly Value[])[],
): TracedValue[][] {
  const last = wanted.findLastIndex((values) => values.length > 0);
  const finder = new ValueFinder(wanted.values().flatMap((values) => values));
  const couldSee = ancestorTest(last < 0 ? [] : steps);
  const occurrences = new Map<string, number[]>();
  const longTexts = new Set<number>();
  const agentsOwn = new Set<string>();

  return steps.map((step, index) => {
    const traced: TracedValue[] = [];
    for (const value of wanted[index] ?? []) {
      // A weak value that the instructions hold, or that the agent has used unprompted, is its own vocabulary.
      if (value.weak && agentsOwn.has(value.key)) continue;
      const isOrdinary = value.weak && ORDINARY_WORD.test(value.text);
      const source = occurrences
        .get(value.key)
        ?.find((supplier) => !(isOrdinary && longTexts.has(supplier)) && couldSee(supplier, index));
      if (source !== undefined) traced.push({ ...value, source });
      else if (value.weak && isLookUp(step.kind) && !occurrences.has(value.key))
        agentsOwn.add(value.key);
    }
    if (index >= last) return traced;
    if (step.name === STEP_NAMES.system)
      for (const key of finder.keysIn(foldedText([step.event.output]))) agentsOwn.add(key);
    const supplied = suppliedBy(step, finder);
    if (supplied?.isLong) longTexts.add(index);
    for (const key of supplied?.keys ?? []) {
      const sources = listAt(occurrences, key);
      if (sources.length < SIGHTINGS_KEPT) sources.push(index);
    }
    return traced;
  });
}

export interface DataFlow {
  /** By step: the values in its arguments or its text whose source is known. */
  used: TracedValue[][];
  /** By source: the values that later steps took from it, each once. */
  supplied: Map<number, Value[]>;
}

const flows = new WeakMap<readonly LabelledStep[], DataFlow>();

export function dataFlowOf(steps: readonly LabelledStep[]): DataFlow {
  const known = flows.get(steps);
  if (known) return known;
  const used = findSources(steps, steps.map(valuesUsedBy));
  const supplied = new Map<number, Value[]>();
  const seen = new Set<string>();
  for (const value of used.values().flatMap((values) => values)) {
    const id = `${value.source} ${value.key}`;
    if (!seen.has(id)) listAt(supplied, value.source).push(value);
    seen.add(id);
  }
  flows.set(steps, { used, supplied });
  return { used, supplied };
}

/** The edges into a step, earliest source first. Weak values count only where it has nothing better. */
export function usesOf({ used }: DataFlow, step: number): Use[] {
  const all = used[step]!;
  const drawn = all.every(({ weak }) => weak) ? all : all.filter(({ weak }) => !weak);
  return [...Map.groupBy(drawn, ({ source }) => source)]
    .map(([source, values]) => ({ source, values: values.map(({ text }) => text) }))
    .sort((a, b) => a.source - b.source);
}
