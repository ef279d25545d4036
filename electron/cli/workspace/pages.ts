import { setImmediate } from 'node:timers/promises';
import type { ExportPage, PageRequest } from '../../../shared/api/commands/export.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import type { Invocation } from '../options/invocation.ts';
import type { ReadingOptions } from '../options/options.ts';
import { showStatus } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';

/** The tasks that the options select, by id. A page is fetched only when the last is used up. */
export async function* eachTask<Item>(
  { options, signal }: Invocation<ReadingOptions>,
  fetchPage: (request: PageRequest) => Promise<ExportPage<Item>>,
): AsyncGenerator<Item> {
  const { task: taskId, namespace } = options;
  let after: PageRequest['after'] = null;
  let count = 0;
  do {
    const page: ExportPage<Item> = await fetchPage({ after, taskId, namespace });
    count += page.items.length;
    yield* page.items;
    after = page.next;
    // Queries answer without a pause, and Ctrl-C is heard only in one.
    await setImmediate();
    signal.throwIfAborted();
    if (after) showStatus(words.text('cli.progress.tasks', { count }));
  } while (after);

  if (count > 0) return;
  if (taskId !== undefined) throw new UserError('cli.no-task', { id: taskId });
  if (namespace !== undefined) throw new UserError('cli.no-namespace', { namespace });
}
