import { notAmong, taskFile } from '../../../../../importers/formats/inquest/task-file.ts';
import { mergesVersions } from '../../../../../shared/analysis/steps/test-item.ts';
import { excerptOf } from '../../../../../shared/base/json.ts';
import { message } from '../../../../../shared/i18n/message.ts';
import type { LogEvent } from '../../../../../shared/model/events/event.ts';
import type { LongWrite } from '../database/connection.ts';
import type { Workspace } from '../database/workspace.ts';
import { assembleStored } from '../records/assemble-stored.ts';
import { readRecords, sourcesOf, type TaskSource } from '../records/read-records.ts';
import { TaskTooLarge } from '../records/task-size.ts';
import { addSourceWarning } from './reports.ts';

/** One clash is enough to warn of, so a file is judged by its first few shared tasks. */
const TASKS_CHECKED = 20;
const SOURCES_CHECKED = 3;
/** Nobody picks such an id twice by chance. */
const RANDOM_ID = /[\da-f]{8}-?(?:[\da-f]{4}-?){3}[\da-f]{12}/i;

const SHARED_TASKS = `
  SELECT key, task_id AS id FROM task_sources AS own JOIN tasks ON key = own.task
  WHERE own.source = :source
    AND EXISTS (SELECT 1 FROM task_sources WHERE task = own.task AND source < :source)
  LIMIT ${TASKS_CHECKED}`;

function linksOf({ parentIds = [], containerId }: LogEvent): string[] {
  return parentIds.concat(containerId ?? []);
}

/** Nothing of a task that is too large, whose warning already says so. */
function contentOf(workspace: Workspace, task: number, source: TaskSource) {
  try {
    const records = readRecords(workspace, task, [source]);
    const { events } = assembleStored(workspace, task, records);
    return { events, keys: Array.from(records, ({ key }) => key) };
  } catch (error) {
    if (error instanceof TaskTooLarge) return { events: [], keys: [] };
    throw error;
  }
}

/** What one file holds of a task. */
function partOf(workspace: Workspace, task: number, source: TaskSource) {
  const { events, keys } = contentOf(workspace, task, source);
  const ids = new Set(events.map(({ id }) => id));
  const links = events.flatMap(linksOf);
  return {
    events,
    isTaskFile: source.format === taskFile.name,
    keys: new Set(keys),
    ids,
    linked: links.some((id) => ids.has(id)),
    outward: links.filter((id) => !ids.has(id)),
  };
}

type Part = ReturnType<typeof partOf>;

function continues(a: Part, b: Part): boolean {
  return a.outward.some((id) => b.ids.has(id)) || b.outward.some((id) => a.ids.has(id));
}

function belongTogether(a: Part, b: Part): boolean {
  return (
    [...a.keys].some((key) => b.keys.has(key)) ||
    ((a.isTaskFile || b.isTaskFile) && notAmong(a.events, b.events).length === 0) ||
    continues(a, b)
  );
}

/** Each is a whole chain by itself, or they give one id to different steps. */
function standApart(a: Part, b: Part): boolean {
  const isWhole = ({ linked, outward }: Part) => linked && outward.length === 0;
  return (isWhole(a) && isWhole(b)) || [...a.ids].some((id) => b.ids.has(id));
}

/** What the source holds of a task, and what the last few files before it do. */
function partsOf(workspace: Workspace, task: number, source: number, importId: number) {
  const sources = sourcesOf(workspace, task, importId);
  const own = partOf(
    workspace,
    task,
    sources.find(({ id }) => id === source)!,
  );
  const earlier = sources
    .filter(({ id, outdated }) => id < source && !outdated)
    .slice(-SOURCES_CHECKED)
    .map((each) => ({ name: each.name, part: partOf(workspace, task, each) }));
  return { own, earlier };
}

/** The earlier file that has an unrelated task under the same id. */
function rivalOf(workspace: Workspace, task: number, source: number, importId: number) {
  const { own, earlier } = partsOf(workspace, task, source, importId);
  if (earlier.some(({ part }) => belongTogether(own, part))) return undefined;
  return earlier.find(({ part }) => standApart(own, part))?.name;
}

/** Where the source runs an earlier file's tasks again under another version: that version, and that file. */
export function rerunIn(workspace: Workspace, source: number, importId: number) {
  let rerun: { version: string; other: string } | undefined;
  for (const { key } of workspace.sql<{ key: number }>(SHARED_TASKS).all({ source })) {
    const { own, earlier } = partsOf(workspace, key, source, importId);
    if (earlier.some(({ part }) => continues(own, part))) return undefined;
    const version = own.events.find((event) => event.version !== undefined)?.version;
    const other = earlier.find(
      ({ part: { events } }) =>
        !events.some((event) => event.version === version) &&
        mergesVersions(events.concat(own.events)),
    );
    if (version !== undefined && other) rerun ??= { version, other: other.name };
  }
  return rerun;
}

/** Warns of each file of a pending import that reuses a task id. The `judged` ones are known not to. */
export function noteReusedIds(
  { workspace, writer, signal }: LongWrite,
  importId: number,
  judged: ReadonlyMap<number, unknown>,
) {
  function check(source: number): void {
    const shared = workspace.sql<{ key: number; id: string }>(SHARED_TASKS).all({ source });
    for (const { key, id } of shared) {
      const other = RANDOM_ID.test(id) ? undefined : rivalOf(workspace, key, source, importId);
      if (other === undefined) continue;
      const warning = message('files.task-id-reused', { task: excerptOf(id), other });
      addSourceWarning(workspace, source, warning);
      return;
    }
  }
  const sources = workspace.column<number>(
    `SELECT id FROM sources WHERE import_id = ? AND report ->> 'records' > 0`,
    importId,
  );
  return writer.inBatches(
    sources.filter((source) => !judged.has(source)),
    check,
    { signal },
  );
}
