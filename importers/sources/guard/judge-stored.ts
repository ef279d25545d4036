import { isJsonObject, type JsonObject } from '../../../shared/base/json.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { type FileReport, formatName } from '../../../shared/model/imports/report.ts';
import { chat } from '../../formats/chat/chat.ts';
import { inquest } from '../../formats/inquest/inquest.ts';
import { detectFormat } from '../../formats/registry.ts';
import { parseStored } from '../../read/json/parse.ts';
import { UnreadGuard } from './unread-guard.ts';

const MOST_RECORDS = 20;
const MOST_CHARACTERS = 100_000;

/** Both take whatever no other format recognises, so a later format may know their files better. */
const FALLBACKS = new Set<string | undefined>([inquest.name, chat.name]);

const FOREIGN = new Set(['guard.unknown-format', 'guard.unread-tool', 'guard.mixed']);

/** By format, the types of record that the first release skipped and that can hold a step. */
const READ_SINCE: Record<string, string[] | undefined> = {
  'coding-agent': ['attachment', 'result'],
};

function firstOf(texts: Iterable<string>): { value: JsonObject; text: string }[] {
  const records = [];
  let characters = 0;
  for (const text of texts) {
    const value = parseStored(text);
    if (isJsonObject(value)) records.push({ value, text });
    if (records.length >= MOST_RECORDS || (characters += text.length) > MOST_CHARACTERS) break;
  }
  return records;
}

function misreading(report: FileReport, texts: Iterable<string>): Message | undefined {
  const { name: file, format, options } = report;
  const records = firstOf(texts);
  const known = detectFormat(records.map(({ value }) => value)).name;
  if (known !== format && known !== inquest.name)
    return message('guard.misread', { file, format: formatName(known) });
  if (format !== inquest.name) return undefined;
  // Reading settles `tasks`, so here it does not show that anyone vouched for the file.
  const guard = new UnreadGuard({ ...options, tasks: undefined });
  records.forEach((record, index) => guard.add({ ...record, index, line: index + 1 }));
  // A mere warning is no reason: such a file would be read just as it was.
  const isForeign = guard.warnings().some(({ key }) => FOREIGN.has(key));
  return isForeign ? message('guard.misread-unknown', { file }) : undefined;
}

/** Whether a file that an earlier version stored should be read again, from its report and first records. */
export function judgeStored(
  report: FileReport,
  texts: () => Iterable<string>,
): Message | undefined {
  const { name: file, format = '', options, skipped, rejected, failure } = report;
  // Whoever mapped its columns has seen how it was read.
  const isMapped = Object.keys(options.map ?? {}).length > 0;
  const misread = FALLBACKS.has(format) && !isMapped ? misreading(report, texts()) : undefined;
  const lacksParts =
    failure !== undefined ||
    (rejected > 0 && format !== inquest.name) ||
    READ_SINCE[format]?.some((type) => type in skipped);
  return misread ?? (lacksParts ? message('guard.reads-more', { file }) : undefined);
}
