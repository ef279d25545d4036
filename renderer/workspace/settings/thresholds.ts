import type { Settings } from '../../../shared/model/settings/settings.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';

export const THRESHOLDS = ['rise', 'low', 'high'] as const;
export type Threshold = (typeof THRESHOLDS)[number];

/** As typed: percentages, where the settings hold shares. */
export type TypedThresholds = Record<Threshold, string>;

export function typedThresholds(settings: Settings): TypedThresholds {
  const typed = (share: number) => String(Number((share * 100).toFixed(6)));
  return { rise: typed(settings.rise), low: typed(settings.low), high: typed(settings.high) };
}

function shareOf(typed: string): number {
  const digits = /^(\d+(?:[.,]\d*)?|[.,]\d+)\s*%?$/.exec(typed.normalize('NFKC').trim())?.[1];
  // Dividing by 100 would turn 57.7 into 0.5770000000000001.
  return digits === undefined ? NaN : Number(`${digits.replace(',', '.')}e-2`);
}

export function readThresholds(typed: TypedThresholds) {
  const shares = { rise: shareOf(typed.rise), low: shareOf(typed.low), high: shareOf(typed.high) };
  const problems: Partial<Record<Threshold, MessageKey>> = {};
  if (!(shares.rise > 0 && shares.rise <= 1)) problems.rise = 'settings.bad-rise';
  if (!(shares.low <= 1)) problems.low = 'settings.bad-percentage';
  if (!(shares.high <= 1)) problems.high = 'settings.bad-percentage';
  if (!problems.low && shares.low >= shares.high) problems.low = 'settings.bad-order';
  return { shares, problems };
}
