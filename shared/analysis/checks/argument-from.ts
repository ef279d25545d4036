import {
  isJsonObject,
  type Json,
  type Leaf,
  leavesOf,
  opened,
  type Path,
  pathName,
} from '../../base/json.ts';
import { gistOf } from '../../base/text.ts';
import { findSources } from '../data-flow/data-flow.ts';
import { LONGEST_VALUE, wantedFor } from '../data-flow/match.ts';
import { isGap, type Value } from '../data-flow/values.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import type { Answer } from './breach.ts';
import { type Call, callsOf, fits, isUnrecorded, latestUpstream, NONE } from './calls.ts';

const CUT = /\btruncated\b|已截断/i;

/** An argument goes by its path, as in `flights.number`, or by any key on that path. */
function isNamed(pattern: string, { path }: Leaf): boolean {
  return (
    fits(pattern, pathName(path)) ||
    path.some((key) => typeof key === 'string' && fits(pattern, key))
  );
}

function isSought({ value }: Leaf): boolean {
  if (typeof value !== 'string') return typeof value === 'number';
  return value.length <= LONGEST_VALUE && /[\p{L}\p{N}]/u.test(value) && !isUnrecorded(value);
}

function isIncomplete({ event: { output, evidence, withheld } }: LabelledStep): boolean {
  if (withheld || (isUnrecorded(output) && !evidence)) return true;
  return typeof output === 'string' && CUT.test(output);
}

function entriesOf(written: Json): [string | number, Json | undefined][] {
  const value = opened(written);
  if (Array.isArray(value)) return [...value.entries()];
  return isJsonObject(value) ? Object.entries(value) : [];
}

function positionsOf(input: Json, path: Path): number[] {
  let value = input;
  return path.map((key) => {
    const entries = entriesOf(value);
    const position = entries.findIndex(([name]) => name === key);
    value = entries[position]![1]!;
    return position;
  });
}

/** As `name = value`. Where redaction has removed a list or an object whole, its placeholder. */
export function quoteArgument(input: Json, positions: number[]): string {
  const path: Path = [];
  let value = input;
  for (const position of positions) {
    const entry = entriesOf(value)[position];
    if (!entry) break;
    path.push(entry[0]);
    value = entry[1] ?? null;
  }
  return [gistOf(pathName(path)), gistOf(value)].filter(Boolean).join(' = ');
}

/** Every value of the argument must have a data-flow source among the results of `from`. */
export function judgeArgument(
  steps: readonly LabelledStep[],
  calls: Call[],
  { argument, from }: { argument: string; from: string },
): Answer[] {
  const suppliers = new Set(
    callsOf(steps, from).flatMap(({ index }) => (steps[index]!.event.status === 'ok' ? index : [])),
  );
  const wanted: (Value & Leaf)[][] = steps.map(() => []);
  for (const { index } of calls)
    for (const leaf of leavesOf(steps[index]!.event.input)) {
      if (!isSought(leaf) || !isNamed(argument, leaf)) continue;
      const text = String(leaf.value);
      wanted[index]!.push({ ...wantedFor(text), text, weak: false, ...leaf });
    }
  // Only look-ups and inputs supply values, so this leaves the named tool as the only source.
  const narrowed = steps.map((step, index): LabelledStep => ({
    ...step,
    kind: suppliers.has(index) ? 'tool' : 'reasoning',
  }));
  const traced = findSources(narrowed, wanted);
  const supplier = latestUpstream(steps, (_, index) => suppliers.has(index));
  const gap = latestUpstream(
    steps,
    (step, index) => isGap(step) || (suppliers.has(index) && isIncomplete(step)),
  );

  return calls.map(({ index, shownAt }) => {
    const { input } = steps[index]!.event;
    if (isUnrecorded(input)) return 'untold';
    const found = new Set(traced[index]!.map(({ key }) => key));
    const stray = wanted[index]!.find(({ key }) => !found.has(key));
    if (!stray) return 'kept';
    if (gap[index] !== NONE) return 'untold';
    return {
      step: shownAt,
      source: supplier[index] === NONE ? null : supplier[index]!,
      variant: 'unsourced',
      resource: from,
      argument: { call: index, positions: positionsOf(input!, stray.path) },
    };
  });
}
