import { MEGABYTE } from '../../../../../shared/base/limits.ts';
import { ensure } from '../../../../../shared/base/maps.ts';
import { cellApart } from '../database/cells.ts';
import type { State } from '../database/database.ts';
import { isIn, sql } from '../server/sql.ts';

const MOST_TASKS = 5000;
const MOST_CHARACTERS = 4 * MEGABYTE;

export interface TaskVersion {
  id: string;
  version: number;
  /** Where its earlier versions are. */
  formerCells: number[];
  /** With its own cell. Absent for a trace that is gone. */
  columns?: { cell: number; item?: string | null };
  onStored?(): void;
}

/** Inserts tasks in batches, one of them while the next is made. */
export class TaskWriter {
  /** The cells of items that have turned out to run on several days, and so must move. */
  readonly outgrown = new Set<number>();
  readonly #state: State;
  #tasks: TaskVersion[] = [];
  #characters = 0;
  #inserting = Promise.resolve();

  constructor(state: State) {
    this.#state = state;
  }

  async add(task: TaskVersion): Promise<void> {
    this.#tasks.push(task);
    for (const value of Object.values(task.columns ?? {}))
      if (typeof value === 'string') this.#characters += value.length;
    if (this.#tasks.length >= MOST_TASKS || this.#characters >= MOST_CHARACTERS) await this.#send();
  }

  async finish(): Promise<void> {
    await this.#send();
    await this.#inserting;
  }

  async #send(): Promise<void> {
    await this.#inserting;
    this.#inserting = this.#insert(this.#tasks);
    // The next call meets the failure.
    this.#inserting.catch(() => {});
    [this.#tasks, this.#characters] = [[], 0];
  }

  /** Notes the days on which these items have now run, and gives those that have run on several. */
  async #itemsApart(tasks: TaskVersion[]): Promise<Set<string>> {
    const { server, database } = this.#state;
    const runs = tasks.flatMap(({ columns }) =>
      columns?.item ? { item: columns.item, cell: columns.cell } : [],
    );
    if (runs.length === 0) return new Set();
    const earlier = await server.rows<{ item: string; cells: number[] }>(sql`
      SELECT item, groupUniqArray(2)(toFloat64(cell)) AS cells FROM ${database.table('item_cells')}
      WHERE item ${isIn([...new Set(runs.map(({ item }) => item))])} GROUP BY item`);
    await this.#state.insert('item_cells', runs);
    const cellsOf = new Map(earlier.map(({ item, cells }) => [item, new Set(cells)]));
    for (const { item, cell } of runs) ensure(cellsOf, item, () => new Set()).add(cell);
    for (const { item, cells } of earlier)
      if (cells.length === 1 && cellsOf.get(item)!.size > 1) this.outgrown.add(cells[0]!);
    return new Set([...cellsOf].filter(([, cells]) => cells.size > 1).map(([item]) => item));
  }

  /**
   * The cells go first, since a row that could not be found by its id would never be replaced. A task
   * leaves one cell and enters the next in one insert, and so never stands in two.
   */
  async #insert(tasks: TaskVersion[]): Promise<void> {
    const apart = await this.#itemsApart(tasks);
    const rows = tasks.flatMap(({ id, version, formerCells, columns }) => {
      const cell =
        columns?.item && apart.has(columns.item) ? cellApart(columns.item) : columns?.cell;
      const left = formerCells
        .filter((former) => former !== cell)
        .map((former) => ({ id, version, cell: former }));
      return cell === undefined ? left : [...left, { ...columns, id, version, cell }];
    });
    await this.#state.insert(
      'task_cells',
      rows.map(({ id, cell }) => ({ id, cell })),
    );
    await this.#state.insert('tasks', rows);
    for (const task of tasks) task.onStored?.();
  }
}
