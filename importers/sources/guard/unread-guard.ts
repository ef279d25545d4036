import { type JsonObject, jsonToText } from '../../../shared/base/json.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { isPlainlyOurs } from '../../formats/inquest/inquest.ts';
import type { SourceValue, Surroundings } from '../../read/values.ts';
import { JUDGED_FIRST, KeySizes, weightAt } from './content.ts';
import { likelySourceOf } from './likely-source.ts';
import { readingOf } from './record-reading.ts';

const MOST_KEPT_CHARACTERS = 4_000_000;
/** Less than this around a list is an export's header. */
const LEAST_AROUND = 2000;

const lengthOf = (around?: Surroundings) =>
  (around?.before.length ?? 0) + (around?.after?.length ?? 0);

/**
 * Any file that no format recognises is tried as plain events, for which an `id` or a `timestamp` is
 * enough. This tells when most of such a file would go unread.
 */
export class UnreadGuard {
  private readonly options: ReadOptions;
  private readonly counts = { read: 0, partial: 0, empty: 0 };
  private readonly unreadSizes = new KeySizes();
  private readonly strangers: JsonObject[] = [];
  private keptCharacters = 0;
  private firstLine = 0;
  /** Then a list is surely the log, however much stands around it. */
  private hasOurIds = false;
  private inRecords = 0;
  private inWrappers = 0;
  private around: Surroundings | undefined;

  constructor(options: ReadOptions) {
    this.options = options;
  }

  add(item: Pick<SourceValue, 'value' | 'text' | 'line' | 'index' | 'around'>): void {
    const { value, text, line, index, around } = item;
    this.inRecords += text.length;
    if (around !== this.around) this.inWrappers += lengthOf(this.around);
    this.around = around;
    const weight = weightAt(index);
    if (weight === 0) return;

    this.hasOurIds ||= isPlainlyOurs(value);
    const reading = readingOf(value, this.options);
    if (reading) this.counts[reading.verdict] += weight;
    if (reading?.verdict === 'read') return;
    if (this.strangers.length < JUDGED_FIRST && this.keptCharacters < MOST_KEPT_CHARACTERS) {
      this.strangers.push(value);
      this.keptCharacters += text.length;
    }
    if (!reading) return;
    this.firstLine ||= line;
    for (const [key, content] of Object.entries(reading.unread))
      this.unreadSizes.add(key, jsonToText(content ?? null).length);
  }

  private get isMostlyUnread(): boolean {
    const { read, partial, empty } = this.counts;
    return partial + empty > read;
  }

  warnings(): Message[] {
    const unread = this.isMostlyUnread ? this.unreadWarning() : undefined;
    const lookAlike = unread || this.counts.read === 0 ? likelySourceOf(this.strangers) : undefined;
    return [unread, lookAlike, this.wrapperWarning()].filter((warning) => warning !== undefined);
  }

  private unreadWarning(): Message {
    const { read, partial, empty } = this.counts;
    const keys = this.unreadSizes.largest;
    // Whoever says how to read the file has said that it holds events.
    const isVouchedFor = (this.options.map ?? this.options.tasks) !== undefined;
    const key = empty > read + partial && !isVouchedFor ? 'guard.unknown-format' : 'guard.unread';
    return message(key, { keys, line: String(this.firstLine) });
  }

  private wrapperWarning(): Message | undefined {
    const around = this.inWrappers + lengthOf(this.around);
    if (this.hasOurIds || around < Math.max(LEAST_AROUND, this.inRecords)) return undefined;
    return message('guard.around-list', { share: around / (around + this.inRecords) });
  }
}
