import type { BlockSize } from '../../../../../shared/fleet/roll-ups/pack-blocks.ts';
import { stagesUpTo } from '../../derived/roll-ups.ts';
import type { Connection } from '../database/connection.ts';
import { COUNT_ROLL_UPS } from './count-roll-ups.ts';
import { type CountedBlock, packLooseTasks, storeRollUps } from './store-blocks.ts';

/** Fewer are done before another thread has started. */
const LEAST_BLOCKS_SHARED = 4;

/**
 * Packs the tasks into blocks, and stores their roll-ups: those that the views open with, while
 * someone waits, or all of them. It may stop anywhere, since queries read the facts for what is missing.
 */
export async function rollUp(
  { workspace, writer }: Pick<Connection, 'workspace' | 'writer'>,
  size: BlockSize,
  extent: 'opening' | 'all',
  signal: AbortSignal,
): Promise<void> {
  const isStale = () => workspace.value('SELECT EXISTS (SELECT 1 FROM stale_tasks)') === 1;
  if (isStale()) return;
  await packLooseTasks(workspace, writer, size, signal);
  const { blocks, uncounted } = workspace
    .sql<Record<'blocks' | 'uncounted', number>>(
      'SELECT count(*) AS blocks, total(contents IS NULL) AS uncounted FROM fleet_blocks',
    )
    .get()!;
  const isShared = (extent === 'all' ? blocks : uncounted) >= LEAST_BLOCKS_SHARED;
  const second = isShared ? writer.second : undefined;
  const store = (counted: CountedBlock) =>
    writer.batch(() => storeRollUps(workspace, counted), signal);

  for (const stage of stagesUpTo(extent)) {
    if (blocks === 0 || isStale()) return;
    const share = { stage, taken: new Int32Array(new SharedArrayBuffer(4)) };
    async function here(): Promise<void> {
      for await (const { item } of COUNT_ROLL_UPS.run(share, signal, workspace)) await store(item);
    }
    async function there(): Promise<void> {
      for await (const counted of second!.run(COUNT_ROLL_UPS, share, signal)) await store(counted);
    }
    // In the background the writer stays free for other work.
    const threads = !second ? [here()] : extent === 'all' ? [there()] : [there(), here()];
    await Promise.all(threads).finally(() => Promise.allSettled(threads));
  }
}
