import type { AnalysedTask } from '../../analysis/analyse.ts';
import { findSources } from '../../analysis/data-flow/data-flow.ts';
import type { Value } from '../../analysis/data-flow/values.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { itemOf } from '../../analysis/steps/test-item.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import { againstExpected } from './against-expected.ts';
import { PassingRuns } from './against-passing.ts';
import { type Arguments, callAt, callsOf, type RunCalls } from './calls.ts';
import { changed, type Difference, keyArgument, traceable } from './difference.ts';
import { pathsOf } from './match-calls.ts';
import { proposalOf } from './proposal.ts';

/** A difference, with what the task's own steps say of it. */
export interface LocatedDifference extends Difference {
  /** Its call; for a missing one, the last attempt, else the task's end. */
  shownAt: number;
  /** The first input or result that contained the key value that was sent, and the one that was wanted. */
  gotFrom?: number;
  wantFrom?: number;
  /** The agent's last message before the call that names what it was going to send. */
  proposedAt?: number;
  /** Of a call that only failed: its last attempt, set beside what was expected. */
  attempt?: Difference;
}

export interface Comparison {
  /** Whether the log says what was expected. */
  expected: boolean;
  /** The other runs of the item that ended well. */
  passing: TaskRef[];
  /** Against the expected actions, then against the passing runs. */
  differences: LocatedDifference[];
}

/** Without a comparison, it has no item and no expected actions. */
export interface ComparedTask extends AnalysedTask {
  comparison?: Comparison;
}

export interface Reference {
  task: TaskRef;
  calls: RunCalls;
}

/** The expected actions are the surer guide, where the log has them. */
export function shownDifferences({ comparison }: { comparison?: Comparison }): LocatedDifference[] {
  const against = comparison?.expected ? 'expected' : 'passing';
  return comparison?.differences.filter((one) => one.against === against) ?? [];
}

/** On a run that ended well they are shown quietly, and never lead. */
export function leadingDifferences(task: {
  comparison?: Comparison;
  correct: boolean | null;
}): LocatedDifference[] {
  return task.correct ? [] : shownDifferences(task);
}

const MOST_TRACED = 50;

export function compareRun(
  steps: readonly LabelledStep[],
  run: RunCalls,
  references: readonly Reference[],
): Comparison {
  const passing = new PassingRuns(references.map(({ calls }) => calls));
  const end = steps.findLastIndex(({ role }) => role !== 'join');
  const comparison: Comparison = {
    expected: run.expected !== null,
    passing: references.map(({ task }) => task),
    differences: [...againstExpected(run), ...passing.differencesOf(run)].map((difference) => ({
      ...difference,
      shownAt: difference.step ?? difference.failures?.step ?? end,
      attempt: attemptAt(steps, difference),
    })),
  };
  trace(
    steps,
    shownDifferences({ comparison })
      .slice(0, MOST_TRACED)
      .filter(({ step }) => step !== null),
  );
  return comparison;
}

/** The values that a later call should have taken from this step. */
export function wantedFrom({ comparison }: ComparedTask, step: number): Value[] {
  return (comparison?.differences.slice(0, MOST_TRACED) ?? []).flatMap((difference) =>
    difference.wantFrom === step ? traceable(keyArgument(difference)!.want) : [],
  );
}

function attemptAt(steps: readonly LabelledStep[], difference: Difference): Difference | undefined {
  const { against, references, tool, failures, arguments: wanted } = difference;
  const call = against === 'expected' && failures && callAt(steps, failures.step);
  if (!call || !call.arguments) return undefined;
  const expected = {
    tool,
    arguments: wanted.map(({ path, want }): Arguments[number] => [path, want]),
  };
  return changed({ against, references }, call, expected, pathsOf(expected));
}

function trace(steps: readonly LabelledStep[], differences: LocatedDifference[]): void {
  if (differences.length === 0) return;
  const wanted: Value[][] = steps.map(() => []);
  const sought = differences.map((difference) => {
    const { got = [], want = [] } = keyArgument(difference) ?? {};
    const values = { got: traceable(got), want: traceable(want) };
    wanted[difference.shownAt] = [...values.got, ...values.want];
    return values;
  });
  const found = findSources(steps, wanted);

  differences.forEach((difference, index) => {
    // One source for all of the values, or none is named.
    function sourceOf(values: Value[]): number | undefined {
      const sources = values.map(
        ({ key }) => found[difference.shownAt]!.find((value) => value.key === key)?.source,
      );
      return sources.every((source) => source === sources[0]) ? sources[0] : undefined;
    }
    const { got, want } = sought[index]!;
    difference.gotFrom = sourceOf(got);
    difference.wantFrom = sourceOf(want);
    difference.proposedAt = proposalOf(steps, difference.shownAt, got, difference.kind === 'extra');
  });
}

/** More would add little, and an item may have thousands of runs. */
export const MOST_REFERENCES = 20;

/** A probe is no run of its item: it was meant to go otherwise. */
export function itemOfRun({ events }: AnalysedTask): string | null {
  return events.some(({ probe }) => probe) ? null : itemOf(events).itemKey;
}

/** Undefined for a task with no item and no expected actions, as most are. */
export function comparableRun(
  task: AnalysedTask,
): { item: string | null; calls: RunCalls } | undefined {
  const item = itemOfRun(task);
  if (item === null && !task.steps.some(({ kind }) => kind === 'outcome')) return undefined;
  const calls = callsOf(task.steps, task.settings);
  return item === null && !calls.expected ? undefined : { item, calls };
}
