import { assembleTask } from '../../../../../importers/index.ts';
import type { StoredRecord } from '../../../../../importers/read/importer.ts';
import { parseStored } from '../../../../../importers/read/json/parse.ts';
import { type AnalysedTask, analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { isJsonObject } from '../../../../../shared/base/json.ts';
import { TASK_EVENTS } from '../../../../../shared/base/limits.ts';
import {
  headerSchema,
  isHeader,
  TASK_FILE_FORMAT,
} from '../../../../../shared/export/task-file/header.ts';
import { message } from '../../../../../shared/i18n/message.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { joinGlossaries } from '../../../../../shared/task/explain/glossary.ts';
import type { Context } from '../../../commands/context.ts';
import { detailOf } from '../../../system/errors.ts';
import { identifyTask } from '../annotations/read-conclusions.ts';
import { readSettings } from '../annotations/stored-settings.ts';
import type { Workspace } from '../database/workspace.ts';
import { deletionCount } from '../deletion/wipe.ts';
import { findTaskKey, type Holder, holdersOf, readRecords } from './read-records.ts';
import { TaskTooLarge } from './task-size.ts';

/** The words that came with a task stay in its records, so they apply to it alone and go with it. */
export function withSentGlossary(settings: Settings, records: readonly StoredRecord[]): Settings {
  return records
    .filter(({ format, text }) => format === TASK_FILE_FORMAT && text.includes('"inquest_task"'))
    .map(({ text }) => parseStored(text))
    .filter((value) => isJsonObject(value) && isHeader(value))
    .map((header) => headerSchema.parse(header).judged.settings.glossary)
    .reduceRight(
      (joined, sent) => ({ ...joined, glossary: joinGlossaries(joined.glossary, sent) }),
      settings,
    );
}

const MOST_CACHED_TASKS = 8;
const MOST_CACHED_STEPS = 150_000;

export function analyseStored(
  workspace: Workspace,
  task: number,
  holders: Holder[],
  settings: Settings,
  conclusions = identifyTask(workspace, task).conclusions,
): AnalysedTask {
  let records: StoredRecord[] | undefined;
  try {
    records = readRecords(workspace, task, holders);
    const { events, warnings } = assembleTask(records);
    // One record may be a whole transcript.
    if (events.length > TASK_EVENTS) throw new TaskTooLarge(workspace, task);
    if (events.length + warnings.length === 0) warnings.push(message('engine.noSteps'));
    // A file that may only hold more is told of in its report, and not on each of its tasks.
    for (const { outdated } of holders)
      if (outdated && outdated.key !== 'guard.reads-more') warnings.unshift(outdated);
    return analyseTask(events, withSentGlossary(settings, records), warnings, conclusions);
  } catch (error) {
    if (error instanceof TaskTooLarge) return analyseTask([], settings, [error.reason]);
    if (!records) throw error;
    // One task that defeats us must not cost the user the others, or stall every re-analysis.
    return analyseTask([], settings, [
      message('engine.analysisFailed', { detail: detailOf(error) }),
    ]);
  }
}

/**
 * A source's id is never reused, and it changes only by a live batch, which counts as growth, or by
 * a deletion. So those, with a task's holders, conclusions and settings, say whether a cached
 * analysis still stands, whichever process has written since.
 */
export function createTaskLoader(workspace: Workspace): (ref: TaskRef) => AnalysedTask | null {
  const cache = new Map<number, { stamp: string; settings: Settings; task: AnalysedTask }>();

  function makeRoom(steps: number): void {
    for (const { task } of cache.values()) steps += task.steps.length;
    for (const [key, { task }] of cache) {
      if (cache.size < MOST_CACHED_TASKS && steps <= MOST_CACHED_STEPS) return;
      cache.delete(key);
      steps -= task.steps.length;
    }
  }

  return (ref) =>
    workspace.snapshot(() => {
      const key = findTaskKey(workspace, ref);
      if (key === undefined) return null;
      const holders = holdersOf(workspace, key);
      if (holders.length === 0) return null;

      const growth = workspace.value<number>('SELECT growth FROM tasks WHERE key = ?', key);
      const { conclusions } = identifyTask(workspace, key);
      const stamp = JSON.stringify([
        holders.map(({ id }) => id),
        growth,
        conclusions,
        deletionCount(workspace),
      ]);
      const settings = readSettings(workspace);
      const cached = cache.get(key);
      cache.delete(key);
      const task =
        cached?.stamp === stamp && cached.settings === settings
          ? cached.task
          : analyseStored(workspace, key, holders, settings, conclusions);
      makeRoom(task.steps.length);
      cache.set(key, { stamp, settings, task });
      return task;
    });
}

/** By settings that a command was given, if any, in place of the workspace's own. */
export function loadTaskWith(
  { workspace, loadTask }: Context,
  ref: TaskRef,
  settings: Settings | undefined,
): AnalysedTask | null {
  const key = findTaskKey(workspace, ref);
  return settings && key !== undefined
    ? analyseStored(workspace, key, holdersOf(workspace, key), settings)
    : loadTask(ref);
}
