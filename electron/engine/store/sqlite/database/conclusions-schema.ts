/** The user's own work. It names tasks and steps by their ids, so it outlives their records. */
export const CONCLUSIONS_SCHEMA = `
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
