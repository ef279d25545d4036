import Database from 'better-sqlite3';
import { defineHoldsQuery } from '../annotations/search-notes.ts';
import { Workspace } from './workspace.ts';

export const BUSY_TIMEOUT_MS = 5000;

/** Checks nothing: `openWorkspace` makes the first connection to a file. */
export function connect(path: string | null, options?: Database.Options): Workspace {
  const db = new Database(path ?? '', { timeout: BUSY_TIMEOUT_MS, ...options });
  db.pragma('trusted_schema = OFF');
  defineHoldsQuery(db);
  return new Workspace(db, path);
}
