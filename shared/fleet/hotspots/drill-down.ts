import type { ShapeStep } from '../../task/view/pipeline-steps.ts';
import { type Fleet, isCounted, type TaskFacts } from '../facts/facts.ts';
import {
  carriersOf,
  downstreamOf,
  isAssessable,
  labelledSingly,
  launderingByStep,
  sourceName,
  type StepKey,
  wasWrong,
} from './counts/groups.ts';
import { sideOf, type Split } from './counts/split.ts';

export const FIGURES = [
  'steps',
  'stated',
  'assessable',
  'flagged',
  'committed',
  'wrong-flagged',
  'wrong-unflagged',
] as const;
export type Figure = (typeof FIGURES)[number];

export interface AskedFigure {
  figure: Figure;
  /** Without it, the whole fleet's figure. */
  step?: StepKey;
  /** For a hand-off, its sender. */
  from?: StepKey;
  within?: { split: Split; side: number };
}

function fits({ name, agent }: ShapeStep, key: StepKey): boolean {
  return name === key.name && (key.agent === undefined || agent === key.agent);
}

/** The first step of the task that the figure counts, or -1. */
export function pickFigureStep(
  task: TaskFacts,
  { figure, step: key, from, within }: AskedFigure,
  agent: Fleet['agent'],
): number {
  if (within && sideOf(within.split, task) !== within.side) return -1;
  const { shape } = task;
  const findings = launderingByStep(task);
  const singly = labelledSingly(task);
  const below = key?.source === undefined ? undefined : downstreamOf(shape, key.source);
  const sentBy = (parents: readonly number[]) =>
    !from || parents.some((parent) => fits(shape[parent]!, from));

  return shape.findIndex((step, index) => {
    if (!isCounted(step, agent) || (key && !fits(step, key))) return false;
    if ((below && !below[index]) || !sentBy(step.parents)) return false;
    const finding = findings?.[index];
    const flagged =
      finding !== undefined &&
      (!below || sourceName(shape, finding) === key?.source) &&
      (!from || sentBy(carriersOf(shape, finding)));
    const assessable = isAssessable(task.flags[index]!);
    switch (figure) {
      case 'steps':
        return true;
      case 'stated':
        return task.confidences[index] !== null;
      case 'assessable':
        return assessable;
      case 'flagged':
        return flagged;
      case 'committed':
        return flagged && finding.committed;
      case 'wrong-flagged':
        return flagged && wasWrong(task, index, singly);
      case 'wrong-unflagged':
        return assessable && !flagged && wasWrong(task, index, singly);
    }
  });
}
