import { ensure } from '../base/maps.ts';
import type { Words } from './words.ts';

export function formatPercent(words: Words, share: number): string {
  return words.text('figure.percent', { share });
}

export function formatList(words: Words, items: readonly (string | number)[]): string {
  return items.join(words.text('figure.list-separator'));
}

/** Chinese puts no space after a full stop. */
export function joinSentences(words: Words, sentences: readonly string[]): string {
  return sentences.join(words.text('figure.sentence-gap'));
}

const TIME_STYLES = {
  clock: { hour: '2-digit', minute: '2-digit', second: '2-digit' },
  'dated-clock': {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
  },
  short: { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' },
  dated: { day: 'numeric', month: 'short', year: 'numeric', hour: '2-digit', minute: '2-digit' },
  full: {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
    timeZoneName: 'short',
  },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

const timeFormats = new Map<string, Intl.DateTimeFormat>();

/** In UTC, so that two people reading one incident see the same times. */
export function formatTime(words: Words, ms: number, style: keyof typeof TIME_STYLES): string {
  const locale = words.text('figure.locale');
  return ensure(
    timeFormats,
    `${locale} ${style}`,
    () =>
      new Intl.DateTimeFormat(locale, { ...TIME_STYLES[style], timeZone: 'UTC', hourCycle: 'h23' }),
  ).format(ms);
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

export function formatDuration(words: Words, ms: number): string {
  const [unit, length] = UNITS.find(([, size]) => ms >= size) ?? ['millisecond', 1];
  const count = ms / length;
  const text = new Intl.NumberFormat(words.text('figure.locale'), {
    style: 'unit',
    unit,
    unitDisplay: length >= 3_600_000 ? 'long' : 'short',
    maximumFractionDigits: count < 10 ? 1 : 0,
  }).format(count);
  return text.replace(/(\d)(\p{Script=Han})/u, '$1 $2');
}
