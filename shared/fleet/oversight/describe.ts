import { RISK_TIERS } from '../../model/events/event.ts';
import type { Rate } from '../../base/statistics/rate.ts';
import { formatDuration, formatTime } from '../../i18n/figures.ts';
import { formatInterval, formatRate } from '../../i18n/rates.ts';
import { shownName } from '../../i18n/step-names.ts';
import type { Words } from '../../i18n/words.ts';
import type { OversightFigure } from './drill-down.ts';
import type { Grouping } from './groups.ts';
import type { Oversight, ReviewGroup } from './oversight.ts';
import type { ReviewFigures } from './review-counter.ts';

/** The rates of a group, in the order shown, each with its JSON key and its drill-down's measure. */
export const REVIEW_RATES = [
  { field: 'overturned', key: 'overturned', label: 'overturned', measure: 'overturned' },
  { field: 'agreement', key: 'agreement', label: 'agreement', measure: 'agreement' },
  { field: 'rubberStamps', key: 'rubber_stamps', label: 'rubber-stamp', measure: 'rubber-stamp' },
  { field: 'timeouts', key: 'timeouts', label: 'timeout', measure: 'timeout' },
  { field: 'skipped', key: 'skipped_gates', label: 'skipped', measure: 'skipped' },
  { field: 'missed', key: 'approved_but_wrong', label: 'missed', measure: 'missed' },
] as const;

/** Something that an auditor should act on. */
export interface Notice {
  kind: 'ungated' | 'idle' | 'run';
  subject: string;
  text: string;
  figure: OversightFigure;
}

function rateValues(words: Words, { count, of, rate, low, high }: Rate) {
  return {
    count,
    of,
    rate: formatRate(words, rate!),
    interval: formatInterval(words, low!, high!),
  };
}

export function oversightHeadline(words: Words, { overall, tasks }: Oversight): string {
  if (overall.reviews === 0) return words.text('oversight.headline-none', { tasks });
  return overall.overturned.rate === null
    ? words.text('oversight.headline-no-verdict', { reviews: overall.reviews })
    : words.text('oversight.headline', rateValues(words, overall.overturned));
}

export function groupName(words: Words, by: Grouping, { name, gate }: ReviewGroup): string {
  if (gate !== null)
    return words.text('oversight.gate-on', {
      gate: shownName(words, gate),
      step: shownName(words, name!),
    });
  if ((by === 'step' || by === 'gate') && name !== null) return shownName(words, name);
  const tier = by === 'tier' && RISK_TIERS.find((each) => each === name);
  return tier ? words.text(`tier.${tier}`) : (name ?? words.text('oversight.unrecorded'));
}

export function reviewTime(words: Words, { medianMinutes }: ReviewFigures): string | null {
  return medianMinutes === null ? null : formatDuration(words, Math.round(medianMinutes * 60_000));
}

export function withAgent(words: Words, step: string, agent: string | null): string {
  return agent === null ? step : words.text('oversight.step-of-agent', { step, agent });
}

/** The worst of each kind comes first, then the second worst of each, and so on. */
export function noticesOf(words: Words, { ungated, idleGates, stampRuns }: Oversight): Notice[] {
  const kinds: Notice[][] = [
    ungated.map(({ key, name, agent, wrong }) => ({
      kind: 'ungated',
      subject: name,
      text: words.text('oversight.ungated', {
        step: withAgent(words, name, agent),
        ...rateValues(words, wrong),
      }),
      figure: { of: 'ungated', key },
    })),
    idleGates.map(
      ({ by, key, name, agent, gate, overturned: { of, high }, rubberStamps, missed }) => ({
        kind: 'idle',
        subject: gate ?? name!,
        text: [
          words.text(gate === null ? 'oversight.idle' : 'oversight.idle-named', {
            gate: shownName(words, gate ?? ''),
            step: withAgent(words, name!, agent),
            of,
            high: formatRate(words, high!),
          }),
          rubberStamps.count > 0 &&
            words.text('oversight.idle-stamped', { count: rubberStamps.count }),
          missed.count > 0 && words.text('oversight.idle-missed', { count: missed.count }),
        ]
          .filter(Boolean)
          .join(words.text('figure.sentence-gap')),
        figure: { of: 'reviews', measure: 'reviews', group: { by, key } },
      }),
    ),
    stampRuns.map(({ reviewer, length, from, to }) => ({
      kind: 'run',
      subject: reviewer,
      text: words.text('oversight.run', {
        reviewer,
        length,
        from: formatTime(words, from, 'short'),
        to: formatTime(words, to, 'short'),
      }),
      figure: { of: 'stamp-run', reviewer, from },
    })),
  ];
  return kinds
    .flatMap((notices) => notices.map((notice, rank) => ({ notice, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ notice }) => notice);
}
