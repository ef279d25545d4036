import type { ExportPage, PageRequest } from '../../../shared/api/commands/export.ts';
import { csvLine } from '../../../shared/base/csv.ts';
import { findingRows } from '../../../shared/export/tables/findings.ts';
import { labelLines } from '../../../shared/export/tables/labels.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { saveFile } from '../../core/save-file.ts';
import { currentHost, useSession } from '../../core/session.ts';

async function* everyTask<Item>(
  fetchPage: (request: PageRequest) => Promise<ExportPage<Item>>,
): AsyncGenerator<Item> {
  const serial = useSession.getState().workspaceSerial;
  let after: PageRequest['after'] = null;
  do {
    const page: ExportPage<Item> = await fetchPage({ after });
    if (useSession.getState().workspaceSerial !== serial)
      throw new UserError('workspace.export-left');
    yield* page.items;
    after = page.next;
  } while (after);
}

export function exportFindings(words: Words): void {
  const audits = everyTask((page) => currentHost().engine.call('export.audits', page));
  void save('findings.csv', '\ufeff', findingRows(audits, words), (row) => `${csvLine(row)}\r\n`);
}

export function exportLabels(): void {
  const tasks = everyTask((page) => currentHost().engine.call('export.labels', page));
  void save('labels.jsonl', '', labelLines(tasks), (line) => `${line}\n`);
}

async function save<Item>(
  name: string,
  start: string,
  items: AsyncIterable<Item>,
  write: (item: Item) => string,
) {
  try {
    let text = start;
    for await (const item of items) text += write(item);
    await saveFile(name, text);
  } catch (error) {
    notifyFailure(error);
  }
}
