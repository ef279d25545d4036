import Database from 'better-sqlite3';
import type { StoredRecord } from '../../../../../importers/read/source.ts';
import { parseStored } from '../../../../../importers/read/json/parse.ts';
import { type AnalysedTask, analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { isJsonObject } from '../../../../../shared/base/json.ts';
import { TASK_EVENTS, TASK_MEGABYTES } from '../../../../../shared/base/limits.ts';
import {
  headerSchema,
  isHeader,
  TASK_FILE_FORMAT,
} from '../../../../../shared/export/task-file/header.ts';
import { message } from '../../../../../shared/i18n/message.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import { joinGlossaries } from '../../../../../shared/task/explain/glossary.ts';
import { detailOf } from '../../../system/errors.ts';
import { watchHeap } from '../../../system/garbage.ts';
import { identifyTask } from '../annotations/read-conclusions.ts';
import type { Workspace } from '../database/workspace.ts';
import { assembleStored } from './assemble-stored.ts';
import { readRecords, type TaskSource } from './read-records.ts';
import { TaskTooLarge } from './task-size.ts';

/** The words that came with a task stay in its records, so they apply to it alone and go with it. */
function withSentGlossary(settings: Settings, records: Iterable<StoredRecord>): Settings {
  return Iterator.from(records)
    .filter(({ format, text }) => format === TASK_FILE_FORMAT && text.includes('"inquest_task"'))
    .map(({ text }) => parseStored(text))
    .filter((value) => isJsonObject(value) && isHeader(value))
    .map((header) => headerSchema.parse(header).judged.settings.glossary)
    .toArray()
    .reduceRight(
      (joined, sent) => ({ ...joined, glossary: joinGlossaries(joined.glossary, sent) }),
      settings,
    );
}

export function analyseStored(
  workspace: Workspace,
  task: number,
  sources: TaskSource[],
  settings: Settings,
  conclusions = identifyTask(workspace, task).conclusions,
): AnalysedTask {
  let records: Iterable<StoredRecord> | undefined;
  try {
    records = readRecords(workspace, task, sources);
    const freeGarbage = Array.isArray(records) ? undefined : watchHeap();
    const { events, warnings } = assembleStored(workspace, task, records);
    freeGarbage?.();
    // One record may be a whole transcript.
    if (events.length > TASK_EVENTS)
      throw new TaskTooLarge(workspace, task, { megabytes: TASK_MEGABYTES });
    if (events.length + warnings.length === 0) warnings.push(message('engine.noSteps'));
    // A file that may only hold more is told of in its report, and not on each of its tasks.
    for (const { outdated } of sources)
      if (outdated && outdated.key !== 'guard.reads-more') warnings.unshift(outdated);
    const wasSent = sources.some(({ format }) => format === TASK_FILE_FORMAT);
    const judgedBy = wasSent ? withSentGlossary(settings, records) : settings;
    const analysed = analyseTask(events, judgedBy, warnings, conclusions);
    freeGarbage?.();
    return analysed;
  } catch (error) {
    if (error instanceof TaskTooLarge) return analyseTask([], settings, [error.reason]);
    if (!records || error instanceof Database.SqliteError) throw error;
    // One task that defeats us must not cost the user the others, or stall every re-analysis.
    return analyseTask([], settings, [
      message('engine.analysisFailed', { detail: detailOf(error) }),
    ]);
  }
}
