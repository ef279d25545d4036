import { hash } from 'node:crypto';
import { ensure } from '../../../../../shared/base/maps.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import { rulesStamp } from '../../derived/versions.ts';
import { HAS_CONCLUSIONS, identifyTask } from '../annotations/read-conclusions.ts';
import { readSettings } from '../annotations/stored-settings.ts';
import type { Workspace } from '../database/workspace.ts';

/** Each part stays the same for as long as what it names does, whichever process has written since. */
export interface TaskVersion {
  records: string;
  /** The records, with the rulings, outcome, rules and settings that they are judged by. */
  analysis: string;
}

const SOURCES_AND_GROWTH = `
  SELECT growth, ${HAS_CONCLUSIONS}, (
    SELECT group_concat(source) FROM task_sources
    JOIN sources ON sources.id = source JOIN imports ON imports.id = import_id
    WHERE task = key AND (state = 'complete' OR import_id = ?))
  FROM tasks WHERE key = ?`;

/**
 * The one answer to “has this task changed?”. A source's id is never reused, and what it has of a
 * task changes only by a live batch, which sets its growth to the workspace's revision. Undefined if
 * no import has the task; of the pending ones, only `stagedBy` counts.
 */
export function taskVersion(
  workspace: Workspace,
  key: number,
  stagedBy = 0,
): TaskVersion | undefined {
  const [growth, concluded, sources] =
    workspace.sql<[number, number, string | null]>(SOURCES_AND_GROWTH).raw().get(stagedBy, key) ??
    [];
  if (!sources) return undefined;
  const records = `${sources} ${growth}`;
  const conclusions = concluded ? JSON.stringify(identifyTask(workspace, key).conclusions) : '';
  return { records, analysis: `${records} ${rulesDigest(readSettings(workspace))} ${conclusions}` };
}

const digests = new WeakMap<Settings, string>();

function rulesDigest(settings: Settings): string {
  return ensure(digests, settings, () => hash('sha256', rulesStamp(settings), 'base64'));
}
