import type { Settings } from '../../model/settings/settings.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import { isFiltered } from '../../task/search/filter.ts';
import { type Counting, countingOutline, type Plan } from '../common/counting.ts';
import type { TaskFacts } from '../facts/facts.ts';
import type { Outline, Outlines } from '../facts/outline.ts';
import { BlockTasks } from './block-tasks.ts';
import type { Block, FleetBlocks } from './block.ts';
import { conditionsIn, rollUpOf, type ViewFilter } from './conditions.ts';

/** Facts take about a kilobyte a task. Beyond these, a block that is needed again is read again. */
const MOST_KEPT_TASKS = 100_000;

/** Answers from the blocks' roll-ups, and from their tasks' facts where they have none that fits. For one query. */
export class FleetReader {
  readonly #source: FleetBlocks;
  readonly #kept = new Map<Block, BlockTasks>();
  #keptTasks = 0;
  #whole: Outline | undefined;

  constructor(source: FleetBlocks) {
    this.#source = source;
  }

  async outlines(filter: ViewFilter): Promise<Outlines> {
    const whole = (this.#whole ??= await this.#outline({}));
    const matching = isFiltered(filter) ? await this.#outline(filter) : whole;
    return { agent: filter.agent, matching, whole };
  }

  async answer<Result>(
    plan: Plan<Result>,
    filter: ViewFilter,
    settings: Settings,
  ): Promise<Result> {
    await this.#count(plan.countings, filter);
    return plan.finish(settings, plan.readsLinked ? await this.#source.linked() : []);
  }

  /**
   * The tasks that match, a block at a time. With `holding`, only those of that task's block. With
   * `latestFirst`, for a reader that may stop early.
   */
  async *tasks(
    filter: ViewFilter,
    {
      holding,
      withDifferences,
      latestFirst,
    }: { holding?: TaskRef; withDifferences?: boolean; latestFirst?: boolean } = {},
  ): AsyncGenerator<TaskFacts[]> {
    const { blocks } = this.#source;
    // A block with no roll-ups yet is a new one.
    const timeOf = ({ contents }: Block) =>
      contents ? (contents.lastStart ?? 0) : Number.MAX_VALUE;
    for (const block of latestFirst ? blocks.toSorted((a, b) => timeOf(b) - timeOf(a)) : blocks) {
      const conditions = await conditionsIn(block, filter);
      if (!conditions || (holding && !(await block.holds(holding)))) continue;
      yield await this.#tasksOf(block).meeting(conditions, withDifferences);
    }
  }

  async #outline(filter: ViewFilter): Promise<Outline> {
    const outline = countingOutline(filter.agent);
    await this.#count([outline], filter);
    return outline.counts;
  }

  async #count(countings: Counting[], filter: ViewFilter): Promise<void> {
    for (const block of this.#source.blocks) {
      const filtered = await conditionsIn(block, filter);
      if (!filtered) continue;
      const read = this.#tasksOf(block);
      for (const counting of countings) {
        const narrowed = counting.narrowing ? await conditionsIn(block, counting.narrowing) : [];
        if (!narrowed) continue;
        const conditions = [...filtered, ...narrowed];
        const fitting = block.contents && rollUpOf(counting, conditions, block.contents);
        const stored = fitting && (await block.rollUp(fitting.key));
        if (stored) counting.counts.merge(JSON.parse(stored) as never, fitting.shift);
        else {
          const tasks = await read.meeting(conditions, counting.readsDifferences);
          counting.count(counting.counts, tasks, counting.cuts);
        }
      }
      this.#keep(block, read);
    }
  }

  #tasksOf(block: Block): BlockTasks {
    return this.#kept.get(block) ?? new BlockTasks(block);
  }

  #keep(block: Block, read: BlockTasks): void {
    if (read.size === 0 || this.#kept.has(block) || this.#keptTasks > MOST_KEPT_TASKS) return;
    this.#kept.set(block, read);
    this.#keptTasks += read.size;
  }
}
