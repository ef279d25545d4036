import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import type { Probe } from '../../model/events/event.ts';
import type { Plan } from '../common/counting.ts';
import { versionOrder } from '../facts/facets.ts';
import type { TaskFacts } from '../facts/facts.ts';
import type { Outlines } from '../facts/outline.ts';
import { type Consistency, consistencyOf } from './consistency.ts';
import { countingLinked, countingRuns } from './count.ts';
import { inferSuites } from './infer-suites.ts';
import { type ItemRow, itemRowsOf } from './item-rows.ts';
import { type JudgedProbe, PROBE_TYPES, probeJudge, type Thresholds } from './probes.ts';
import { countingWrites, type UnassertedWrite, unassertedWrites } from './unasserted-writes.ts';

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
export function planRepeats(
  { agent, matching, whole }: Outlines,
  mostRows = Infinity,
): Plan<Repeats> {
  const [runs, linkedKeys, writes] = [countingRuns(), countingLinked(), countingWrites(agent)];

  function finish(thresholds: Thresholds, linked: readonly TaskFacts[]): Repeats {
    const everyLinked = inferSuites(linked, whole.suites);
    const ownLinked = everyLinked.filter(({ key }) => linkedKeys.counts.has(key));
    runs.counts.addItems(ownLinked);
    const suites = runs.counts.suites.list();
    const order = versionOrder(whole);
    const pooled = consistencyOf(
      suites.map(({ counts }) => counts),
      order,
    );
    return {
      tasks: matching.tasks.value,
      mergedTasks: runs.counts.mergedTasks.value,
      ...pooled,
      suites: suites
        .map(({ id, counts }) => ({
          suite: id,
          ...(suites.length > 1 ? consistencyOf([counts], order) : pooled),
        }))
        .sort(
          (a, b) =>
            b.overall.runs - a.overall.runs || (a.suite ?? '').localeCompare(b.suite ?? '', 'en'),
        ),
      items: itemRowsOf(
        suites.map(({ id, counts }) => [id, counts.itemRows]),
        mostRows,
      ),
      ...judgeProbes(ownLinked, everyLinked, thresholds, mostRows),
      unassertedWrites: unassertedWrites(writes.counts),
    };
  }
  return { countings: [runs, linkedKeys, writes], readsLinked: matching.linked.value > 0, finish };
}

const VERDICT_ORDER = { failed: 0, 'cannot-tell': 1, passed: 2 };

function judgeProbes(
  tasks: readonly TaskFacts[],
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
