import type { Pulled, StoredPull } from '../../../../../shared/model/imports/server.ts';
import type { Workspace } from '../database/workspace.ts';

const withoutImport = (workspace: Workspace) =>
  JSON.parse(workspace.property('first_pulls') ?? '[]') as StoredPull[];

export function pulls(workspace: Workspace): StoredPull[] {
  return workspace
    .sql<{ pulled: string; namespace: string }>(
      `SELECT report -> 'pulled' AS pulled, namespace FROM sources JOIN imports ON imports.id = import_id
       WHERE sha256 = '' AND pulled NOT NULL AND state = 'complete' ORDER BY sources.id DESC`,
    )
    .all()
    .map(({ pulled, namespace }) => ({ ...(JSON.parse(pulled) as Pulled), namespace }))
    .concat(withoutImport(workspace));
}

/** Within a transaction. */
export function noteFirstPull(workspace: Workspace, pulled: StoredPull): void {
  workspace.setProperty('first_pulls', JSON.stringify([pulled, ...withoutImport(workspace)]));
}
