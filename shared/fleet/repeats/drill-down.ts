import { z } from 'zod';
import type { PickingPlan, StepPicker } from '../common/fleet-view.ts';
import type { Fleet, TaskFacts } from '../facts/facts.ts';
import type { Outlines } from '../facts/outline.ts';
import { changeBetween } from './consistency.ts';
import { countingLinked } from './count.ts';
import { inferSuites } from './infer-suites.ts';
import { isMixed, type Item, itemsOf } from './items.ts';
import { PROBE_TYPES, probeJudge } from './probes.ts';
import { unassertedIn } from './unasserted-writes.ts';

const version = z.string().nullable().optional();

export const repeatsFigureSchema = z.discriminatedUnion('of', [
  z.object({ of: z.enum(['runs', 'flips', 'mixed']), version }),
  z.object({ of: z.literal('labelled'), version, k: z.number().int().positive() }),
  z.object({ of: z.literal('item'), key: z.string() }),
  z.object({ of: z.enum(['paired', 'better', 'worse']), first: z.string(), second: z.string() }),
  z.object({ of: z.enum(['probes', 'failed-probes']), type: z.enum(PROBE_TYPES) }),
  z.object({
    of: z.literal('write'),
    resource: z.string(),
    step: z.string(),
    agent: z.string().nullable(),
  }),
]);
export type RepeatsFigure = z.infer<typeof repeatsFigureSchema>;

export function planRepeatsPicking(
  { agent, matching, whole }: Outlines,
  figure: RepeatsFigure,
  suite?: string | null,
): PickingPlan {
  const linkedKeys = countingLinked();
  const isOfSuite = (task: TaskFacts) => suite === undefined || task.suite === suite;
  return {
    countings: [linkedKeys],
    readsLinked: matching.linked.value > 0,
    finish(thresholds, linked) {
      const everyLinked = inferSuites(linked, whole.suites);
      const judge = probeJudge(everyLinked, thresholds);
      function pickerAmong(tasks: readonly TaskFacts[]): StepPicker {
        const pick = picker({ tasks: tasks.filter(isOfSuite), agent }, figure, judge);
        return (task) => isOfSuite(task) && pick(task);
      }
      // These are picked as they stand with their suites inferred.
      const ownLinked = everyLinked.filter(({ key }) => linkedKeys.counts.has(key));
      const pickLinked = pickerAmong(ownLinked);
      const picked = new Map(ownLinked.map((task) => [task.key, pickLinked(task)]));
      return (tasks) => {
        const pick = pickerAmong(tasks);
        return (task) => picked.get(task.key) ?? pick(task);
      };
    },
  };
}

/** For each task, whether the figure counts it, or the step that it counts. */
function picker(
  fleet: Fleet,
  figure: RepeatsFigure,
  judge: ReturnType<typeof probeJudge>,
): StepPicker {
  const itemsUnder = (wanted: string | null | undefined) =>
    itemsOf(fleet.tasks.filter((task) => wanted === undefined || task.version === wanted));
  const runsOf = (items: Item[], keep: (item: Item) => boolean) => {
    const runs = new Set(items.filter(keep).flatMap((item) => item.runs));
    return (task: TaskFacts) => runs.has(task);
  };

  switch (figure.of) {
    case 'runs':
      return runsOf(itemsUnder(figure.version), () => true);
    case 'flips':
      return runsOf(itemsUnder(figure.version), ({ answers }) => answers > 1);
    case 'mixed':
      return runsOf(itemsUnder(figure.version), isMixed);
    case 'labelled':
      return runsOf(itemsUnder(figure.version), ({ labelled }) => labelled >= figure.k);
    case 'item':
      return ({ itemKey, probe }) => !probe && itemKey === figure.key;
    case 'paired':
    case 'better':
    case 'worse': {
      const [first, second] = [itemsUnder(figure.first), itemsUnder(figure.second)];
      const byCluster = (items: Item[]) =>
        new Map(items.map((item) => [item.runs[0]!.cluster, item]));
      const [before, after] = [byCluster(first), byCluster(second)];
      return runsOf(first.concat(second), ({ runs }) => {
        const { cluster } = runs[0]!;
        const change = changeBetween(before.get(cluster), after.get(cluster));
        if (change === undefined) return false;
        return figure.of === 'paired' || (figure.of === 'better' ? change > 0 : change < 0);
      });
    }
    case 'probes':
      return ({ probe }) => probe?.type === figure.type;
    case 'failed-probes':
      return (task) =>
        task.probe?.type === figure.type && judge(task).verdict === 'failed' && task.answer!.step;
    case 'write':
      return (task) =>
        unassertedIn(task, fleet.agent).find(({ step, about }) => {
          const { name, agent } = task.shape[step]!;
          return about === figure.resource && name === figure.step && agent === figure.agent;
        })?.step ?? false;
  }
}
