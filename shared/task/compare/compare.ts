import { type AnalysedTask, stateOf } from '../../analysis/analyse.ts';
import type { StepState } from '../../analysis/finding.ts';
import { jsonToText } from '../../base/json.ts';
import { figuresIn, gistOf, partsOfFigure } from '../../base/text.ts';
import { align, type Pair } from './align.ts';
import { type Difference, differencesOf } from './aspects.ts';
import { type AgentRefusal, isAmong } from './refusals.ts';
import { type RunStep, runSteps } from './run.ts';

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

export interface ComparedStep {
  id: string;
  place: number;
  name: string;
  state: StepState;
  /** The start of a call's arguments. */
  input?: string;
  output?: string;
  confidence?: number;
  failed?: 'error' | 'timeout';
  /** Amounts and ids in this message that no message of the other run holds. */
  ownFigures?: string[];
  /** The sentence in which it refuses what the other run does not. */
  refusal?: string;
}

/** `minor` is a rewording, a message that only one run has, or a slight change. */
export type Weight = 'same' | 'minor' | 'substance';

export interface ComparedRow extends Partial<Record<Side, ComparedStep>> {
  weight: Weight;
  differences: Difference[];
}

export interface Comparison {
  rows: ComparedRow[];
  /** The rows that differ in substance. */
  divergences: number[];
  correct: Record<Side, boolean | null>;
  approximate: boolean;
}

const MOST_FIGURES = 6;
const MOST_REFUSALS = 200;

function figuresOf({ isMessage, step }: RunStep): string[] {
  return isMessage ? figuresIn(jsonToText(step.event.output!)) : [];
}

function* figuresSaid(run: RunStep[]): Generator<void, Set<string>> {
  const said = new Set<string>();
  for (const step of run) {
    for (const part of figuresOf(step).flatMap(partsOfFigure)) said.add(part);
    yield;
  }
  return said;
}

function refusalsOf(run: RunStep[]): AgentRefusal[] {
  return run.flatMap(({ refusal }) => refusal ?? []).slice(0, MOST_REFUSALS);
}

/** Not where the step beside it refuses too, or the other run says much the same elsewhere. */
function ownRefusal(
  item: RunStep | undefined,
  beside: RunStep | undefined,
  theirs: AgentRefusal[],
) {
  const refusal = item?.refusal;
  return refusal && !beside?.refusal && !isAmong(refusal, theirs) ? refusal.sentence : undefined;
}

function describeStep(
  task: AnalysedTask,
  item: RunStep,
  saidByOther: Set<string>,
  refusal: string | undefined,
): ComparedStep {
  const { id, name, kind, event } = item.step;
  const { input, confidence, status } = event;
  const output = event.output ?? event.review?.decision ?? event.review?.action;
  const own = new Set(
    figuresOf(item).filter((figure) =>
      partsOfFigure(figure).some((part) => !saidByOther.has(part)),
    ),
  );
  const showsInput = input !== undefined && !item.isMessage && kind !== 'reasoning';
  return {
    id,
    place: item.index,
    name: gistOf(name, 200),
    state: stateOf(task, item.index),
    ...(showsInput && kind !== 'outcome' && { input: gistOf(input, 160) }),
    ...(output !== undefined && { output: gistOf(output, item.isMessage ? 240 : 160) }),
    ...(confidence !== undefined && { confidence }),
    ...(status !== 'ok' && { failed: status }),
    ...(own.size > 0 && { ownFigures: [...own].slice(0, MOST_FIGURES).map((f) => gistOf(f)) }),
    ...(refusal !== undefined && { refusal: gistOf(refusal, 240) }),
  };
}

function weigh({ left, right }: Pair, differences: Difference[]): Weight {
  if (left && right) {
    if (differences.length === 0) return 'same';
    return differences.some(({ substantial }) => substantial) ? 'substance' : 'minor';
  }
  const { isMessage, step } = (left ?? right)!;
  const { plumbing, status, fields, evidence, confidence } = step.event;
  const carriesMore = status !== 'ok' || (fields ?? evidence ?? confidence) !== undefined;
  return (isMessage || plumbing) && !carriesMore ? 'minor' : 'substance';
}

/** It yields often, so that a caller can pause or give up. */
export function* comparing(left: AnalysedTask, right: AnalysedTask): Generator<void, Comparison> {
  const [ours, theirs] = [yield* runSteps(left), yield* runSteps(right)];
  const { pairs, approximate } = yield* align(ours, theirs);
  const [weSaid, theySaid] = [yield* figuresSaid(ours), yield* figuresSaid(theirs)];
  const [weRefused, theyRefused] = [refusalsOf(ours), refusalsOf(theirs)];
  const rows: ComparedRow[] = [];
  const divergences: number[] = [];
  for (const pair of pairs) {
    const differences =
      pair.left && pair.right ? differencesOf(pair.left, pair.right, pair.moved) : [];
    const ourRefusal = ownRefusal(pair.left, pair.right, theyRefused);
    const theirRefusal = ownRefusal(pair.right, pair.left, weRefused);
    const weight = (ourRefusal ?? theirRefusal) ? 'substance' : weigh(pair, differences);
    if (weight === 'substance') divergences.push(rows.length);
    rows.push({
      weight,
      differences,
      ...(pair.left && { left: describeStep(left, pair.left, theySaid, ourRefusal) }),
      ...(pair.right && { right: describeStep(right, pair.right, weSaid, theirRefusal) }),
    });
    yield;
  }
  return { rows, divergences, approximate, correct: { left: left.correct, right: right.correct } };
}

export function compareRuns(left: AnalysedTask, right: AnalysedTask): Comparison {
  const work = comparing(left, right);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
