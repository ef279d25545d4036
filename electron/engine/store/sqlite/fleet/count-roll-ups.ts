import { setImmediate as nextTurn } from 'node:timers/promises';
import { ensure } from '../../../../../shared/base/maps.ts';
import { BlockTasks } from '../../../../../shared/fleet/roll-ups/block-tasks.ts';
import { contentsOf } from '../../../../../shared/fleet/roll-ups/block.ts';
import { FleetReader } from '../../../../../shared/fleet/roll-ups/fleet-reader.ts';
import {
  rollUpsFor,
  usualFilters,
  type Wanted,
  wantedByViews,
  wantedFirst,
} from '../../../../../shared/fleet/roll-ups/usual-roll-ups.ts';
import { FLEET_VIEWS } from '../../../../../shared/fleet/views.ts';
import { stopIfCancelled } from '../../../system/errors.ts';
import { startSlice } from '../../../system/time-slices.ts';
import type { Job, Weighed } from '../../../threads/second-thread.ts';
import type { Workspace } from '../database/workspace.ts';
import { hashOf } from '../records/store-records.ts';
import { readBlocks, type SqliteBlock } from './read-blocks.ts';
import type { CountedBlock } from './store-blocks.ts';

/** In order. Each stage's plan reads what the one before has stored. */
export const STAGES = ['outline', 'opening', 'filtered outlines', 'all'] as const;
export type Stage = (typeof STAGES)[number];

export interface Share {
  stage: Stage;
  /** In shared memory: the highest id of a block that a thread has taken on. */
  taken: Int32Array;
}

const BLOCKS_AHEAD = 4;

async function wantedAt(
  stage: Stage,
  source: ReturnType<typeof readBlocks>,
  pause: () => Promise<void>,
): Promise<Wanted[]> {
  const reader = new FleetReader(source);
  if (stage === 'outline') return wantedFirst([{}]);
  if (stage === 'opening') return wantedByViews(FLEET_VIEWS, reader, {}, 'opening');
  const filters = usualFilters(source.blocks);
  const wanted = wantedFirst(filters);
  for (const filter of stage === 'all' ? filters : []) {
    wanted.push(...(await wantedByViews(FLEET_VIEWS, reader, filter, 'all')));
    await pause();
  }
  return wanted;
}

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
  let isOver = startSlice();
  async function pause(): Promise<void> {
    if (!isOver()) return;
    await nextTurn();
    stopIfCancelled(signal);
    isOver = startSlice();
  }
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
      const { counting, conditions, cuts } = rollUp;
      const counts = counting.create();
      counting.count(counts, await read.meeting(conditions, counting.readsDifferences), cuts);
      added.push([hash, JSON.stringify(counts.save())]);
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
