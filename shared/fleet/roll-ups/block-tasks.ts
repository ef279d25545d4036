import type { TaskFacts } from '../facts/facts.ts';
import { addDifferences } from './block-differences.ts';
import type { Block, Period } from './block.ts';
import { type Condition, meets } from './conditions.ts';

/** A block's facts, read once for as many countings as need them. */
export class BlockTasks {
  readonly #block: Block;
  #read: (Period & { tasks: TaskFacts[]; compared: boolean }) | undefined;
  #imports: Map<number, Set<number>> | undefined;

  constructor(block: Block) {
    this.#block = block;
  }

  get size(): number {
    return this.#read?.tasks.length ?? 0;
  }

  async meeting(conditions: Condition[], withDifferences = false): Promise<TaskFacts[]> {
    const { since, until } = conditions[0] ?? {};
    const read = await this.#readCovering(since, until);
    if (withDifferences && !read.compared) {
      await addDifferences(this.#block, read.tasks);
      read.compared = true;
    }
    let { tasks } = read;
    for (const condition of conditions) {
      tasks = tasks.filter((task) => meets(task, condition));
      if (condition.importId === undefined) continue;
      const keys = (this.#imports ??= await this.#block.imports()).get(condition.importId);
      tasks = tasks.filter(({ key }) => keys?.has(key));
    }
    return tasks;
  }

  async #readCovering(since: number | undefined, until: number | undefined) {
    const read = this.#read;
    if (read && (read.since ?? since) === since && (read.until ?? until) === until) return read;
    const tasks = await this.#block.tasks({ since, until });
    return (this.#read = { since, until, tasks, compared: false });
  }
}
