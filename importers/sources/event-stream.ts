import { DOCUMENT_SHAPES } from '../formats/registry.ts';
import type { ByteSource } from '../read/source.ts';
import { SourceText } from '../read/text/decode.ts';
import { PAUSE, type ValuePass } from '../read/values.ts';
import { SourceValues } from './json-values.ts';

const OPENS = /^\s*(?:data|event|id|retry)?:/;
/** Dify and ADK stream whole events. A model's stream of fragments is no log that we read. */
const KNOWN_EVENT = /^[ \t]*data: ?\{.*"(?:workflow_run_id|invocation_id|invocationId)"/m;
/** All but the data goes, and the lines keep their numbers. */
const FRAMING = /(?<=^|\n)[ \t]{0,20}(?:data: ?(?:\[DONE\])?|(?:event|id|retry)?:[^\n]*)/g;
const LONGEST_FRAMING = 4096;

/** Whether a text opens as server-sent events, as `curl` saves them. */
export function isEventStream(start: string): boolean {
  return OPENS.test(start) && KNOWN_EVENT.test(start);
}

async function* dataOf(text: SourceText): AsyncGenerator<Uint8Array> {
  /** The start of an unfinished line. Once a long one has been passed on, a character stands for it. */
  let buffered = '';
  let passed = false;
  const unframed = (lines: string) => Buffer.from(lines.replace(FRAMING, '').slice(Number(passed)));
  for await (const piece of text.pieces()) {
    buffered += piece;
    const lineStart = buffered.lastIndexOf('\n') + 1;
    const isLong = buffered.length - lineStart > LONGEST_FRAMING;
    if (isLong || lineStart > 0) {
      yield unframed(isLong ? buffered : buffered.slice(0, lineStart));
      buffered = isLong ? '.' : buffered.slice(lineStart);
      passed = isLong;
    }
    if (piece === '') yield PAUSE;
  }
  yield unframed(buffered);
}

export function eventStreamValues(source: ByteSource, encoding?: string): ValuePass {
  const text = new SourceText(source, encoding);
  const values = new SourceValues(
    { name: source.name, open: () => dataOf(text) },
    DOCUMENT_SHAPES,
    'utf-8',
  );
  return {
    batches: () => values.batches(),
    finish() {
      const { warnings, remarks } = values.finish();
      const options = { encoding: text.encoding };
      return { options, remarks, warnings: [...text.warnings(), ...warnings] };
    },
  };
}
