import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { readText } from '../../../shared/model/events/values.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { formatName } from '../../../shared/model/imports/report.ts';
import { decoded } from '../../common/chat-message.ts';
import type { Format } from '../../common/format.ts';
import { chat } from '../../formats/chat/chat.ts';
import type { SourceRecord } from '../../read/source.ts';
import type { SourceValue } from '../../read/values.ts';
import { isProse, JUDGED_FIRST, KeySizes, LEAST_CONTENT, weightAt } from './content.ts';
import { otherSourceOf } from './likely-source.ts';

/** Judging a chat costs as much as reading it. */
const MOST_JUDGED_CHARACTERS = 1_000_000;
/** A short session of a coding agent is mostly its own notices. */
const LEAST_SKIPPED = 20;
/** These set a conversation up or describe it, and are no part of it. */
const SETTING = /^(?:tools|functions|toolConfig|response_format|meta(?:data)?|(?:\w+_)?info)$/;

/** Each passage once, since logs repeat themselves, with the key that holds it. */
function proseIn(root: Json, ignored?: RegExp): Map<string, string> {
  const found = new Map<string, string>();
  const pending: [string, Json | undefined][] = [['', root]];
  for (const [key, written] of pending) {
    // Steps hold JSON text decoded.
    const value = decoded(written) ?? null;
    if (Array.isArray(value)) for (const item of value) pending.push([key, item]);
    else if (isJsonObject(value)) {
      for (const entry of Object.entries(value)) if (!ignored?.test(entry[0])) pending.push(entry);
    } else if (typeof value === 'string' && isProse(value)) found.set(value, key);
  }
  return found;
}

const sizeOf = (prose: Map<string, string>) => prose.keys().reduce((n, text) => n + text.length, 0);

/** A format is told from a file's first records. This tells when most of the file's text then makes no step. */
export class FormatGuard {
  private readonly format: Format;
  private readonly options: ReadOptions;
  private readonly sizes = { read: 0, unread: 0 };
  private readonly counts = { stored: 0, skipped: 0 };
  private readonly unreadByKey = new KeySizes();
  private readonly strangers: JsonObject[] = [];
  private judgedCharacters = 0;
  private firstLine = 0;

  constructor(format: Format, options: ReadOptions) {
    this.format = format;
    this.options = options;
  }

  /** `stored` is what the format kept of the item: nothing, if it skipped it. */
  add(item: SourceValue, stored: SourceRecord[]): void {
    const { value, text, line, index } = item;
    const hasRoom = this.judgedCharacters < MOST_JUDGED_CHARACTERS;
    const weight = weightAt(index, hasRoom && index < JUDGED_FIRST);
    if (weight === 0) return;
    this.judgedCharacters += text.length;
    const written = proseIn(value, SETTING);
    if (written.size === 0) return;

    const isSkipped = stored.length === 0;
    const shown = isSkipped ? new Map<string, string>() : (this.shownOf(item, stored) ?? written);
    const unread = Math.max(0, sizeOf(written) - sizeOf(shown));
    this.counts[isSkipped ? 'skipped' : 'stored'] += weight;
    this.sizes.read += weight * (sizeOf(written) - unread);
    this.sizes.unread += weight * unread;
    if (unread <= sizeOf(shown)) return;

    this.firstLine ||= line;
    if (hasRoom && this.strangers.length < JUDGED_FIRST) this.strangers.push(value);
    const type = isSkipped ? readText(value.type) : undefined;
    for (const [passage, key] of written)
      if (!shown.has(passage)) this.unreadByKey.add(type ?? key, weight * passage.length);
  }

  warnings(): Message[] {
    const { format, sizes, counts } = this;
    if (sizes.unread < LEAST_CONTENT || sizes.unread <= sizes.read) return [];
    // Other formats skip what repeats or streams their own steps, which can be as much again.
    const isFarMore = sizes.unread > 4 * sizes.read && counts.skipped >= LEAST_SKIPPED;
    if (format !== chat && !isFarMore) return [];
    const unread = message('guard.mostly-skipped', {
      format: formatName(format.name),
      keys: this.unreadByKey.largest,
      line: String(this.firstLine),
    });
    const source = otherSourceOf(this.strangers, format);
    return source ? [unread, source] : [unread];
  }

  /** Only a chat is looked into: it takes any record that has messages, whatever else that holds. */
  private shownOf({ value, text, line }: SourceValue, stored: SourceRecord[]) {
    const isWhole = stored.length === 1 && stored[0]!.text === text;
    if (this.format !== chat || !isWhole || text.length > MOST_JUDGED_CHARACTERS) return undefined;
    const origin = { file: '', format: chat.name, options: this.options };
    const { events } = chat.assemble([{ key: 0, value, line, ...origin }]);
    return proseIn(events.flatMap(({ input, output }) => [input ?? null, output ?? null]));
  }
}
