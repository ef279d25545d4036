import { BlockTasks } from '../../../../../shared/fleet/roll-ups/block-tasks.ts';
import { contentsOf } from '../../../../../shared/fleet/roll-ups/block.ts';
import { rollUpsFor, type Wanted } from '../../../../../shared/fleet/roll-ups/usual-roll-ups.ts';
import { pacing } from '../../../system/time-slices.ts';
import { countRollUp, type Stage, stagesUpTo, wantedAt } from '../../derived/roll-ups.ts';
import type { LongCall } from '../../long-call.ts';
import { hashOf } from '../../derived/hash.ts';
import type { Database, State } from '../database/database.ts';
import { isIn, sql } from '../server/sql.ts';
import { EVERY_TRACE, type Shard } from '../source/shard.ts';
import { columnsOfKey, CONTENTS_KEY, type RangeBlock, readBlocks } from './read-blocks.ts';

/** Stores the roll-ups that blocks lack. It may stop anywhere, and several may run at once. */
export class RollUpWriter {
  readonly #database: Database;
  readonly #blockSteps: number;
  readonly #shard: Shard;
  /** By stage, the blocks that were whole at the last pass, so that the next need not ask. */
  readonly #whole = new Map<Stage, Set<number>>();

  constructor(database: Database, blockSteps: number, shard = EVERY_TRACE) {
    this.#database = database;
    this.#blockSteps = blockSteps;
    this.#shard = shard;
  }

  async rollUp(extent: Stage, { signal, progress }: LongCall): Promise<void> {
    const [state, pause] = [await this.#database.state(signal), pacing(signal)];
    const stages = stagesUpTo(extent);
    for (const [stagesDone, stage] of stages.entries()) {
      const source = await readBlocks(state, this.#blockSteps);
      const wanted = await wantedAt(stage, source, pause);
      const { blocks } = source;
      // Workers begin at different blocks, and so share the counting.
      const from = Math.floor((blocks.length * this.#shard.index) / this.#shard.count);
      const whole = new Set<number>();
      for (const [index, block] of [...blocks.slice(from), ...blocks.slice(0, from)].entries()) {
        progress({
          phase: 'counting',
          done: stagesDone * blocks.length + index,
          total: stages.length * blocks.length,
        });
        whole.add(await this.#complete(state, block, wanted, this.#whole.get(stage), pause));
      }
      this.#whole.set(stage, whole);
    }
  }

  /** Gives a number that stands for the block with these roll-ups. */
  async #complete(
    state: State,
    block: RangeBlock,
    wanted: Wanted[],
    whole: Set<number> | undefined,
    pause: () => Promise<void>,
  ): Promise<number> {
    const { start, digest } = block.range;
    const read = new BlockTasks(block);
    const contents = block.contents ?? contentsOf(await read.meeting([]), new Map());
    const rollUps = await rollUpsFor(block, contents, wanted);
    const signature = hashOf([start, digest, ...rollUps.keys()].join());
    if (block.contents && whole?.has(signature)) return signature;

    const rowFor = (key: string) => ({ ...columnsOfKey(key), block: start, digest });
    const needed = [...rollUps].map(([key, rollUp]) => ({ row: rowFor(key), rollUp }));
    const stored = await storedKeys(
      state,
      block,
      needed.map(({ row }) => row.family),
    );
    const rows = block.contents
      ? []
      : [{ ...rowFor(CONTENTS_KEY), counts: JSON.stringify(contents) }];
    for (const { row, rollUp } of needed.filter(({ row }) => !stored.has(row.key))) {
      rows.push({ ...row, counts: await countRollUp(read, rollUp) });
      await pause();
    }
    if (block.isOutdated) return 0;
    await state.insert('roll_ups', rows);
    return signature;
  }
}

async function storedKeys(
  state: State,
  { range }: RangeBlock,
  families: number[],
): Promise<Set<number>> {
  if (families.length === 0) return new Set();
  const rows = await state.server.rows<{ stored: number }>(sql`
    SELECT toFloat64(key) AS stored FROM ${state.database.table('roll_ups')} FINAL
    WHERE family ${isIn([...new Set(families)])} AND block = ${range.start} AND digest = ${range.digest}`);
  return new Set(rows.map(({ stored }) => stored));
}
