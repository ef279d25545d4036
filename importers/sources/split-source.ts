import { excerptOf } from '../../shared/base/json.ts';
import { UserError } from '../../shared/i18n/message.ts';
import { withoutAbsent } from '../../shared/model/events/values.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import { countSkipped, shortened } from '../../shared/model/imports/report.ts';
import type { SplitOutput, Splitter } from '../common/format.ts';
import { inquest } from '../formats/inquest/inquest.ts';
import { detectFormat } from '../formats/registry.ts';
import { headOf } from '../read/bytes/ranges.ts';
import type { ByteSource, SourceReading, Split, SplitBatch } from '../read/source.ts';
import { EXCERPT_LENGTH } from '../read/json/scanner.ts';
import { PAUSED, type Scanned } from '../read/values.ts';
import { FormatGuard } from './guard/format-guard.ts';
import { unmappedWarnings, unusedOptionWarnings } from './guard/unmapped.ts';
import { UnreadGuard } from './guard/unread-guard.ts';
import { openValues, SNIFFED_CHARACTERS } from './open-values.ts';
import { SplitterSource } from './splitter-source.ts';
import { openWatchingScale } from './watch-scale.ts';

export const DETECTED_FROM = 20;
const MOST_HEAD_CHARACTERS = 16_000_000;
/** Long enough for advice that names every column. */
const LONGEST_IN_WARNING = 1000;

/** The head is held parsed, so large records end it early. One with no text is of unknown size. */
function isEnough(head: Scanned[], least: number): boolean {
  const sizes = head.map((item) => ('value' in item ? item.text.length || Infinity : 0));
  return head.length >= least || sizes.reduce((a, b) => a + b, 0) > MOST_HEAD_CHARACTERS;
}

export async function readHead(
  batches: AsyncGenerator<Scanned[]>,
  least = DETECTED_FROM,
): Promise<Scanned[]> {
  let head: Scanned[] = [];
  while (!isEnough(head, least)) {
    const next = await batches.next();
    if (next.done) break;
    head = head.concat(next.value);
  }
  return head;
}

/** Cuts a source into the records to store, each with its task, in bounded memory. */
export async function* splitSource(source: ByteSource, options: ReadOptions): Split {
  const { name: file, follow } = source;
  const opened = await openValues(source, options);
  const values = opened.pass(follow);
  const batches = values.batches();
  try {
    // A pause may come early, so the format of a followed source is told in a pass of its own.
    const head = await readHead(follow ? opened.pass().batches() : batches);
    if (head.length === 0) throw new UserError('reading.empty', { file });
    const tentative =
      follow !== undefined &&
      (!isEnough(head, DETECTED_FROM) ||
        (await headOf(source, SNIFFED_CHARACTERS)).length < SNIFFED_CHARACTERS);
    const objects = head
      .flatMap((item) => ('value' in item ? [item.value] : []))
      .slice(0, DETECTED_FROM);
    const format = opened.format ?? detectFormat(objects);
    const asSeen = new SplitterSource(source, opened, options);
    const splitter = openWatchingScale(format, asSeen);
    const guard = format === inquest ? new UnreadGuard(options) : undefined;
    const formatGuard = guard ? undefined : new FormatGuard(format, options);

    const emptyBatch = (): SplitBatch => ({ format: format.name, records: [], rejected: [] });
    const hasContent = () => batch.records.length + batch.rejected.length > 0;
    let batch = emptyBatch();
    const skipped = new Map<string, number>();
    let skips = 0;
    const output: SplitOutput = {
      record: (record) => batch.records.push(record),
      skip(type) {
        skips++;
        countSkipped(skipped, type);
      },
      reject: ({ line, text }, reason) =>
        batch.rejected.push({ file, line, reason, excerpt: excerptOf(text, EXCERPT_LENGTH) }),
    };

    function settle(paused: boolean): SourceReading {
      const settled = finish(splitter, output, paused);
      const passed = values.finish?.();
      if (passed?.remarks) skipped.set('comment', passed.remarks);
      return {
        format: format.name,
        options: { ...withoutAbsent(passed?.options ?? {}), ...options, ...settled.options },
        warnings: [
          ...((guard ?? formatGuard)?.warnings() ?? []),
          ...unmappedWarnings(format, objects, options),
          ...unusedOptionWarnings(format, options),
          ...opened.warnings(),
          ...(passed?.warnings ?? []),
          ...(settled.warnings ?? []),
        ].map((warning) => shortened(warning, LONGEST_IN_WARNING)),
        skipped: Object.fromEntries(skipped),
      };
    }

    for (let items = follow ? [] : head; ;) {
      for (const item of items) {
        if ('value' in item) {
          if (follow) asSeen.checkRereads(item);
          guard?.add(item);
          const [recordsBefore, skipsBefore] = [batch.records.length, skips];
          const pending = splitter.split(item, output);
          if (pending) await pending;
          // What was rejected is reported anyway, and what is buffered is stored later.
          if (batch.records.length > recordsBefore || skips > skipsBefore)
            formatGuard?.add(item, batch.records.slice(recordsBefore));
        } else batch.rejected.push({ file, ...item });
      }
      if (items === PAUSED) batch.pause = { reading: settle(true), tentative };
      if (hasContent() || batch.pause) yield batch;
      batch = emptyBatch();
      const next = await batches.next();
      if (next.done) break;
      items = next.value;
    }
    const reading = settle(false);
    if (hasContent()) yield batch;
    return reading;
  } finally {
    // Closes the file when the caller stops early.
    await batches.return(undefined);
  }
}

/** At a pause, what the source lacks may yet come, so it is only warned of. */
function finish(splitter: Splitter, output: SplitOutput, paused: boolean) {
  try {
    return splitter.finish?.(output) ?? {};
  } catch (error) {
    if (paused && error instanceof UserError) return { warnings: [error.reason] };
    throw error;
  }
}
