import { gatherFacts } from '../../../../../shared/fleet/facts/gather-facts.ts';
import type { Deriver } from './deriver.ts';

/**
 * A row is never changed and its id never reused, so readers may keep what they have parsed. Many
 * tasks have the same `shape` and `marks`, which stand apart so that each is parsed once.
 */
export const factsDeriver: Deriver<string[]> = {
  tables: ['fleet_facts'],
  schema: `
    CREATE TABLE fleet_facts (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      task INTEGER NOT NULL UNIQUE,
      shape TEXT NOT NULL,
      marks TEXT NOT NULL,
      facts TEXT NOT NULL
    ) STRICT;`,

  rowOf(analysed) {
    const { shape, facts } = gatherFacts(analysed);
    const rows = shape.map(({ agent, name, kind, tier, parents }) => [
      agent,
      name,
      kind,
      tier,
      parents,
    ]);
    const { flags, findings, errors, ...own } = facts;
    return [rows, { flags, findings, errors }, own].map((part) => JSON.stringify(part));
  },

  write(workspace, task, row) {
    workspace
      .sql('INSERT INTO fleet_facts (task, shape, marks, facts) VALUES (?, ?, ?, ?)')
      .run(task, ...row);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM fleet_facts WHERE task = ?').run(task);
  },
};
