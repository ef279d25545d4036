import { UserError } from '../../../../../shared/i18n/message.ts';
import { detailOf } from '../../../system/errors.ts';
import { WorkspaceCopy } from './workspace-copy.ts';
import type { Workspace } from './workspace.ts';

/** The user's own work. It names tasks and steps by their ids, so it outlives their records. */
const CONCLUSIONS_SCHEMA = `
  CREATE TABLE notes (
    namespace TEXT NOT NULL,
    task_id TEXT NOT NULL,
    note_id TEXT NOT NULL,
    event_id TEXT,
    text TEXT NOT NULL,
    written_at INTEGER NOT NULL,
    UNIQUE (namespace, task_id, note_id)
  ) STRICT;

  CREATE TABLE rulings (
    namespace TEXT NOT NULL,
    task_id TEXT NOT NULL,
    event_id TEXT NOT NULL,
    rule TEXT NOT NULL,
    field TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('confirmed', 'dismissed')),
    reason TEXT NOT NULL,
    PRIMARY KEY (namespace, task_id, event_id, rule, field)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE root_causes (
    namespace TEXT NOT NULL,
    task_id TEXT NOT NULL,
    event_id TEXT NOT NULL,
    explanation TEXT NOT NULL,
    PRIMARY KEY (namespace, task_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE outcomes (
    namespace TEXT NOT NULL,
    task_id TEXT NOT NULL,
    correct INTEGER NOT NULL CHECK (correct IN (0, 1)),
    PRIMARY KEY (namespace, task_id)
  ) STRICT, WITHOUT ROWID;
`;

/** "Inqs" in ASCII. */
export const APPLICATION_ID = 0x496e7173;

/** The entry at index n turns format n into n + 1. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE properties (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    namespace TEXT NOT NULL,
    requested_options TEXT NOT NULL,
    imported_at INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('pending', 'complete', 'withdrawn')),
    owner_host TEXT,
    owner_pid INTEGER,
    owner_seen_at INTEGER
  ) STRICT;

  CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    import_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    format TEXT,
    options TEXT NOT NULL DEFAULT '{}',
    report TEXT NOT NULL DEFAULT '{}'
  ) STRICT;
  CREATE INDEX sources_by_import ON sources (import_id);
  CREATE INDEX sources_by_content ON sources (sha256);

  CREATE TABLE tasks (
    key INTEGER PRIMARY KEY,
    namespace TEXT NOT NULL,
    task_id TEXT NOT NULL,
    growth INTEGER NOT NULL DEFAULT 0,
    UNIQUE (namespace, task_id)
  ) STRICT;

  CREATE TABLE task_sources (
    task INTEGER NOT NULL,
    source INTEGER NOT NULL,
    PRIMARY KEY (task, source)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX task_sources_by_source ON task_sources (source);

  CREATE TABLE records (
    key INTEGER PRIMARY KEY,
    task INTEGER NOT NULL,
    hash INTEGER NOT NULL,
    source INTEGER NOT NULL,
    position INTEGER NOT NULL,
    line INTEGER NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (task, hash)
  ) STRICT;

  CREATE TABLE holdings (
    record INTEGER NOT NULL,
    source INTEGER NOT NULL,
    position INTEGER NOT NULL,
    line INTEGER NOT NULL,
    PRIMARY KEY (record, source)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE tried_gates (
    namespace TEXT NOT NULL,
    task_id TEXT NOT NULL,
    attempt TEXT NOT NULL,
    tried_at INTEGER NOT NULL,
    PRIMARY KEY (namespace, task_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE rejections (
    source INTEGER NOT NULL,
    line INTEGER NOT NULL,
    reason TEXT NOT NULL,
    excerpt TEXT NOT NULL
  ) STRICT;
  CREATE INDEX rejections_by_source ON rejections (source, line);

  CREATE TABLE stale_tasks (task INTEGER PRIMARY KEY) STRICT;
  ${CONCLUSIONS_SCHEMA}
  `,
  `
  CREATE TABLE proposals (
    namespace TEXT NOT NULL,
    task_id TEXT NOT NULL,
    proposal_id TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('note', 'root-cause')),
    event_id TEXT,
    text TEXT NOT NULL,
    quotations TEXT NOT NULL,
    client TEXT NOT NULL,
    written_at INTEGER NOT NULL,
    UNIQUE (namespace, task_id, proposal_id)
  ) STRICT;
  `,
];

export function formatOf({ db }: Workspace): number {
  return db.pragma('user_version', { simple: true }) as number;
}

export function migrate(workspace: Workspace, migrations: readonly string[]): void {
  const { db, path } = workspace;
  const found = formatOf(workspace);
  const backup =
    found > 0 && found < migrations.length && path !== null
      ? backUpFormat(workspace, path, found)
      : undefined;
  for (let format = found; format < migrations.length; format++) {
    try {
      workspace.transaction('IMMEDIATE', () => {
        // Another process may have got here first.
        if (formatOf(workspace) !== format) return;
        db.exec(migrations[format]!);
        db.pragma(`application_id = ${APPLICATION_ID}`);
        db.pragma(`user_version = ${format + 1}`);
      });
    } catch (error) {
      if (backup === undefined) throw error;
      const values = { path: path!, format: format + 1, detail: detailOf(error), backup };
      throw new UserError('workspace.upgradeFailed', values);
    }
  }
}

function backUpFormat(workspace: Workspace, path: string, format: number): string {
  const backup = `${path}.format-${format}.backup`;
  const copy = new WorkspaceCopy(path, backup);
  try {
    workspace.db.prepare('VACUUM INTO ?').run(copy.path);
    // If another process has migrated meanwhile, its backup is the true one.
    if (formatOf(workspace) === format) copy.putInPlace();
  } finally {
    copy.discard();
  }
  return backup;
}
