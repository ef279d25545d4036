import { dayOf } from '../../../../../shared/fleet/roll-ups/pack-blocks.ts';
import { DAY, MINUTE } from '../../../../../shared/model/events/time.ts';
import { hashOf } from '../../derived/hash.ts';
import { isIn, listOf, type Sql, sql } from '../server/sql.ts';
import type { State } from './database.ts';

// Tasks are stored in the order of their cells, and a block is a range of cells. An item's runs share
// one: a cell of their day, or one that is `apart` once they are on several days.

/** So many cells stand for times, and as many after them are apart. */
export const TIMED_CELLS = 2 ** 32;
export const CELLS_A_DAY = 2 ** 16;
const KEYS_A_MINUTE = 2 ** 26;

const cellAt = (time: number) =>
  dayOf(time) * CELLS_A_DAY + Math.floor(((time % DAY) * CELLS_A_DAY) / DAY);
const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);

export const cellApart = (name: string) => TIMED_CELLS + (hashOf(name) % TIMED_CELLS);

/** Where the task goes unless its item has runs on other days. */
export function ownCell(id: string, item: string | null, start: number | null): number {
  if (start === null) return cellApart(item ?? id);
  const cell = within(cellAt(start), TIMED_CELLS - 1);
  return item === null ? cell : cell - (cell % CELLS_A_DAY) + (hashOf(item) % CELLS_A_DAY);
}

/** Stands for the order in which tasks were read, and is the same for every scan. */
export function keyOf(id: string, start: number | null): number {
  const minute = within(Math.floor((start ?? 0) / MINUTE), KEYS_A_MINUTE - 2);
  return minute * KEYS_A_MINUTE + (hashOf(id) % KEYS_A_MINUTE) + 1;
}

/** A condition on the order key that every task of the period meets. */
export function mayStartIn(since = 0, until = Infinity): Sql {
  const dayWithin = (time: number) => dayOf(within(time, 8.64e15));
  const [first, end] = [dayWithin(since), dayWithin(until) + 1].map((day) => day * CELLS_A_DAY);
  return sql`(cell >= ${Math.min(first!, TIMED_CELLS - CELLS_A_DAY)} AND cell < ${end!} OR cell >= ${TIMED_CELLS})`;
}

/** A condition on the order key that finds these tasks, in every cell that they have been in. */
export function hasIdIn({ database }: State, ids: readonly string[]): Sql {
  return sql`(cell, id) GLOBAL IN (SELECT cell, id FROM ${database.table('task_cells')} WHERE id ${isIn(ids)})`;
}

/** Likewise for the runs of these items. */
export function isInCellOf({ database }: State, items: readonly string[]): Sql {
  return sql`cell GLOBAL IN (
    SELECT cell FROM ${database.table('item_cells')} WHERE item ${isIn(items)}
    UNION ALL SELECT arrayJoin(${listOf(items.map(cellApart))}))`;
}

/** The tasks that are still in a cell of their day, though their item has since run on another. */
export function isMisplaced({ database }: State): Sql {
  return sql`cell < ${TIMED_CELLS} AND ifNull(item, '') GLOBAL IN (
    SELECT item FROM ${database.table('item_cells')} GROUP BY item HAVING min(cell) != max(cell))`;
}
