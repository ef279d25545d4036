import { z } from 'zod';
import type { Fleet, TaskFacts } from '../facts/facts.ts';
import { isMixed, type Item, itemsOf } from './items.ts';
import { PROBE_TYPES, probeJudge, type Thresholds } from './probes.ts';
import { unassertedIn } from './repeats.ts';
import { changesBetween } from './consistency.ts';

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

/** For each task, whether the figure counts it, or the step that it counts. */
export function repeatsPicker(
  fleet: Fleet,
  figure: RepeatsFigure,
  thresholds: Thresholds,
  everyTask = fleet.tasks,
): (task: TaskFacts) => number | boolean {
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
      const changes = changesBetween(first, second);
      return runsOf(first.concat(second), ({ runs }) => {
        const change = changes.get(runs[0]!.cluster);
        if (change === undefined) return false;
        return figure.of === 'paired' || (figure.of === 'better' ? change > 0 : change < 0);
      });
    }
    case 'probes':
      return ({ probe }) => probe?.type === figure.type;
    case 'failed-probes': {
      const judge = probeJudge(everyTask, thresholds);
      return (task) =>
        task.probe?.type === figure.type && judge(task).verdict === 'failed' && task.answer!.step;
    }
    case 'write':
      return (task) =>
        unassertedIn(task, fleet.agent).find(({ step, about }) => {
          const { name, agent } = task.shape[step]!;
          return about === figure.resource && name === figure.step && agent === figure.agent;
        })?.step ?? false;
  }
}
