import { deepStrictEqual } from 'node:assert';
import { expect } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { writeEvent } from '../../../../shared/model/events/write-event.ts';
import { explainDecision } from '../../../../shared/task/explain/explain.ts';
import { auditTask } from '../../../../shared/export/tables/task-audit.ts';
import { textOf } from '../../../../shared/task/search/passages.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';
import { describeStep } from '../../../../shared/task/view/step-detail.ts';
import { summariseTask } from '../../../../shared/task/view/summarise.ts';
import { viewTask } from '../../../../shared/task/view/task-view.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { builtIns } from './mutations.ts';

const UNTOUCHED = builtIns();
const words = wordsFor('en');

/**
 * Takes the content through all that follows an import, where anything but a UserError for the whole
 * file is a failure. Gives nothing for a UserError.
 */
export async function survives(content) {
  const read = await readAll(memorySource('data', content)).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    expect(words.say(error.reason)).not.toBe('');
  });
  for (const [id, { events, warnings }] of read?.tasks ?? []) {
    const ref = { namespace: '', id };
    const task = analyseTask(events, DEFAULT_SETTINGS, warnings);
    JSON.stringify([viewTask(ref, task), summariseTask(task), auditTask(ref, task)]);
    JSON.stringify(task.steps.map((step) => describeStep(task, step.id)));
    JSON.stringify(events.map((event) => [writeEvent(id, event), textOf(event)]));
    // As in the engine, a task with no steps has no explanation.
    if (task.steps.length > 0) JSON.stringify(explainDecision(task));
    task.warnings.forEach((warning) => words.say(warning));
  }
  read?.rejections.forEach(({ reason }) => words.say(reason));
  read?.reading.warnings.forEach((warning) => words.say(warning));
  deepStrictEqual(builtIns(), UNTOUCHED);
  return read;
}
