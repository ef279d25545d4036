import { excerptOf, isJsonObject } from '../../../shared/base/json.ts';
import { RECORD_BYTES, RECORD_MEGABYTES } from '../../../shared/base/limits.ts';
import { message } from '../../../shared/i18n/message.ts';
import { headOf } from '../bytes/ranges.ts';
import type { ByteSource } from '../source.ts';
import { parseJson, parseRepaired } from '../json/parse.ts';
import { EXCERPT_LENGTH } from '../json/scanner.ts';
import { loneValue, type Scanned } from '../values.ts';

/** An entry that is one JSON object, as the archive's object number `index`, from 0. */
export async function entryObject(entry: ByteSource, index: number): Promise<Scanned> {
  const bytes = await headOf(entry, RECORD_BYTES + 1);
  const text = new TextDecoder().decode(bytes).trim();
  const line = index + 1;
  const tooLarge = bytes.length > RECORD_BYTES;
  const value = tooLarge ? undefined : (parseJson(text) ?? parseRepaired(text));
  if (isJsonObject(value)) return loneValue(value, line, index, text);
  const reason = tooLarge
    ? message('containers.entry-too-large', { file: entry.name, megabytes: RECORD_MEGABYTES })
    : message('containers.entry-not-object', { file: entry.name });
  return { line, reason, excerpt: excerptOf(text, EXCERPT_LENGTH) };
}
