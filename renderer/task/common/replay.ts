import { create } from 'zustand';
import { flagsOf } from '../../../shared/task/replay/known.ts';
import { stopAt } from '../../../shared/task/replay/timeline.ts';
import { WHOLE_TASK } from '../../../shared/task/view/moment.ts';
import { flaggedSteps } from '../../../shared/task/view/opening.ts';
import { isTextField } from '../../core/keys.ts';
import { revealStep, selectStep, useOpenTask } from './task-store.ts';
import { momentOf } from './use-moment.ts';

export const SPEEDS = [0.5, 1, 2, 4, 16];

/** These carry over from one task to the next. */
export const useReplayOptions = create(() => ({ speed: 1, pauseAtFindings: true, folded: false }));

/** Before a replay has begun, stepping starts from the selected step. */
export function currentStop(): number {
  const { timeline, position, selected } = useOpenTask.getState();
  return stopAt(timeline, position ?? selected);
}

export function moveTo(stop: number, playing = false): void {
  const task = useOpenTask.getState();
  const { stops } = task.timeline;
  const step = stops[Math.min(Math.max(stop, 0), stops.length - 1)]!;
  const hasEnded = momentOf({ ...task, position: step }) === WHOLE_TASK;
  // A result that comes after the last step began takes one more move.
  const position = stop >= stops.length && !hasEnded ? null : step;
  useOpenTask.setState({
    position,
    selected: step,
    playing: playing && !hasEnded && position !== null,
  });
}

export function stepBy(stops: number): void {
  moveTo(currentStop() + stops);
}

export function showWholeTask(): void {
  useOpenTask.setState({ position: null, playing: false });
}

export function playOrPause(): void {
  const { playing, position, timeline } = useOpenTask.getState();
  if (playing) useOpenTask.setState({ playing: false });
  else moveTo(position === null || position >= timeline.stops.at(-1)! ? 0 : currentStop(), true);
}

/** One beat of a running replay. */
export function advance(): void {
  const { view, timeline } = useOpenTask.getState();
  const next = currentStop() + 1;
  const flag =
    useReplayOptions.getState().pauseAtFindings &&
    flagsOf(view).find(({ from }) => from === timeline.stops[next]);
  moveTo(next, true);
  if (flag) selectStep(flag.step);
}

/** Wraps round at either end. A replay moves to where it is known; the whole task stays whole. */
export function goToFinding(direction: 1 | -1): void {
  const { view, position, selected } = useOpenTask.getState();
  const now = position ?? selected;
  const flags =
    position === null ? flaggedSteps(view).map((step) => ({ step, from: step })) : flagsOf(view);
  const next =
    direction > 0
      ? (flags.find(({ from }) => from > now) ?? flags[0])
      : (flags.findLast(({ from }) => from < now) ?? flags.at(-1));
  if (!next) return;
  revealStep(next.step);
  if (position !== null)
    useOpenTask.setState({ position: next.from < view.steps.length ? next.from : null });
}

export function changeSpeed(notches: number): void {
  useReplayOptions.setState(({ speed }) => ({
    speed: SPEEDS[SPEEDS.indexOf(speed) + notches] ?? speed,
  }));
}

/** The replay's next step would take the field away, and the rest of the text would run as keys. */
export function pauseReplayForTyping(): void {
  addEventListener('focusin', ({ target }) => {
    if (isTextField(target) && useOpenTask.getState().playing)
      useOpenTask.setState({ playing: false });
  });
}
