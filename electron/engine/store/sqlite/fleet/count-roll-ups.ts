import { ensure } from '../../../../../shared/base/maps.ts';
import { BlockTasks } from '../../../../../shared/fleet/roll-ups/block-tasks.ts';
import { contentsOf } from '../../../../../shared/fleet/roll-ups/block.ts';
import { rollUpsFor } from '../../../../../shared/fleet/roll-ups/usual-roll-ups.ts';
import { pacing } from '../../../system/time-slices.ts';
import type { Job, Weighed } from '../../../threads/second-thread.ts';
import { hashOf } from '../../derived/hash.ts';
import { countRollUp, type Stage, wantedAt } from '../../derived/roll-ups.ts';
import type { Workspace } from '../database/workspace.ts';
import { readBlocks, type SqliteBlock } from './read-blocks.ts';
import type { CountedBlock } from './store-blocks.ts';

export interface Share {
  stage: Stage;
  /** In shared memory: the highest id of a block that a thread has taken on. */
  taken: Int32Array;
}

const BLOCKS_AHEAD = 4;

function takeOn(block: number, taken: Int32Array): boolean {
  for (let highest; (highest = Atomics.load(taken, 0)) < block;)
    if (Atomics.compareExchange(taken, 0, highest, block) === highest) return true;
  return false;
}

/** What each block lacks at this stage. It only reads, and both threads may run it at once. */
async function* countShare(
  { stage, taken }: Share,
  signal: AbortSignal,
  workspace: Workspace,
): AsyncGenerator<Weighed<CountedBlock>> {
  const pause = pacing(signal);
  const hashes = new Map<string, number>();
  const source = workspace.snapshot(() => readBlocks(workspace));
  const wanted = await wantedAt(stage, source, pause);

  async function count(block: SqliteBlock, id: number): Promise<CountedBlock | undefined> {
    const read = new BlockTasks(block);
    const contents = block.contents ?? contentsOf(await read.meeting([]), await block.imports());
    const unused = new Set(
      workspace.column<number>('SELECT key_hash FROM roll_ups WHERE block = ?', id),
    );
    const added: CountedBlock['added'] = [];
    for (const [key, rollUp] of await rollUpsFor(block, contents, wanted)) {
      const hash = ensure(hashes, key, () => hashOf(key));
      if (unused.delete(hash)) continue;
      added.push([hash, await countRollUp(read, rollUp)]);
      await pause();
    }
    const needless = stage === 'all' ? [...unused] : [];
    const isChanged = !block.contents || added.length + needless.length > 0;
    return isChanged ? { id, contents, added, needless } : undefined;
  }

  for (const block of source.blocks) {
    const item = block.id !== null && takeOn(block.id, taken) && (await count(block, block.id));
    if (item) yield { item, weight: 1 / BLOCKS_AHEAD };
    await pause();
  }
}

export const COUNT_ROLL_UPS: Job<Share, CountedBlock, Workspace> = {
  name: 'count-roll-ups',
  run: countShare,
};
