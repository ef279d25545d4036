import type { AnalysedTask } from '../../analysis/analyse.ts';
import { type LabelledStep, reviewSeconds } from '../../analysis/steps/labelled-step.ts';
import { type Gate, type Group, GROUPS, type SavedGateCounts, type GateCounts } from './gate.ts';
import { type Lowest, lowestReadings, resultOf } from './trial.ts';

/** All that the counts need of a task, whatever the gate’s threshold. */
export interface Profile extends Lowest {
  correct: boolean | null;
  reviewSeconds: number[];
}

export function profileOf(task: AnalysedTask, gate: Gate): Profile {
  return {
    ...lowestReadings(task, gate),
    correct: task.correct,
    reviewSeconds: reviewTimes(task.steps),
  };
}

export function reviewTimes(steps: readonly LabelledStep[]): number[] {
  return steps
    .filter(({ kind, cameUpEmpty }) => kind === 'review' && !cameUpEmpty)
    .flatMap(({ event }) => reviewSeconds(event) ?? []);
}

export function groupsOf(profile: Profile, gate: Gate): Group[] {
  const result = resultOf(gate, profile);
  const outcome = profile.correct === null ? 'unknown' : profile.correct ? 'right' : 'wrong';
  const groups: Group[] = ['all', outcome];
  if (result !== 'unjudged') groups.push('judged', `${outcome}Judged`);
  else if (outcome === 'wrong') groups.push('unjudged', 'wrongUnjudged');
  else groups.push('unjudged');
  if (result === 'held') groups.push('held', `${outcome}Held`);
  if (result === 'late') groups.push('late');
  return groups;
}

export function countResults(profiles: Iterable<Profile>, gate: Gate): GateCounts {
  const tasks = Object.fromEntries(GROUPS.map((group) => [group, 0])) as GateCounts['tasks'];
  const durations: number[] = [];
  for (const profile of profiles) {
    for (const group of groupsOf(profile, gate)) tasks[group]++;
    for (const seconds of profile.reviewSeconds) durations.push(seconds);
  }
  const count = durations.length;
  if (count === 0) return { tasks, reviews: null };
  const sorted = Float64Array.from(durations).sort();
  const medianSeconds = (sorted[(count - 1) >> 1]! + sorted[count >> 1]!) / 2;
  return { tasks, reviews: { count, medianSeconds } };
}

/** Per 100 tasks that the gate can judge: counting the others would count them as passing. */
export function reviewLoad({ tasks, reviews }: SavedGateCounts) {
  if (tasks.judged === 0) return null;
  const stops = (100 * tasks.held) / tasks.judged;
  return { holds: stops, seconds: reviews && stops * reviews.medianSeconds };
}
