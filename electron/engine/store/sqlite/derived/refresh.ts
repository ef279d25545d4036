import type { Workspace } from '../database/workspace.ts';
import type { SliceOptions, Writer } from '../database/writer.ts';
import { deriveMany } from './derive-many.ts';
import { forgetTask } from './derive.ts';

/** Derives again those of `tasks` that are still stale when their turn comes. */
export function refreshTasks(
  workspace: Workspace,
  writer: Writer,
  tasks: readonly number[],
  options: Omit<SliceOptions, 'before'>,
): Promise<void> {
  function clear(task: number): boolean {
    const stale = workspace.sql('DELETE FROM stale_tasks WHERE task = ?').run(task).changes > 0;
    if (stale) forgetTask(workspace, task);
    return stale;
  }
  return deriveMany(workspace, writer, tasks, {
    ...options,
    clear,
    before: () => writer.announce(),
  });
}
