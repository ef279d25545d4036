import { CELLS_A_DAY, TIMED_CELLS } from '../database/cells.ts';
import type { State } from '../database/database.ts';
import { isIn, type Sql, sql } from '../server/sql.ts';

/** Larger than in a file, because each block is a further row to fetch for every figure. */
export const BLOCK_STEPS = 200_000;

/** How many bits of a cell each round leaves out. Only ranges with too many steps go to the next. */
const SHIFTS = [24, 16, 8, 0];

/** The cells from `start`, of which there are `size`. */
export interface CellRange {
  start: number;
  size: number;
  steps: number;
  /** Stands for all its tasks' facts. Roll-ups are stored under it, so none outlives a change. */
  digest: number;
}

export const inRange = ({ start, size }: CellRange): Sql =>
  sql`cell >= ${start} AND cell < ${start + size}`;

const DIGEST = sql`toFloat64(groupBitXor(toUInt64(digest)))`;

/** Filters and periods nearly always begin at midnight, so only quiet days share a block. */
function isSmallEnough({ start, size, steps }: Omit<CellRange, 'digest'>, most: number): boolean {
  const spansDays = start < TIMED_CELLS && size > CELLS_A_DAY;
  return size === 1 || (size <= TIMED_CELLS && steps <= (spansDays ? most / 10 : most));
}

async function measure(state: State, most: number): Promise<CellRange[]> {
  const ranges: CellRange[] = [];
  let within = sql`1`;
  for (const shift of SHIFTS) {
    const size = 2 ** shift;
    const rows = await state.server.rows<Record<'prefix' | 'total' | 'whole', number>>(sql`
      SELECT toFloat64(intDiv(cell, ${size})) AS prefix, toFloat64(sum(steps)) AS total, ${DIGEST} AS whole
      FROM ${state.listed} AND ${within} GROUP BY prefix`);
    const large: number[] = [];
    for (const { prefix, total, whole } of rows) {
      const range = { start: prefix * size, size, steps: total, digest: whole };
      if (isSmallEnough(range, most)) ranges.push(range);
      else large.push(prefix);
    }
    if (large.length === 0) break;
    within = sql`intDiv(cell, ${size}) ${isIn(large)}`;
  }
  return ranges;
}

function halve(start: number, size: number, parts: CellRange[], most: number): CellRange[] {
  if (parts.length === 0) return [];
  const steps = parts.reduce((sum, part) => sum + part.steps, 0);
  if (isSmallEnough({ start, size, steps }, most)) {
    const digest = parts.reduce((whole, part) => whole ^ BigInt(part.digest), 0n);
    return [{ start, size, steps, digest: Number(digest) }];
  }
  const middle = start + size / 2;
  return [
    ...halve(
      start,
      size / 2,
      parts.filter((part) => part.start < middle),
      most,
    ),
    ...halve(
      middle,
      size / 2,
      parts.filter((part) => part.start >= middle),
      most,
    ),
  ];
}

/**
 * The blocks: all cells, halved until each part is small enough. They follow from the tasks alone, so
 * workers and windows agree on them unasked, and a new task changes only the one that it falls in.
 */
export function readRanges(state: State, most: number): Promise<CellRange[]> {
  return state.cached('tasks', 'ranges', async (own) =>
    halve(0, 2 * TIMED_CELLS, await measure(own, most), most),
  );
}
