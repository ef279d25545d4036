import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type { ShownTask } from '../../../shared/export/excerpts/step-parts.ts';
import { comparedRedactor } from '../../../shared/export/redaction/redact-comparison.ts';
import type { Redactor } from '../../../shared/export/redaction/redact-task.ts';
import type { Redaction } from '../../../shared/export/redaction/redaction.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { tooLargeIn } from '../../../shared/model/too-large.ts';
import { viewTask } from '../../../shared/task/view/task-view.ts';
import { loadCompared } from './compared-task.ts';
import type { Context } from './context.ts';
import { promptText } from './transcript.ts';

interface Request {
  task: TaskRef;
  redaction: Redaction;
}

export interface LoadedTask extends ShownTask {
  /** As it is stored. Its steps have the same indexes. */
  original: AnalysedTask;
  redactor: Redactor;
}

const WITHHELD = '[withheld by redaction]';

/** A model asks about one task many times, and redacting it reads all of its text. */
const lastShown = new WeakMap<AnalysedTask, { redaction: string; shown: LoadedTask }>();

/** Its errors name no task, since the id may be one that redaction hides. */
export function readable<Task extends AnalysedTask>(task: Task | null): Task {
  if (!task) throw new UserError('excerpt.no-task');
  if (tooLargeIn(task.warnings)) throw new UserError('excerpt.too-large');
  if (task.steps.length === 0) throw new UserError('excerpt.no-steps');
  return task;
}

export async function loadShown(context: Context, request: Request): Promise<LoadedTask> {
  const original = readable(await loadCompared(context, request.task));
  const redaction = JSON.stringify(request.redaction);
  const last = lastShown.get(original);
  if (last?.redaction === redaction) return last.shown;
  const redactor = comparedRedactor(original, request.redaction);
  const { task } = redactor;
  const prompts = await context.store.tasks.prompts(request.task);
  function promptAt(index: number, only?: 'system'): string | undefined {
    const messages = prompts?.get(original.steps[index]!.event.id)?.() ?? [];
    const texts = only
      ? messages.filter(({ role }) => role === only).map(promptText)
      : messages.map((message) => `${message.role}: ${promptText(message)}`);
    if (texts.length === 0) return undefined;
    // A field's values are learnt from the steps, and a prompt may hold others.
    const { payloads, fields } = request.redaction;
    return payloads || fields.length > 0 ? WITHHELD : texts.map(redactor.text).join('\n\n');
  }
  const shown = { original, redactor, task, promptAt, view: viewTask(request.task, task) };
  lastShown.set(original, { redaction, shown });
  return shown;
}
