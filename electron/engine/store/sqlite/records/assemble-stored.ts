import type { Prompts } from '../../../../../importers/common/messages/prompts.ts';
import { assembleTask } from '../../../../../importers/index.ts';
import type { AssembledTask, StoredRecord } from '../../../../../importers/read/source.ts';
import { TooMuchToHold } from '../../../../../importers/sources/held-size.ts';
import { TASK_MEGABYTES } from '../../../../../shared/base/limits.ts';
import type { Workspace } from '../database/workspace.ts';
import { TaskTooLarge } from './task-size.ts';

/** As `assembleTask`, but what it throws names the task. */
export function assembleStored(
  workspace: Workspace,
  task: number,
  records: Iterable<StoredRecord>,
  prompts?: Prompts,
): AssembledTask {
  try {
    return assembleTask(records, prompts);
  } catch (error) {
    if (!(error instanceof TooMuchToHold)) throw error;
    const past = error.inValues ? 'values' : { megabytes: TASK_MEGABYTES };
    throw new TaskTooLarge(workspace, task, past);
  }
}
