import type { Probe } from '../../model/events/event.ts';
import type { FindingFact, Fleet, TaskFacts } from '../facts/facts.ts';
import { ensure, listAt } from '../../base/maps.ts';
import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import { isMixed, isRun, type Item, itemsOf } from './items.ts';
import { type JudgedProbe, PROBE_TYPES, probeJudge, type Thresholds } from './probes.ts';
import { type Consistency, consistencyOf } from './consistency.ts';

const MOST_RUNS = 8;

export interface ItemRow extends Omit<Item, 'runs'> {
  key: string;
  suite: string | null;
  runs: number;
  /** The first few, with one of each outcome among them; those that went wrong lead. */
  firstRuns: Pick<TaskFacts, 'task' | 'correct'>[];
}

export interface UnassertedWrite {
  resource: string;
  step: string;
  agent: string | null;
  tasks: number;
}

export interface SuiteRow extends Consistency {
  /** Null for the runs that name none. */
  suite: string | null;
}

/** Its own figures pool the items of all suites. */
export interface Repeats extends Consistency {
  tasks: number;
  /** Left out, since each holds runs of several versions. */
  mergedTasks: number;
  /** The largest first. */
  suites: SuiteRow[];
  /** The least consistent first. */
  items: ItemRow[];
  probeTypes: { type: Probe['type']; runs: number; failed: Rate }[];
  /** Failures first. */
  probes: JudgedProbe[];
  unassertedWrites: UnassertedWrite[];
}

/** `mostRows` bounds the lists of probes and of each suite's items, never the figures. */
export function repeatsOf(
  fleet: Fleet,
  thresholds: Thresholds,
  { everyTask = fleet.tasks, mostRows = Infinity } = {},
): Repeats {
  const runs = fleet.tasks.filter(isRun);
  const items = itemsOf(runs);
  const pooled = consistencyOf(runs, everyTask, items);
  const listed = new Map<string | null, { rows: number }>();
  const bySuite = new Map<string | null, TaskFacts[]>();
  for (const run of runs) listAt(bySuite, run.suite).push(run);
  return {
    tasks: fleet.tasks.length,
    mergedTasks: fleet.tasks.filter(({ merged, itemId }) => merged && itemId !== null).length,
    ...pooled,
    suites: [...bySuite]
      .map(([suite, its]) => ({
        suite,
        ...(bySuite.size > 1 ? consistencyOf(its, everyTask) : pooled),
      }))
      .sort(
        (a, b) =>
          b.overall.runs - a.overall.runs || (a.suite ?? '').localeCompare(b.suite ?? '', 'en'),
      ),
    items: items
      .toSorted(leastConsistentFirst)
      .filter(
        ({ runs: [run] }) => ++ensure(listed, run!.suite, () => ({ rows: 0 })).rows <= mostRows,
      )
      .map(({ id, runs: its, ...counts }) => ({
        key: its[0]!.itemKey!,
        suite: its[0]!.suite,
        firstRuns: firstRuns(its),
        id,
        runs: its.length,
        ...counts,
      })),
    ...judgeProbes(fleet, everyTask, thresholds, mostRows),
    unassertedWrites: unassertedWrites(fleet),
  };
}

function firstRuns(runs: readonly TaskFacts[]): ItemRow['firstRuns'] {
  const byOutcome = [false, null, true].map((outcome) =>
    runs.filter(({ correct }) => correct === outcome),
  );
  const leading = byOutcome.flatMap((its) => its.slice(0, 1));
  const kept = new Set([...new Set([...leading, ...runs.slice(0, MOST_RUNS)])].slice(0, MOST_RUNS));
  return byOutcome
    .flat()
    .filter((run) => kept.has(run))
    .map(({ task, correct }) => ({ task, correct }));
}

function leastConsistentFirst(a: Item, b: Item): number {
  return (
    Number(isMixed(b)) - Number(isMixed(a)) ||
    b.labelled - b.passed - (a.labelled - a.passed) ||
    b.answers - a.answers ||
    (a.id < b.id ? -1 : Number(a.id > b.id))
  );
}

const VERDICT_ORDER = { failed: 0, 'cannot-tell': 1, passed: 2 };

function judgeProbes(
  { tasks }: Fleet,
  everyTask: readonly TaskFacts[],
  thresholds: Thresholds,
  mostRows: number,
): Pick<Repeats, 'probeTypes' | 'probes'> {
  const runs = tasks.filter(({ probe }) => probe);
  if (runs.length === 0) return { probeTypes: [], probes: [] };
  const probes = runs.map(probeJudge(everyTask, thresholds));
  const probeTypes = PROBE_TYPES.map((type) => {
    const failed = new ClusteredSum();
    probes.forEach(({ type: its, verdict }, index) => {
      if (its === type && verdict !== 'cannot-tell')
        failed.add(runs[index]!.cluster, verdict === 'failed');
    });
    return {
      type,
      runs: probes.filter((probe) => probe.type === type).length,
      failed: failed.toRate(),
    };
  });
  probes.sort(
    (a, b) =>
      VERDICT_ORDER[a.verdict] - VERDICT_ORDER[b.verdict] || (a.task.id < b.task.id ? -1 : 1),
  );
  return {
    probeTypes: probeTypes.filter((row) => row.runs > 0),
    probes: probes.slice(0, mostRows),
  };
}

export function unassertedIn(
  { findings, shape }: TaskFacts,
  agent: string | undefined,
): FindingFact[] {
  return findings.filter(
    ({ rule, step }) =>
      rule === 'unasserted-write' && (agent === undefined || shape[step]!.agent === agent),
  );
}

function unassertedWrites(fleet: Fleet): UnassertedWrite[] {
  const rows = new Map<string, UnassertedWrite>();
  const lastSeenIn = new Map<UnassertedWrite, TaskFacts>();
  for (const task of fleet.tasks) {
    if (task.findings.length === 0) continue;
    for (const { step: index, about: resource = '' } of unassertedIn(task, fleet.agent)) {
      const { name: step, agent } = task.shape[index]!;
      const key = JSON.stringify([resource, step, agent]);
      const row = ensure(rows, key, () => ({ resource, step, agent, tasks: 0 }));
      if (lastSeenIn.get(row) !== task) row.tasks++;
      lastSeenIn.set(row, task);
    }
  }
  return [...rows.values()].sort((a, b) => b.tasks - a.tasks);
}
