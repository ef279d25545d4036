import { isJsonObject } from '../../shared/base/json.ts';
import type { Format, FormatSource, SplitOutput, Splitter } from '../common/format.ts';
import { ResentMessages } from '../common/messages/resent.ts';
import { inquest } from '../formats/inquest/inquest.ts';
import type { SourceRecord } from '../read/source.ts';
import { parseStored } from '../read/json/parse.ts';
import { FoundScale } from '../common/confidence/found-scale.ts';

/** The last two are 信 and 把握 as Python's JSON writes them. */
const MAY_HOLD_FIGURES =
  /confidence|certainty|alternatives|alternative.?answers|predictions|置信|[可确]信度|信心|把握|备选|\\u4fe1|\\u63e1/i;
const MOST_BUFFERED_CHARACTERS = 4_000_000;

/**
 * Opens a format's splitter so that it also settles the scale. Only a format knows which text is a
 * step's own, so the tasks that may hold a figure are assembled on trial, a few at a time.
 */
export function openWatchingScale(format: Format, source: FormatSource): Splitter {
  const splitter = format.open(source);
  // Our own format reads each event as it splits, and settles its scale there.
  if (source.options.scale || format.name === inquest.name) return splitter;
  const found = new FoundScale(source.options);
  const origin = { file: source.baseName, format: format.name, options: found.options };
  const readsScores = Boolean(source.options.scores?.length);
  /** They stay past a pause, since a task may have other figures in parts than as a whole. */
  const buffered = new Map<string, { records: SourceRecord[]; figures?: number[] }>();
  let characters = 0;

  function figuresIn(records: SourceRecord[]): number[] {
    if (!readsScores && !records.some(({ text }) => MAY_HOLD_FIGURES.test(text))) return [];
    const resent = new ResentMessages();
    format.assemble(
      records.flatMap(({ text, line }, key) => {
        const value = parseStored(text);
        if (!isJsonObject(value)) return [];
        format.condense?.(value, resent);
        return [{ key, line, value, ...origin }];
      }),
    );
    return found.take();
  }

  const bufferedFigures = () =>
    [...buffered.values()].flatMap((task) => (task.figures ??= figuresIn(task.records)));

  const watching = (output: SplitOutput): SplitOutput => ({
    ...output,
    record(record) {
      output.record(record);
      const records = buffered.get(record.taskId)?.records ?? [];
      records.push(record);
      buffered.set(record.taskId, { records });
      characters += record.text.length;
      if (characters <= MOST_BUFFERED_CHARACTERS) return;
      found.count(bufferedFigures());
      buffered.clear();
      characters = 0;
    },
  });

  return {
    split: (value, output) => splitter.split(value, watching(output)),
    finish(output) {
      const { options, warnings = [] } = splitter.finish?.(watching(output)) ?? {};
      const { scale, warnings: open } = found.settle(options?.scale, bufferedFigures());
      return { options: { ...options, ...(scale && { scale }) }, warnings: warnings.concat(open) };
    },
  };
}
