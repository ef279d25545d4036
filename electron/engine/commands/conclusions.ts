import type { conclusionCommands } from '../../../shared/api/commands/conclusions.ts';
import type { Edit } from '../../../shared/analysis/conclusion-edit.ts';
import { resolveConclusions } from '../../../shared/task/view/task-conclusions.ts';
import type { Handlers } from './context.ts';
import { deriveTask, forgetTask } from '../store/sqlite/derived/derive.ts';
import { findTaskKey } from '../store/sqlite/records/read-records.ts';
import { applyEdit } from '../store/sqlite/annotations/apply-edit.ts';
import { readRecorded } from '../store/sqlite/annotations/read-conclusions.ts';

function causeOf(edit: Edit): string | undefined {
  return edit.kind === 'root-cause' ? edit.rootCause?.eventId : undefined;
}

export const conclusionHandlers: Handlers<keyof typeof conclusionCommands> = {
  'conclusions.get': ({ task }, { workspace, loadTask }) =>
    resolveConclusions(readRecorded(workspace, task), loadTask(task)),

  // It takes no signal: a window that closes must not cancel the last thing typed in it.
  async 'conclusions.edit'({ task, edit }, { workspace, writer, emit }) {
    const altersAnalysis = edit.kind === 'ruling' || edit.kind === 'outcome';
    const undo = await writer.write(() => {
      const reverse = applyEdit(workspace, task, edit);
      const key = altersAnalysis ? findTaskKey(workspace, task) : undefined;
      if (key !== undefined) {
        forgetTask(workspace, key);
        deriveTask(workspace, key);
      }
      return reverse;
    });
    // Text is saved as it is typed, which is no reason to load and draw the task again.
    const altersView = altersAnalysis || causeOf(edit) !== causeOf(undo);
    emit(altersView ? { topic: 'tasks', tasks: [task] } : { topic: 'conclusions', task });
    return undo;
  },
};
