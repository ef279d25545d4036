import type { ComparedTask } from '../differences/comparison.ts';
import { type Turn, viewTurn } from '../transcript/turn.ts';
import { openingStep } from './opening.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import { type TaskView, viewTask } from './task-view.ts';

const TURNS_AROUND = 16;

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
