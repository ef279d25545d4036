import type { ComparedTask } from '../differences/comparison.ts';
import { type Turn, viewTurn } from '../transcript/turn.ts';
import { flaggedSteps, openingStep } from './opening.ts';
import { describeStep, type StepDetail } from './step-detail.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import { type TaskView, viewTask } from './task-view.ts';

const TURNS_AROUND = 16;
const MOST_FLAGGED = 20;

/** The view, with the turns that a conversation opens on, so that its first screen needs nothing more. */
export function viewForOpening(ref: TaskRef, task: ComparedTask): TaskView {
  const view = viewTask(ref, task);
  if (!view.conversation) return view;
  const opening = openingStep(view);
  const turns: Turn[] = [];
  const last = Math.min(opening + TURNS_AROUND, task.steps.length - 1);
  for (let index = Math.max(0, opening - TURNS_AROUND); index <= last; index++)
    turns.push(viewTurn(task, index));
  return { ...view, openingTurns: turns };
}

/** Of the step that a task opens on, and then of the first flagged ones, which are read next. */
export function detailsForOpening(view: TaskView, task: ComparedTask): StepDetail[] {
  const steps = new Set([openingStep(view), ...flaggedSteps(view).slice(0, MOST_FLAGGED)]);
  return [...steps].flatMap((step) => describeStep(task, task.steps[step]!.id) ?? []);
}
