import { type Counting, counting } from '../common/counting.ts';
import { LazyList } from '../counters/lazy-list.ts';
import type { DifferenceFact, TaskFacts } from '../facts/facts.ts';
import type { Block } from './block.ts';
import { rollUpOf } from './conditions.ts';

/** Finding a run's differences takes ten times as long as reading its facts, so they are stored as a roll-up is. */
export function countingDifferences(): Counting<LazyList<[number, DifferenceFact[]]>> {
  return counting({
    key: ['differences'],
    readsDifferences: true,
    create: () => new LazyList<[number, DifferenceFact[]]>(),
    count(list, tasks) {
      for (const { key, differences } of tasks) if (differences) list.add([key, differences]);
    },
  });
}

export async function addDifferences(block: Block, tasks: TaskFacts[]): Promise<void> {
  const wanted = countingDifferences();
  const stored = block.contents && (await block.rollUp(rollUpOf(wanted, [], block.contents).key));
  if (!stored) return block.addDifferences(tasks);
  wanted.counts.merge(JSON.parse(stored) as string);
  const byKey = new Map(wanted.counts.items());
  if (byKey.size > 0) for (const task of tasks) task.differences = byKey.get(task.key);
}
