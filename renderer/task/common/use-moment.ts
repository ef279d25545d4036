import { knownAt } from '../../../shared/task/replay/known.ts';
import { type Moment, momentAt, WHOLE_TASK } from '../../../shared/task/view/moment.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { type OpenTask, useOpenTask } from './task-store.ts';

type ReplayState = Pick<OpenTask, 'view' | 'timeline' | 'position'>;

let last: (ReplayState & { moment: Moment }) | undefined;

/** The same object for as long as the replay stands still, as a selector must give. */
export function momentOf({ view, timeline, position }: ReplayState): Moment {
  // Undefined until a task is open.
  if (position == null) return WHOLE_TASK;
  if (last?.view !== view || last.timeline !== timeline || last.position !== position) {
    const moment = momentAt(view.steps, position, timeline.stops.at(-1)!);
    last = { view, timeline, position, moment };
  }
  return last.moment;
}

export function knownOf(task: OpenTask): TaskView {
  return knownAt(task.view, momentOf(task));
}

export function useMoment(): Moment {
  return useOpenTask(momentOf);
}

/** The open task as far as the replay has come; outside a replay, the whole of it. */
export function useKnown(): TaskView {
  return useOpenTask(knownOf);
}

export function useBeforeEnd(): boolean {
  return useOpenTask((task) => momentOf(task) !== WHOLE_TASK);
}
