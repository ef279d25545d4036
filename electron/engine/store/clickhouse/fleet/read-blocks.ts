import { ensure } from '../../../../../shared/base/maps.ts';
import type {
  Block,
  BlockContents,
  FleetBlocks,
} from '../../../../../shared/fleet/roll-ups/block.ts';
import { familyOf } from '../../../../../shared/fleet/roll-ups/conditions.ts';
import { hashOf } from '../../derived/hash.ts';
import { storedById } from '../analysis/stored-traces.ts';
import type { State } from '../database/database.ts';
import { isIn, sql } from '../server/sql.ts';
import { type CellRange, inRange, readRanges } from './ranges.ts';
import { addDifferences, readFacts, readLinked } from './read-facts.ts';

const BLOCKS_A_QUERY = 200;

/** A block's contents are stored as a roll-up is. */
export const CONTENTS_KEY = '["contents",[]]';

export const columnsOfKey = (key: string) => ({ family: hashOf(familyOf(key)), key: hashOf(key) });

export interface RangeBlock extends Block {
  range: CellRange;
  /** The facts that were read of it are not those of its digest: a worker has written since, or a replica lags. */
  isOutdated: boolean;
}

/** A query goes through the blocks in order, so a family's roll-ups are fetched for many at a time. */
function rollUpReader(state: State, ranges: CellRange[]) {
  const columns = new Map<string, ReturnType<typeof columnsOfKey>>();
  const pages = new Map<number, { page: number; counts: Promise<Map<string, string>> }>();

  async function fetchPage(family: number, page: number): Promise<Map<string, string>> {
    const own = ranges.slice(page * BLOCKS_A_QUERY, (page + 1) * BLOCKS_A_QUERY);
    const counts = new Map<string, string>();
    const batches = await state.server.cells(
      3,
      sql`
      SELECT digest, key, counts FROM ${state.database.table('roll_ups')}
      WHERE family = ${family} AND block BETWEEN ${own[0]!.start} AND ${own.at(-1)!.start}
        AND digest ${isIn(own.map(({ digest }) => digest))}`,
    );
    for await (const rows of batches)
      for (const [digest, key, text] of rows) counts.set(`${digest} ${key}`, text!);
    return counts;
  }

  return async (index: number, wanted: string) => {
    const { family, key } = ensure(columns, wanted, () => columnsOfKey(wanted));
    const page = Math.floor(index / BLOCKS_A_QUERY);
    if (pages.get(family)?.page !== page)
      pages.set(family, { page, counts: fetchPage(family, page) });
    return (await pages.get(family)!.counts).get(`${ranges[index]!.digest} ${key}`);
  };
}

export async function readBlocks(
  state: State,
  blockSteps: number,
): Promise<{ blocks: RangeBlock[] } & Pick<FleetBlocks, 'linked'>> {
  const ranges = await readRanges(state, blockSteps);
  const rollUp = rollUpReader(state, ranges);
  const named = new Map<string, ReturnType<typeof storedById>>();
  const blocks: RangeBlock[] = [];
  for (const [index, range] of ranges.entries()) {
    const block: RangeBlock = {
      range,
      isOutdated: false,
      contents: JSON.parse((await rollUp(index, CONTENTS_KEY)) ?? 'null') as BlockContents | null,
      async holds({ id, namespace }) {
        const stored = namespace ? [] : await ensure(named, id, () => storedById(state, [id]));
        return stored.some(({ cell }) => cell >= range.start && cell < range.start + range.size);
      },
      rollUp: (key) => rollUp(index, key),
      async tasks(period) {
        const { tasks, digest } = await readFacts(state, inRange(range), period);
        block.isOutdated ||= digest !== range.digest;
        return tasks;
      },
      addDifferences: (tasks) => addDifferences(state, inRange(range), tasks),
      imports: async () => new Map(),
    };
    blocks.push(block);
  }
  return { blocks, linked: () => readLinked(state) };
}
