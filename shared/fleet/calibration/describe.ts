import { DAY } from '../../model/events/time.ts';
import { formatTime, joinSentences } from '../../i18n/figures.ts';
import { shownName } from '../../i18n/step-names.ts';
import type { Words } from '../../i18n/words.ts';
import { type Calibration, worstBin } from './calibration.ts';
import type { Score } from './score.ts';
import type { Selection } from './selection.ts';

export function saysAndIs({ meanConfidence, accuracy }: Score) {
  return { says: meanConfidence!, right: accuracy.rate!, count: accuracy.count, n: accuracy.of };
}

export function describeCalibration(words: Words, calibration: Calibration): string {
  const { overall, groups } = calibration;
  if (overall.accuracy.of === 0) return words.text('calibration.nothing');
  const whole = words.text(`calibration.headline.${overall.reading}`, saysAndIs(overall));
  const bin = groups.bin.length > 1 && worstBin(calibration);
  return bin
    ? joinSentences(words, [whole, words.text('calibration.worst-bin', saysAndIs(bin))])
    : whole;
}

export function whyEmpty(words: Words, { labels, stated }: Calibration): string {
  return Object.values(labels).some(({ steps }) => steps > 0)
    ? words.text('calibration.switched-off')
    : words.text('calibration.empty-why', { stated });
}

export function describeDrift(words: Words, { drift, groups }: Calibration): string {
  if (!drift)
    return words.text(
      groups.period.length < 2 ? 'calibration.drift.no-times' : 'calibration.drift.too-few',
    );
  return words.text(drift.clear ? 'calibration.drift.clear' : 'calibration.drift.unclear', {
    earlier: formatGap(words, drift.earlier),
    later: formatGap(words, drift.later),
    split: formatStart(words, drift.split),
  });
}

export function formatGap(words: Words, gap: number): string {
  return words.text('calibration.points', { points: gap * 100 });
}

export function formatScore(words: Words, score: number): string {
  return words.text('calibration.score', { score });
}

export function formatStart(words: Words, ms: number, year = true): string {
  if (ms % DAY !== 0) return formatTime(words, ms, 'short');
  return new Date(ms).toLocaleDateString(words.text('figure.locale'), {
    day: 'numeric',
    month: 'short',
    year: year ? 'numeric' : undefined,
    timeZone: 'UTC',
  });
}

export function nameSlice(
  words: Words,
  { step, agent, version, since, atLeast, below }: Selection,
): string {
  if (atLeast !== undefined)
    return words.text(below! > 100 ? 'calibration.last-bin' : 'calibration.bin', {
      from: atLeast,
      below: below!,
    });
  if (since !== undefined)
    return words.text('calibration.period', { start: formatStart(words, since) });
  if (agent === null) return words.text('calibration.no-agent');
  if (version === null) return words.text('calibration.no-version');
  if (step !== undefined) return shownName(words, step);
  return agent ?? version ?? words.text('calibration.all');
}
