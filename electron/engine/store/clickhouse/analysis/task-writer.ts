import { MEGABYTE } from '../../../../../shared/base/limits.ts';
import type { State } from '../database/database.ts';

const MOST_ROWS = 5000;
const MOST_CHARACTERS = 8 * MEGABYTE;

export interface TaskRow {
  cell: number;
  id: string;
  version: number;
  listed: number;
}

/** Inserts rows of `tasks` in batches, one of them while the next is made. */
export class TaskWriter {
  readonly #state: State;
  #rows: TaskRow[] = [];
  #characters = 0;
  #inserting = Promise.resolve();

  constructor(state: State) {
    this.#state = state;
  }

  /** One task's rows stay in one insert, so that it never stands in two cells. */
  async add(rows: TaskRow[]): Promise<void> {
    for (const row of rows) {
      this.#rows.push(row);
      for (const value of Object.values(row))
        if (typeof value === 'string') this.#characters += value.length;
    }
    if (this.#rows.length >= MOST_ROWS || this.#characters >= MOST_CHARACTERS) await this.#send();
  }

  async finish(): Promise<void> {
    await this.#send();
    await this.#inserting;
  }

  async #send(): Promise<void> {
    await this.#inserting;
    this.#inserting = this.#insert(this.#rows);
    // The next call meets the failure.
    this.#inserting.catch(() => {});
    [this.#rows, this.#characters] = [[], 0];
  }

  /** The cells go first: a row that could not be found by its id would never be replaced. */
  async #insert(rows: TaskRow[]): Promise<void> {
    await this.#state.insert(
      'task_cells',
      rows.map(({ id, cell }) => ({ id, cell })),
    );
    await this.#state.insert('tasks', rows);
  }
}
