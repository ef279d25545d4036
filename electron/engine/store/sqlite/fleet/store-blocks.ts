import type { BlockContents } from '../../../../../shared/fleet/roll-ups/block.ts';
import {
  type BlockSize,
  dayOf,
  type Member,
  packBlocks,
} from '../../../../../shared/fleet/roll-ups/pack-blocks.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Writer } from '../database/writer.ts';
import { removeBlock } from '../derived/facts-deriver.ts';
import { IN_NO_BLOCK, OUTGROWN_BLOCKS } from './read-blocks.ts';
import { readMembers } from './read-facts.ts';

const stepsIn = (members: Member[]) => members.reduce((sum, { steps }) => sum + steps, 0);

/** Those of the same days that have room, or a stream would leave many small ones. */
function blocksToJoin(workspace: Workspace, loose: Member[], { most }: BlockSize): number[] {
  const dayOrNull = (start: number | null) => (start === null ? null : dayOf(start));
  const days = new Set(loose.map(({ start }) => dayOrNull(start)));
  return workspace
    .sql<{ id: number; start: number | null }>(
      `SELECT id, contents ->> 'lastStart' AS start FROM fleet_blocks
       WHERE steps < ? AND contents IS NOT NULL`,
    )
    .all(most / 2)
    .filter(({ start }) => days.has(dayOrNull(start)))
    .map(({ id }) => id);
}

const STILL_WHOLE = `
  WITH chosen AS (
    SELECT item FROM json_each(:keys) CROSS JOIN fleet_tasks ON task = value WHERE +${IN_NO_BLOCK})
  SELECT (SELECT count(*) FROM chosen) = :count AND
    (SELECT count(item) FROM chosen) = (SELECT count(*) FROM fleet_tasks
      WHERE item IN chosen AND (block IS NOT NULL OR +${IN_NO_BLOCK}))`;

/** Within a transaction. It does nothing if a task has come or gone since they were chosen. */
function addBlock(workspace: Workspace, members: Member[]): void {
  const keys = JSON.stringify(members.map(({ key }) => key));
  if (!workspace.value(STILL_WHOLE, { keys, count: members.length })) return;
  const insert = 'INSERT INTO fleet_blocks (steps) VALUES (?) RETURNING id';
  workspace
    .sql('UPDATE fleet_tasks SET block = ? WHERE task IN (SELECT value FROM json_each(?))')
    .run(workspace.value<number>(insert, stepsIn(members)), keys);
}

/** Puts the tasks that are in no block into blocks, once they are too many to read for each query. */
export async function packLooseTasks(
  workspace: Workspace,
  writer: Writer,
  size: BlockSize,
  signal: AbortSignal,
): Promise<void> {
  const remove = (blocks: number[]) =>
    writer.inBatches(blocks, (block) => removeBlock(workspace, block), { signal });
  await remove(workspace.column<number>(OUTGROWN_BLOCKS));
  let loose = readMembers(workspace, IN_NO_BLOCK);
  if (stepsIn(loose) < size.fewest) return;
  const joining = blocksToJoin(workspace, loose, size);
  await remove(joining);
  if (joining.length > 0) loose = readMembers(workspace, IN_NO_BLOCK);
  await writer.inBatches(packBlocks(loose, size), (members) => addBlock(workspace, members), {
    signal,
  });
}

/** What has been worked out for one block. */
export interface CountedBlock {
  id: number;
  contents: BlockContents;
  /** By the hash of its key. */
  added: [number, string][];
  needless: number[];
}

/** Within a transaction. A block that has been removed meanwhile stays so. */
export function storeRollUps(
  workspace: Workspace,
  { id, contents, added, needless }: CountedBlock,
): void {
  const update = workspace.sql('UPDATE fleet_blocks SET contents = ? WHERE id = ?');
  if (update.run(JSON.stringify(contents), id).changes === 0) return;
  for (const hash of needless)
    workspace.sql('DELETE FROM roll_ups WHERE block = ? AND key_hash = ?').run(id, hash);
  for (const [hash, counts] of added)
    workspace.sql('INSERT OR IGNORE INTO roll_ups VALUES (?, ?, ?)').run(id, hash, counts);
}
