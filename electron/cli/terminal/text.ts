import { parseArgs, styleText } from 'node:util';
import { environmentLanguage, languageOf } from '../../../shared/i18n/language.ts';
import { terminalSafe } from '../../../shared/i18n/unsafe-text.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';

// Read ahead of the command line proper, whose own help and errors need the language.
const { lang } = parseArgs({ strict: false, options: { lang: { type: 'string' } } }).values;

export const askedLanguage = typeof lang === 'string' ? languageOf(lang) : undefined;

export const language =
  askedLanguage ??
  environmentLanguage(process.env, [new Intl.DateTimeFormat().resolvedOptions().locale]);

export { terminalSafe };

export const words = wordsFor(language, 'cli');

export type Style = Parameters<typeof styleText>[0];

/** For stdout: plain when that is not a terminal, or NO_COLOR is set. */
export function paint(style: Style, text: string): string {
  return styleText(style, terminalSafe(text), { stream: process.stdout });
}

const WIDEST = 100;

/** Indented lines, broken to fit a terminal. In a pipe a sentence stays on one line, for grep. */
export function paragraph(text: string, indent: number, style: Style = []): string {
  const { isTTY, columns } = process.stdout;
  const room = isTTY ? Math.min(columns || WIDEST, WIDEST) - indent : Infinity;
  const lines: string[] = [];
  for (const word of terminalSafe(text).split(' ')) {
    const last = lines.at(-1);
    if (last === undefined || last.length + word.length >= room) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines.map((line) => `${' '.repeat(indent)}${paint(style, line)}\n`).join('');
}

export function formatCount(count: number): string {
  return count.toLocaleString(words.text('figure.locale'));
}
