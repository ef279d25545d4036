import { DAY, MINUTE } from '../../../../../shared/model/events/time.ts';
import { hashOf } from '../../derived/hash.ts';
import { isIn, type Sql, sql } from '../server/sql.ts';
import type { State } from './database.ts';

// Tasks are stored in the order of their cells, and a block is a range of cells. A cell follows from
// the task alone, so an item's runs meet in one whichever workers scan them.

/** Each of three kinds has this many: tasks by their time, by their item, and those with neither. */
export const CELLS_OF_KIND = 2 ** 32;
const CELLS_A_DAY = 2 ** 16;
const KEYS_A_MINUTE = 2 ** 26;

const cellAt = (time: number) =>
  Math.floor(time / DAY) * CELLS_A_DAY + Math.floor(((time % DAY) * CELLS_A_DAY) / DAY);
const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);

export const cellOfItem = (item: string) => CELLS_OF_KIND + (hashOf(item) % CELLS_OF_KIND);

export function cellOf(id: string, item: string | null, start: number | null): number {
  if (item !== null) return cellOfItem(item);
  if (start !== null) return within(cellAt(start), CELLS_OF_KIND - 1);
  return 2 * CELLS_OF_KIND + (hashOf(id) % CELLS_OF_KIND);
}

/** Stands for the order in which tasks were read, and is the same for every scan. */
export function keyOf(id: string, start: number | null): number {
  const minute = within(Math.floor((start ?? 0) / MINUTE), KEYS_A_MINUTE - 2);
  return minute * KEYS_A_MINUTE + (hashOf(id) % KEYS_A_MINUTE) + 1;
}

/** A condition on the order key that every task of the period meets. */
export function mayStartIn(since = 0, until = Infinity): Sql {
  const [first, last] = [since, until].map((time) =>
    within(cellAt(within(time, 8.64e15)), CELLS_OF_KIND - 1),
  );
  return sql`(cell BETWEEN ${first!} AND ${last!} OR cell >= ${CELLS_OF_KIND})`;
}

/** A condition on the order key that finds these tasks, in every cell that they have been in. */
export function hasIdIn({ database }: State, ids: readonly string[]): Sql {
  return sql`(cell, id) GLOBAL IN (SELECT cell, id FROM ${database.table('task_cells')} WHERE id ${isIn(ids)})`;
}
