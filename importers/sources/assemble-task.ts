import { hasTooManyValues } from '../../shared/base/count-values.ts';
import { isJsonObject } from '../../shared/base/json.ts';
import { MEGABYTE, TASK_MEGABYTES, TASK_VALUES } from '../../shared/base/limits.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import { message } from '../../shared/i18n/message.ts';
import { type FigureNotes, withNotes } from '../common/confidence/figure-notes.ts';
import { unreadWarnings } from '../common/confidence/found-scale.ts';
import type { ParsedRecord } from '../common/format.ts';
import { collectingPrompts, type Prompts } from '../common/messages/prompts.ts';
import { ResentMessages } from '../common/messages/resent.ts';
import { formatNamed } from '../formats/registry.ts';
import { notAmong, taskFile } from '../formats/inquest/task-file.ts';
import type { AssembledTask, StoredRecord } from '../read/source.ts';
import { parseStored } from '../read/json/parse.ts';
import { HeldSize, TooMuchToHold } from './held-size.ts';

/**
 * Turns one task's records, in import and file order, into its events. Records that are not in a
 * list are let go one by one, and `TooMuchToHold` is thrown if what remains is past a limit.
 */
export function assembleTask(records: Iterable<StoredRecord>, prompts?: Prompts): AssembledTask {
  const task: AssembledTask = { events: [], warnings: [] };
  const byFormat = new Map<string, ParsedRecord[]>();
  const notes: FigureNotes = { figures: [], unread: [] };
  const noted = new Map<ReadOptions, ReadOptions>();
  const resent = new ResentMessages();
  const held = Array.isArray(records) ? undefined : new HeldSize('once');
  const keys: number[] = [];
  let characters = 0;
  for (const { key, text, file, line, format, options: given } of records) {
    keys.push(key);
    characters += text.length;
    if (held && hasTooManyValues(text, TASK_VALUES)) throw new TooMuchToHold(true);
    // An earlier release may have stored a record with more values than one may have now.
    const value = parseStored(text, Infinity);
    if (!isJsonObject(value)) {
      task.warnings.push(message('reading.stored-unreadable', { file, line }));
      continue;
    }
    formatNamed(format)?.condense?.(value, resent);
    held?.add(value);
    const options =
      noted.get(given) ?? withNotes(prompts ? collectingPrompts(given, prompts) : given, notes);
    noted.set(given, options);
    const parsed = { key, file, line, format, options, value };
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

  // Events are searched and exported in full, whatever they share.
  if (held && characters > TASK_MEGABYTES * MEGABYTE) {
    const written = new HeldSize('each time');
    for (const event of task.events) written.add(event);
  }

  if (byFormat.size > 1) {
    const indexes = new Map<number | undefined, number>(keys.map((key, index) => [key, index]));
    const indexOf = (own?: number[]) => indexes.get(own?.[0]) ?? keys.length;
    task.events.sort((a, b) => indexOf(a.records) - indexOf(b.records));
  }
  return task;
}
