import { z } from 'zod';
import type { Narrowing } from '../common/counting.ts';
import { type Fleet, STEP, type TaskFacts } from '../facts/facts.ts';
import type { Outlines } from '../facts/outline.ts';

export const LABEL_SOURCES = ['step', 'outcome', 'review'] as const;
export type LabelSource = (typeof LABEL_SOURCES)[number];

export const LABEL_BITS: Record<LabelSource, number> = {
  step: STEP.labelByStep,
  outcome: STEP.labelByOutcome,
  review: STEP.labelByReview,
};

/** Which labelled steps count. A null agent or version means those that record none. */
export const selectionSchema = z.strictObject({
  labels: z.array(z.enum(LABEL_SOURCES)).optional(),
  step: z.string().optional(),
  agent: z.string().nullable().optional(),
  version: z.string().nullable().optional(),
  since: z.number().optional(),
  until: z.number().optional(),
  /** Whole percents of confidence; `below` is left out. */
  atLeast: z.number().int().optional(),
  below: z.number().int().optional(),
  onlyWrong: z.boolean().optional(),
  except: z.object({ namespace: z.string(), id: z.string() }).optional(),
});
export type Selection = z.infer<typeof selectionSchema>;

/** Rounded down, but 0.57 is 57 although 0.57 × 100 falls just short of it in floating point. */
export function wholePercent(confidence: number): number {
  return Math.floor(confidence * 100 + 1e-9);
}

export function labelMask(labels: readonly LabelSource[] = LABEL_SOURCES): number {
  return labels.reduce((mask, source) => mask | LABEL_BITS[source], 0);
}

/** For a counting of the selected steps. Selections that count the same steps have the same key. */
export function partsOfSelection({ agent, whole }: Outlines, selection: Selection) {
  const { since, until, version, except, labels, ...own } = selection;
  const present = [...whole.labelled.sources].reduce((mask, bit) => mask | bit, 0);
  const narrowing: Narrowing = { since, until, version: version ?? undefined, except };
  const key = [
    agent,
    labelMask(labels) & present,
    version === null,
    // In an object, where null is not the same as absent.
    { step: own.step, agent: own.agent },
    own.atLeast,
    own.below,
    own.onlyWrong ?? false,
  ];
  return { key, narrowing };
}

type Visit = (task: TaskFacts, step: number, confidence: number, right: boolean) => void;

/** Visits the selected steps in the fleet's order. Returns how many state a confidence, labelled or not. */
export function visitLabelled(fleet: Fleet, selection: Selection, visit: Visit): number {
  const { step: name, agent, version, since, until, except } = selection;
  const { atLeast = 0, below = 101, onlyWrong = false } = selection;
  const mask = labelMask(selection.labels);
  let stated = 0;
  for (const task of fleet.tasks) {
    if (version !== undefined && task.version !== version) continue;
    if (since !== undefined && (task.start ?? -Infinity) < since) continue;
    if (until !== undefined && (task.start ?? Infinity) >= until) continue;
    if (except?.id === task.task.id && except.namespace === task.task.namespace) continue;
    const { shape, flags, confidences } = task;
    for (let step = 0; step < shape.length; step++) {
      const confidence = confidences[step] ?? null;
      if (confidence === null) continue;
      const shapeStep = shape[step]!;
      if (name !== undefined && shapeStep.name !== name) continue;
      if (agent !== undefined && shapeStep.agent !== agent) continue;
      if (fleet.agent !== undefined && shapeStep.agent !== fleet.agent) continue;
      const percent = wholePercent(confidence);
      if (percent < atLeast || percent >= below) continue;
      stated++;
      const right = (flags[step]! & STEP.right) !== 0;
      if (flags[step]! & mask && !(onlyWrong && right)) visit(task, step, confidence, right);
    }
  }
  return stated;
}
