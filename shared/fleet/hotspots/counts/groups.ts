import { shownName } from '../../../i18n/step-names.ts';
import type { Words } from '../../../i18n/words.ts';
import type { ShapeStep } from '../../../task/view/pipeline-steps.ts';
import { type FindingFact, STEP, type TaskFacts } from '../../facts/facts.ts';

export const GROUPINGS = ['step', 'agent', 'pair'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** Names a row. `agent` is there only when grouping by agent, and `source` only by pair. */
export interface StepKey {
  name: string;
  agent?: string | null;
  source?: string;
}

export type Shape = readonly ShapeStep[];

export function keyOf({ name, agent }: ShapeStep, by: Grouping): StepKey {
  return by === 'agent' ? { name, agent } : { name };
}

export function idOf({ name, agent, source }: StepKey): string {
  return JSON.stringify([name, agent, source]);
}

export function isAssessable(flags: number): boolean {
  return (flags & (STEP.assessable | STEP.flagged)) !== 0;
}

/** The names of the steps that the task labels one by one, if any. */
export function labelledSingly({ shape, flags }: TaskFacts): Set<string> | undefined {
  let names: Set<string> | undefined;
  for (let index = 0; index < flags.length; index++) {
    if (flags[index]! & STEP.labelByStep) (names ??= new Set()).add(shape[index]!.name);
  }
  return names;
}

/**
 * By the step's own label, else its task's. Where a task labels the steps of one name `singly`, one
 * that it left out (an undecided forecast, say) does not borrow the task's label.
 */
export function wasWrong(
  { shape, flags, correct }: TaskFacts,
  index: number,
  singly: Set<string> | undefined,
): boolean | null {
  if (flags[index]! & (STEP.right | STEP.wrong)) return (flags[index]! & STEP.wrong) !== 0;
  return correct === null || singly?.has(shape[index]!.name) ? null : !correct;
}

/** A sparse list, by step. Most tasks have no laundering, and get no list. */
export function launderingByStep({ findings }: TaskFacts): (FindingFact | undefined)[] | undefined {
  let byStep: FindingFact[] | undefined;
  for (const finding of findings) if (finding.reason) (byStep ??= [])[finding.step] = finding;
  return byStep;
}

export function sourceName(shape: Shape, { source }: FindingFact): string | undefined {
  return source === null ? undefined : shape[source]!.name;
}

/** By step, whether a step of this name is among its ancestors. */
export function downstreamOf(shape: Shape, name: string): Uint8Array {
  const below = new Uint8Array(shape.length);
  shape.forEach(({ parents }, index) => {
    below[index] = Number(parents.some((parent) => below[parent] || shape[parent]!.name === name));
  });
  return below;
}

/** The parents through which the source's doubt reached the flagged step. */
export function carriersOf(shape: Shape, { step, source }: FindingFact): readonly number[] {
  const { parents } = shape[step]!;
  if (source === null || parents.length === 1) return parents;
  if (parents.includes(source)) return [source];
  const reached = new Set([source]);
  for (let index = source + 1; index < step; index++) {
    if (shape[index]!.parents.some((parent) => reached.has(parent))) reached.add(index);
  }
  return parents.filter((parent) => reached.has(parent));
}

export function nameOf(words: Words, { name: stored, agent, source }: StepKey): string {
  const name = shownName(words, stored);
  if (source !== undefined) return words.text('hotspots.pair', { source, name });
  return agent ? words.text('hotspots.of-agent', { name, agent }) : name;
}
