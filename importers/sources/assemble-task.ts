import { isJsonObject } from '../../shared/base/json.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import { message } from '../../shared/i18n/message.ts';
import { type FigureNotes, withNotes } from '../common/confidence/figure-notes.ts';
import { unreadWarnings } from '../common/confidence/found-scale.ts';
import type { ParsedRecord } from '../common/format.ts';
import { formatNamed } from '../formats/registry.ts';
import { notAmong, taskFile } from '../formats/inquest/task-file.ts';
import type { AssembledTask, StoredRecord } from '../read/source.ts';
import { parseStored } from '../read/json/parse.ts';

/** Turns one task's records, in import and file order, into its events. */
export function assembleTask(records: StoredRecord[]): AssembledTask {
  const task: AssembledTask = { events: [], warnings: [] };
  const byFormat = new Map<string, ParsedRecord[]>();
  const notes: FigureNotes = { figures: [], unread: [] };
  const noted = new Map<ReadOptions, ReadOptions>();
  for (const { key, text, file, line, format, options: given } of records) {
    // The task as a whole has been counted, and an earlier release may have stored a larger record.
    const value = parseStored(text, Infinity);
    if (!isJsonObject(value)) {
      task.warnings.push(message('reading.stored-unreadable', { file, line }));
      continue;
    }
    const options = noted.get(given) ?? withNotes(given, notes);
    noted.set(given, options);
    const parsed = { key, text, file, line, format, options, value };
    if (!byFormat.get(format)?.push(parsed)) byFormat.set(format, [parsed]);
  }

  const fromTaskFile = byFormat.get(taskFile.name);
  for (const [format, parsed] of byFormat) {
    if (parsed === fromTaskFile) continue;
    const part = formatNamed(format)?.assemble(parsed);
    task.events = task.events.concat(part?.events ?? []);
    task.warnings = task.warnings.concat(
      part?.warnings ?? message('reading.unknown-format', { format }),
    );
  }

  if (fromTaskFile)
    task.events = task.events.concat(notAmong(taskFile.assemble(fromTaskFile).events, task.events));
  task.warnings = task.warnings.concat(unreadWarnings(notes));

  if (byFormat.size > 1) {
    const indexes = new Map<number | undefined, number>(
      records.map(({ key }, index) => [key, index]),
    );
    const indexOf = (keys?: number[]) => indexes.get(keys?.[0]) ?? records.length;
    task.events.sort((a, b) => indexOf(a.records) - indexOf(b.records));
  }
  return task;
}
