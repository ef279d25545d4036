import { create } from 'zustand';
import { stopAt } from '../../shared/replay/timeline.ts';
import { flaggedSteps } from '../../shared/tasks/opening.ts';
import { revealStep, useOpenTask } from '../task/task-store.ts';

export const SPEEDS = [0.5, 1, 2, 4, 16];

/** These carry over from one task to the next. */
export const useReplayOptions = create(() => ({ speed: 1, pauseAtFindings: true, folded: false }));

/** Before a replay has begun, stepping starts from the selected step. */
export function currentStop(): number {
  const { timeline, position, selected } = useOpenTask.getState();
  return stopAt(timeline, position ?? selected);
}

export function moveTo(stop: number, playing = false): void {
  const { stops } = useOpenTask.getState().timeline;
  const step = stops[Math.min(Math.max(stop, 0), stops.length - 1)]!;
  useOpenTask.setState({
    position: step,
    selected: step,
    playing: playing && step !== stops.at(-1),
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
  const pauses =
    useReplayOptions.getState().pauseAtFindings &&
    flaggedSteps(view).includes(timeline.stops[next]!);
  moveTo(next, !pauses);
}

/** Wraps round at either end. A replay moves with it; the whole task stays whole. */
export function goToFinding(direction: 1 | -1): void {
  const { view, position, selected } = useOpenTask.getState();
  const from = position ?? selected;
  const flagged = flaggedSteps(view);
  const next =
    direction > 0
      ? (flagged.find((step) => step > from) ?? flagged[0])
      : (flagged.findLast((step) => step < from) ?? flagged.at(-1));
  if (next === undefined) return;
  revealStep(next);
  if (position !== null) useOpenTask.setState({ position: next });
}

export function changeSpeed(notches: number): void {
  useReplayOptions.setState(({ speed }) => ({
    speed: SPEEDS[SPEEDS.indexOf(speed) + notches] ?? speed,
  }));
}
