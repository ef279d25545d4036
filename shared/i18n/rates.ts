import type { Rate } from '../base/statistics/rate.ts';
import type { Words } from './words.ts';

/** To one decimal, except that a share which is not nothing, or not all, never reads as if it were. */
export function formatRate(words: Words, share: number): string {
  if (share > 0 && share < 0.0005) return words.text('rate.tiny');
  return share < 1 && share >= 0.9995
    ? words.text('rate.nearly-all')
    : words.text('rate.percent', { share });
}

export function formatInterval(words: Words, low: number, high: number): string {
  const scale = high - low < 0.03 ? 10 : 1;
  const outward = (share: number, round: (value: number) => number) =>
    round(Number((share * 100 * scale).toFixed(6))) / scale;
  return words.text('rate.interval', {
    low: outward(low, Math.floor),
    high: outward(high, Math.ceil),
  });
}

/** For text with no room for two lines, such as a terminal's. */
export function describeRate(words: Words, { count, of, rate, low, high }: Rate): string {
  if (rate === null) return words.text('rate.none');
  return words.text('rate.whole', {
    rate: formatRate(words, rate),
    count,
    of,
    interval: formatInterval(words, low!, high!),
  });
}
