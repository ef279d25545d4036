import { setTimeout as delay } from 'node:timers/promises';
import type { Change } from '../../../../shared/api/commands/client.ts';
import { WHOLE_WORKSPACE } from './annotations/settings.ts';
import type { Database, State } from './database/database.ts';
import { sql } from './server/sql.ts';
import { refOf } from './tasks/list-tasks.ts';

const POLL_MS = 2000;
/** A change makes a window ask again for all that it shows, so a scan's are told of less often. */
const TASKS_EVERY_MS = 15_000;
/** An insert may show after a later one has. */
const LATE_SECONDS = 60;

interface Edited {
  task_id: string;
  entry: string;
  identity: string;
}

function recentEdits({ server, database }: State): Promise<Edited[]> {
  const table = database.table('annotations');
  return server.rows<Edited>(sql`
    SELECT task_id, entry, toString(cityHash64(task_id, entry, writer, revision)) AS identity FROM ${table} FINAL
    WHERE written_at >= (SELECT max(written_at) FROM ${table}) - toIntervalSecond(${LATE_SECONDS})`);
}

function changesOf({ task_id: id, entry }: Edited): Change[] {
  if (id === WHOLE_WORKSPACE)
    return [{ topic: 'settings' }, { topic: 'tasks' }, { topic: 'database' }];
  if (entry.startsWith('gate ')) return [];
  const task = refOf(id);
  return [
    /^(?:note|proposal) /.test(entry)
      ? { topic: 'conclusions', task }
      : { topic: 'tasks', tasks: [task] },
  ];
}

/** Tells of what scans and other people write, and of the server's going and coming, until the signal. */
export async function watchChanges(
  database: Database,
  opened: State,
  emit: (change: Change) => void,
  signal: AbortSignal,
) {
  let [told, toldTasksAt, isDown] = [opened.revisions, -Infinity, false];
  let seen = new Set<string>();

  async function poll(): Promise<void> {
    const state = await database.state();
    const { tasks, annotations, scans } = state.revisions;
    const edits = annotations === told.annotations ? undefined : await recentEdits(state);
    const changes = edits?.filter(({ identity }) => !seen.has(identity)).flatMap(changesOf) ?? [];
    if (edits) seen = new Set(edits.map(({ identity }) => identity));
    const tellsTasks =
      isDown || (tasks !== told.tasks && performance.now() - toldTasksAt >= TASKS_EVERY_MS);
    if (tellsTasks) toldTasksAt = performance.now();
    if (isDown || scans !== told.scans) changes.push({ topic: 'database' });
    if (tellsTasks) changes.push({ topic: 'tasks' });
    if (isDown) changes.push({ topic: 'settings' });
    [told, isDown] = [{ annotations, scans, tasks: tellsTasks ? tasks : told.tasks }, false];
    changes.forEach(emit);
  }

  while (await delay(POLL_MS, true, { signal, ref: false }).catch(() => false)) {
    await poll().catch(() => {
      if (!isDown && !signal.aborted) emit({ topic: 'database' });
      isDown = true;
    });
  }
}
