import { exactLowerBound, type Gap } from '../../base/statistics/rate.ts';
import { formatTime, joinSentences } from '../../i18n/figures.ts';
import { describeRate } from '../../i18n/rates.ts';
import type { Words } from '../../i18n/words.ts';
import { nameOf } from './counts/groups.ts';
import { changeOf, type Split } from './counts/split.ts';
import type { Hotspot, Hotspots } from './hotspots.ts';
import { toolSentences } from './tools/sentences.ts';

function worstOnSecondSide(hotspots: Hotspot[]): Hotspot | undefined {
  const atLeast = ({ sides }: Hotspot) => exactLowerBound(sides[1]) ?? 0;
  return hotspots
    .filter(({ sides }) => sides[1].count > 0)
    .sort((a, b) => atLeast(b) - atLeast(a))[0];
}

/** A hotspot that has since been mended, or has grown, says so at once. */
function launderingHeadline(words: Words, { hotspots, overall, split }: Hotspots): string {
  const [worst] = hotspots;
  if (worst) {
    const values = { name: nameOf(words, worst.key), rate: describeRate(words, worst.flagged) };
    if (!split || !worst.gap?.clear) return words.text('hotspots.headline', values);
    const change = changeOf(worst.gap);
    const next = change === 'lower' ? worstOnSecondSide(hotspots) : undefined;
    if (next && next !== worst)
      return words.text('hotspots.headline-mended', {
        mended: values.name,
        side:
          'at' in split
            ? words.text('hotspots.in-period', { time: formatTime(words, split.at, 'short') })
            : words.text('hotspots.in-version', {
                first: split.versions[0],
                second: split.versions[1],
              }),
        name: nameOf(words, next.key),
        rate: describeRate(words, next.sides[1]),
      });
    return 'at' in split
      ? words.text('hotspots.headline-since', {
          ...values,
          change,
          time: formatTime(words, split.at, 'short'),
        })
      : words.text('hotspots.headline-versions', {
          ...values,
          change,
          first: split.versions[0],
          second: split.versions[1],
        });
  }
  return overall.flagged.of === 0
    ? words.text('hotspots.headline-blind')
    : words.text('hotspots.headline-none', { of: overall.flagged.of, steps: overall.steps });
}

/** Leads with whatever the data can show. */
export function hotspotsHeadline(words: Words, view: Hotspots): string {
  const sentences = view.laundering === 'first' ? [] : toolSentences(words, view);
  if (sentences.length === 0) sentences.push(launderingHeadline(words, view));
  return joinSentences(words, [...sentences, ...whyNotCompared(words, view)]);
}

/** A sentence for each side of the comparison that has no task. */
export function whyNotCompared(words: Words, { split, emptySides }: Hotspots): string[] {
  if (!split) return [];
  return emptySides.map((side) =>
    'versions' in split
      ? words.text('hotspots.empty-version', { version: split.versions[side]! })
      : words.text(side === 0 ? 'hotspots.empty-before' : 'hotspots.empty-from', {
          time: formatTime(words, split.at, 'short'),
        }),
  );
}

/** What is left to say of laundering when other figures lead. */
export function launderingNote(words: Words, view: Hotspots): string | null {
  if (view.laundering === 'first' || toolSentences(words, view).length === 0) return null;
  return view.laundering === 'absent'
    ? words.text('tools.no-confidence')
    : launderingHeadline(words, view);
}

export function describeCommitted(words: Words, { committed, flagged }: Hotspot): string {
  if (committed === null) return words.text('rate.none');
  return words.text('hotspots.count-of', { count: committed, of: flagged.count });
}

export function sideName(words: Words, split: Split, side: number): string {
  if ('versions' in split) return split.versions[side]!;
  const time = formatTime(words, split.at, 'short');
  return words.text(side === 0 ? 'hotspots.before' : 'hotspots.from', { time });
}

export function describeChange(words: Words, gap: Gap | null): string {
  return words.text(`hotspots.change.${changeOf(gap)}`);
}

export function describeGap(words: Words, { difference, low, high }: Gap): string {
  return words.text('hotspots.gap', {
    difference: difference * 100,
    low: low * 100,
    high: high * 100,
  });
}
