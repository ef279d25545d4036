import type { EngineClient } from '../../../shared/api/commands/client.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { UserError } from '../../../shared/i18n/message.ts';

/** The one task that the options can mean. */
export async function chosenTask(
  engine: EngineClient,
  { task: id, namespace }: { task?: string; namespace?: string },
): Promise<TaskRef> {
  const [first, second] = await engine.call('report.candidates', { taskId: id, namespace });
  if (!first)
    throw id === undefined
      ? new UserError('cli.report.no-tasks')
      : new UserError('cli.no-task', { id });
  if (!second) return first;
  throw first.id === second.id
    ? new UserError('cli.report.which-namespace', {
        id: first.id,
        first: first.namespace,
        second: second.namespace,
      })
    : new UserError('cli.report.which-task', { first: first.id, second: second.id });
}
