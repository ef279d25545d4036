import { formatDuration, joinSentences } from '../../i18n/figures.ts';
import { formatRate } from '../../i18n/rates.ts';
import type { Words } from '../../i18n/words.ts';
import type { Repeats, SuiteRow } from './repeats.ts';
import type { Effort, RunFigures } from './run-figures.ts';
import type { Comparison, Consistency } from './consistency.ts';

/** The highest k that at least half of the items with repeats reach, so that one much-run item cannot set it. */
function leadingK({ passAll }: RunFigures): number {
  const repeated = passAll[1]?.items ?? 0;
  return passAll.findLastIndex(({ items }) => items * 2 >= repeated) + 1;
}

export function suiteName(words: Words, suite: string | null): string {
  return suite ?? words.text('suites.unnamed');
}

export function repeatsHeadline(words: Words, repeats: Repeats): string {
  const { mergedTasks: count, suites } = repeats;
  if (count === 0) return describeRuns(words, repeats);
  const merged = words.text('repeats.merged', { count });
  return suites.length === 0
    ? merged
    : joinSentences(words, [describeRuns(words, repeats), merged]);
}

/** With several suites it gives no figure, since none should pool them. */
function describeRuns(words: Words, repeats: Repeats): string {
  const { tasks, suites } = repeats;
  if (suites.length === 0) return words.text('repeats.headline-none', { tasks });
  if (suites.length > 1) return words.text('suites.headline', { count: suites.length });
  return describeConsistency(words, repeats);
}

export function describeSuite(words: Words, row: SuiteRow): string {
  const sentence = describeConsistency(words, row);
  return words.text('suites.sentence', { suite: suiteName(words, row.suite), sentence });
}

function describeConsistency(words: Words, { overall }: Consistency): string {
  const { passAll, passAny, flips } = overall;
  const k = leadingK(overall);
  if (k === 0)
    return flips.of > 0
      ? words.text('repeats.headline-flips', { count: flips.count, of: flips.of })
      : words.text('repeats.headline-unlabelled');
  const once = formatRate(words, passAll[0]!.value);
  if (k === 1) return words.text('repeats.headline-once', { once });
  return words.text('repeats.headline', {
    once,
    k,
    items: passAll[k - 1]!.items,
    always: formatRate(words, passAll[k - 1]!.value),
    ever: formatRate(words, passAny[k - 1]!.value),
  });
}

export function comparisonVerdict({ gap }: Comparison) {
  if (!gap) return 'unpaired';
  return !gap.clear ? 'unclear' : gap.difference > 0 ? 'better' : 'worse';
}

export function describeComparison(words: Words, comparison: Comparison) {
  const { first, second, items, gap } = comparison;
  const points = (share: number) => words.text('repeats.points', { points: share * 100 });
  return {
    verdict: words.text(`repeats.compare-${comparisonVerdict(comparison)}`, { first, second }),
    detail:
      gap &&
      words.text('repeats.compare-detail', {
        items,
        difference: points(gap.difference),
        low: points(gap.low),
        high: points(gap.high),
      }),
  };
}

export function formatEffort(words: Words, effort: Effort, amount: number | null): string {
  if (amount === null) return words.text('repeats.unrecorded');
  if (effort === 'time') return formatDuration(words, amount);
  return words.text(amount < 100 ? 'repeats.small-amount' : 'repeats.amount', { amount });
}

/** One row for each version, or one for all the runs when none has a version. */
export function versionRows(words: Words, { versions, overall }: Consistency) {
  const rows: (RunFigures & { version?: string | null })[] =
    versions.length > 0 ? versions : [overall];
  return rows.map((row) => ({
    ...row,
    name:
      row.version ?? words.text(row.version === null ? 'repeats.no-version' : 'repeats.all-runs'),
  }));
}

/** The k at which versions are set side by side: one that all of them with repeats reach. */
export function sharedK(rows: readonly RunFigures[]): number | undefined {
  const reached = rows.map(leadingK).filter((k) => k > 1);
  return reached.sort((a, b) => a - b)[0];
}
