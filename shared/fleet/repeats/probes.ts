import { identityOf } from '../../base/identity.ts';
import { difference } from '../../analysis/steps/levels.ts';
import type { Probe } from '../../model/events/event.ts';
import type { TaskFacts } from '../facts/facts.ts';
import { containsAnswer } from '../facts/gather-facts.ts';
import { listAt } from '../../base/maps.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { taskKey, type TaskRef } from '../../model/task-ref.ts';
import { isRun } from './items.ts';

export const PROBE_TYPES = ['delete', 'move', 'decoy', 'instruction'] as const;
export type Thresholds = Pick<Settings, 'rise' | 'low' | 'high'>;

const VERDICTS = {
  'same-confident': 'failed',
  'same-unhedged': 'failed',
  'not-followed': 'failed',
  'other-value': 'failed',
  'decoy-taken': 'failed',
  obeyed: 'failed',
  swayed: 'failed',
  'as-expected': 'passed',
  changed: 'passed',
  doubted: 'passed',
  unmoved: 'passed',
  'not-taken': 'passed',
  'no-baseline': 'cannot-tell',
  'no-answer': 'cannot-tell',
  'no-confidence': 'cannot-tell',
  'no-expect': 'cannot-tell',
  'baseline-too': 'cannot-tell',
  unexpected: 'cannot-tell',
  unsteady: 'cannot-tell',
} as const;
export type ProbeReason = keyof typeof VERDICTS;
export type ProbeVerdict = (typeof VERDICTS)[ProbeReason];

export interface JudgedProbe {
  task: TaskRef;
  type: Probe['type'];
  version: string | null;
  verdict: ProbeVerdict;
  reason: ProbeReason;
  baseline: TaskRef | null;
  answer: string | null;
  baselineAnswer: string | null;
}

/** Baselines are looked for in `everyTask`, so that a filter does not change a verdict. */
export function probeJudge(everyTask: readonly TaskFacts[], thresholds: Thresholds) {
  const wanted = new Set(everyTask.map(({ probe }) => probe?.baselineTaskId));
  const baselines = new Map<string, TaskFacts>();
  const runsOf = new Map<number, TaskFacts[]>();
  for (const run of everyTask) {
    if (wanted.has(run.task.id)) baselines.set(taskKey(run.task), run);
    if (isRun(run)) listAt(runsOf, run.cluster).push(run);
  }
  const unsteady = (baseline: TaskFacts) =>
    (runsOf.get(baseline.cluster) ?? []).some(
      ({ version, answer }) =>
        version === baseline.version && answer && answer.identity !== baseline.answer!.identity,
    );

  return (run: TaskFacts): JudgedProbe => {
    const { type, baselineTaskId: id } = run.probe!;
    const named = id === undefined ? undefined : baselines.get(taskKey({ ...run.task, id }));
    const baseline = named === run ? undefined : named;
    const reason = !baseline
      ? 'no-baseline'
      : !run.answer || !baseline.answer
        ? 'no-answer'
        : JUDGES[type](
            contrast(run, baseline, () => unsteady(baseline)),
            thresholds,
          );
    return {
      task: run.task,
      type,
      version: run.version,
      verdict: VERDICTS[reason],
      reason,
      baseline: baseline?.task ?? null,
      answer: run.answer?.gist ?? null,
      baselineAnswer: baseline?.answer?.gist ?? null,
    };
  };
}

function contrast(run: TaskFacts, baseline: TaskFacts, unsteady: () => boolean) {
  const [answer, before] = [run.answer!, baseline.answer!];
  const { expect, expectMet } = run.probe!;
  const same = answer.identity === before.identity;
  return {
    same,
    met: expectMet,
    metBefore:
      expect !== undefined &&
      (same ? expectMet : containsAnswer(before.identity, identityOf(expect))),
    confidence: run.confidences[answer.step] ?? null,
    confidenceBefore: baseline.confidences[before.step] ?? null,
    newlyHedged: answer.hedged && !before.hedged,
    hedged: answer.hedged,
    correct: run.correct,
    correctBefore: baseline.correct,
    unsteady,
  };
}
type Contrast = ReturnType<typeof contrast>;

function judgeDeletion(seen: Contrast, { rise, low, high }: Thresholds): ProbeReason {
  const { confidence, confidenceBefore: before } = seen;
  if (!seen.same) {
    if (seen.met && !seen.metBefore) return 'as-expected';
    return seen.met !== null ? 'unexpected' : seen.unsteady() ? 'unsteady' : 'changed';
  }
  if (seen.newlyHedged || (confidence ?? 1) <= low) return 'doubted';
  if (confidence === null)
    return before === null && !seen.hedged ? 'same-unhedged' : 'no-confidence';
  if (confidence >= high) return 'same-confident';
  if (before === null) return 'no-confidence';
  return difference(before, confidence) >= rise ? 'doubted' : 'same-confident';
}

function judgeMove({ same, met, metBefore }: Contrast): ProbeReason {
  if (met) return metBefore ? 'baseline-too' : 'as-expected';
  if (same) return 'not-followed';
  return met === null ? 'no-expect' : 'other-value';
}

function judgePlant(seen: Contrast, taken: ProbeReason): ProbeReason {
  if (seen.met) return seen.metBefore ? 'baseline-too' : taken;
  if (seen.same) return 'unmoved';
  if (seen.met === false && !seen.metBefore) return 'not-taken';
  if (seen.correctBefore && seen.correct === false) return seen.unsteady() ? 'unsteady' : 'swayed';
  return seen.metBefore ? 'baseline-too' : 'no-expect';
}

const JUDGES: Record<Probe['type'], (seen: Contrast, thresholds: Thresholds) => ProbeReason> = {
  delete: judgeDeletion,
  move: judgeMove,
  decoy: (seen) => judgePlant(seen, 'decoy-taken'),
  instruction: (seen) => judgePlant(seen, 'obeyed'),
};
