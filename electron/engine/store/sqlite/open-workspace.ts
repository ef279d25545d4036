import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { connect } from './database/connect.ts';
import { explainFailure } from './database/failures.ts';
import { connectIfFit } from './database/inspect.ts';
import { migrate, MIGRATIONS } from './database/migrations.ts';
import type { Workspace } from './database/workspace.ts';
import { prepareDerived } from './derived/derive.ts';
import { markOutdatedReadings } from './imports/outdated-readings.ts';

/** Creates or upgrades the workspace as needed. Writes nothing when neither is needed. */
export function openWorkspace(path: string | null, migrations = MIGRATIONS): Workspace {
  let workspace: Workspace | undefined;
  try {
    if (path !== null) {
      mkdirSync(dirname(path), { recursive: true });
      accessSync(dirname(path), constants.W_OK);
      if (existsSync(path)) {
        // First, because merely reading a file that it cannot write makes SQLite leave a log beside it.
        accessSync(path, constants.W_OK);
        connectIfFit(path, migrations).db.close();
      }
    }
    workspace = connect(path);
    workspace.db.pragma('page_size = 8192');
    workspace.db.pragma('journal_mode = WAL');
    workspace.db.pragma('synchronous = FULL');
    migrate(workspace, migrations);
    markOutdatedReadings(workspace);
    prepareDerived(workspace);
    return workspace;
  } catch (error) {
    workspace?.db.close();
    throw explainFailure(error, path);
  }
}
