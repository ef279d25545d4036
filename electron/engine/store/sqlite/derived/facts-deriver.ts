import { factsRow } from '../../derived/facts.ts';
import { hashOf } from '../../derived/hash.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Deriver } from './deriver.ts';

type FactsRow = [facts: string, shapeHash: number, shape: string];
type MemberRow = [
  item: string | null,
  start: number | null,
  steps: number,
  linked: number,
  baseline: string | null,
];

/** Its tasks are then in no block, and are read one by one until they are packed again. */
export function removeBlock(workspace: Workspace, block: number): void {
  workspace.sql('UPDATE fleet_tasks SET block = NULL WHERE block = ?').run(block);
  workspace.sql('DELETE FROM roll_ups WHERE block = ?').run(block);
  workspace.sql('DELETE FROM fleet_blocks WHERE id = ?').run(block);
}

/** Its item's block too, whose differences may have been found against it. */
const BLOCK_OF_TASK = `
  SELECT coalesce(block, (SELECT block FROM fleet_tasks WHERE item = own.item AND block IS NOT NULL))
  FROM fleet_tasks AS own WHERE task = ?`;

const USE_SHAPE = 'UPDATE fleet_shapes SET tasks = tasks + 1 WHERE hash = ? RETURNING id';
const ADD_SHAPE = 'INSERT INTO fleet_shapes (hash, tasks, steps) VALUES (?, 1, ?) RETURNING id';

/**
 * What the fleet views count. Many tasks have the same shape, which is stored once. Blocks
 * and their roll-ups are made later, and a block's id is never reused.
 */
export const factsDeriver: Deriver<[FactsRow, MemberRow]> = {
  tables: ['fleet_facts', 'fleet_shapes', 'fleet_tasks', 'fleet_blocks', 'roll_ups'],
  schema: `
    CREATE TABLE fleet_facts (task INTEGER PRIMARY KEY, shape INTEGER NOT NULL, facts TEXT NOT NULL) STRICT;
    CREATE TABLE fleet_shapes (
      id INTEGER PRIMARY KEY,
      hash INTEGER NOT NULL UNIQUE,
      tasks INTEGER NOT NULL,
      steps TEXT NOT NULL
    ) STRICT;
    CREATE TABLE fleet_tasks (
      task INTEGER PRIMARY KEY,
      staged_by INTEGER NOT NULL,
      item TEXT,
      start REAL,
      steps INTEGER NOT NULL,
      linked INTEGER NOT NULL,
      baseline TEXT,
      block INTEGER
    ) STRICT;
    CREATE INDEX fleet_tasks_by_block ON fleet_tasks (block, staged_by);
    CREATE INDEX fleet_tasks_by_item ON fleet_tasks (item, block) WHERE item IS NOT NULL;
    CREATE INDEX fleet_tasks_linked ON fleet_tasks (task) WHERE linked;
    CREATE TABLE fleet_blocks (id INTEGER PRIMARY KEY AUTOINCREMENT, steps INTEGER NOT NULL, contents TEXT) STRICT;
    CREATE TABLE roll_ups (
      block INTEGER NOT NULL,
      key_hash INTEGER NOT NULL,
      counts TEXT NOT NULL,
      UNIQUE (block, key_hash)
    ) STRICT;`,

  rowOf(analysed, ref) {
    const { facts, shape, item, start, steps, linked, baseline } = factsRow(analysed, ref);
    return [
      [facts, hashOf(shape), shape],
      [item, start, steps, linked, baseline],
    ];
  },

  write(workspace, task, [[facts, shapeHash, steps], member], stagedBy) {
    const shape =
      workspace.value<number>(USE_SHAPE, shapeHash) ??
      workspace.value<number>(ADD_SHAPE, shapeHash, steps);
    workspace.sql('INSERT INTO fleet_facts VALUES (?, ?, ?)').run(task, shape, facts);
    workspace
      .sql('INSERT INTO fleet_tasks VALUES (?, ?, ?, ?, ?, ?, ?, NULL)')
      .run(task, stagedBy, ...member);
  },

  delete(workspace, task) {
    const block = workspace.value<number | null>(BLOCK_OF_TASK, task);
    if (block === undefined) return;
    if (block !== null) removeBlock(workspace, block);
    workspace.sql('DELETE FROM fleet_tasks WHERE task = ?').run(task);
    const shape = workspace.value<number>(
      'DELETE FROM fleet_facts WHERE task = ? RETURNING shape',
      task,
    );
    workspace.sql('UPDATE fleet_shapes SET tasks = tasks - 1 WHERE id = ?').run(shape);
    workspace.sql('DELETE FROM fleet_shapes WHERE id = ? AND tasks = 0').run(shape);
  },
};
