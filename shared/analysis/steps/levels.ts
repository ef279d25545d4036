import type { Settings } from '../../model/settings/settings.ts';

/** Real rises are often exactly 0.10, which plain floating point misses. */
export function difference(to: number, from: number): number {
  return Math.round((to - from) * 1e6) / 1e6;
}

export function levelOf(
  confidence: number | null | undefined,
  { low, high }: Pick<Settings, 'low' | 'high'>,
): Level {
  if (confidence === undefined || confidence === null) return 'unstated';
  if (difference(confidence, low) <= 0) return 'low';
  return difference(confidence, high) >= 0 ? 'high' : 'medium';
}

export type Level = 'low' | 'medium' | 'high' | 'unstated';
