import type { Line } from '../../../task/explain/explanation.ts';
import type { MessageKey } from '../../../i18n/catalogue.ts';
import type { Words } from '../../../i18n/words.ts';
import { type Block, paragraph, type Text } from '../document.ts';
import { leftOutNote } from './context.ts';

export const MOST_LINES = 12;

export function textOf(words: Words, { says, detail, tone }: Line, style?: 'strong'): Text {
  const sentence = { text: words.say(says), tone, style };
  return detail
    ? [
        sentence,
        '\n',
        { text: typeof detail === 'string' ? detail : words.say(detail), style: 'muted' },
      ]
    : sentence;
}

/**
 * Of too many, the marked lines stay first, and all keep their order. Lines with numbers stand
 * beside them, and one without is then a remark on the rest.
 */
export function listOf(words: Words, lines: Line[], most = MOST_LINES, style?: 'strong'): Block[] {
  const kept = new Set(lines.toSorted((a, b) => Number(!a.tone) - Number(!b.tone)).slice(0, most));
  const shown = lines.filter((line) => kept.has(line));
  const note = leftOutNote(words, lines.length, shown.length);
  if (!style && shown.every(({ number }) => number === undefined))
    return [{ type: 'list', items: shown.map((line) => textOf(words, line)) }, ...note];

  const blocks: Block[] = [];
  for (const line of shown) {
    const [text, last, { number }] = [textOf(words, line, style), blocks.at(-1), line];
    if (number === undefined) blocks.push(paragraph(text));
    else if (last?.type === 'facts')
      last.facts.push([words.text('explain.step', { number }), text]);
    else blocks.push({ type: 'facts', facts: [[words.text('explain.step', { number }), text]] });
  }
  return [...blocks, ...note];
}

/** With no lines it says `ifNone`, or without that is left out. */
export function partOf(
  words: Words,
  title: MessageKey,
  lines: Line[],
  { most, ifNone }: { most?: number; ifNone?: MessageKey } = {},
): Block[] {
  if (lines.length === 0 && !ifNone) return [];
  const blocks =
    ifNone && lines.length === 0
      ? [paragraph({ text: words.text(ifNone), style: 'muted' })]
      : listOf(words, lines, most);
  return [{ type: 'part', title: words.text(title), blocks }];
}

export function boxOf(words: Words, title: MessageKey, blocks: Block[]): Block[] {
  return [{ type: 'part', title: words.text(title), boxed: true, blocks }];
}
