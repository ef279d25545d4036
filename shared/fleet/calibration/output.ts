import { type Table, withColumns } from '../../base/csv.ts';
import { isoTime } from '../../model/events/time.ts';
import { type Calibration, type Group, type Grouping, GROUPINGS } from './calibration.ts';
import type { Score } from './score.ts';
import { LABEL_SOURCES, type Selection } from './selection.ts';

function scoreJson({ accuracy, meanConfidence, brier, ece, independent, reading }: Score) {
  return {
    n: accuracy.of,
    accuracy: accuracy.rate,
    mean_confidence: meanConfidence,
    brier,
    ece,
    right: accuracy.count,
    accuracy_low: accuracy.low,
    accuracy_high: accuracy.high,
    independent_tasks: independent,
    reading,
  };
}

function sliceJson({ slice: { atLeast, below, since, until, ...named } }: Group) {
  if (atLeast !== undefined) return { from: atLeast / 100, to: Math.min(1, below! / 100) };
  return since === undefined ? named : { since: isoTime(since), until: isoTime(until!) };
}

export function calibrationJson({
  overall,
  stated,
  labels,
  groups,
  fit,
  drift,
  thresholds,
}: Calibration) {
  const listed = (grouping: Grouping) =>
    groups[grouping].map((group) => ({ ...sliceJson(group), ...scoreJson(group) }));
  return {
    overall: scoreJson(overall),
    steps_with_confidence: stated,
    labels,
    bins: listed('bin'),
    isotonic: fit.map(({ from, to, steps, right }) => ({
      from,
      to,
      n: steps,
      accuracy: right / steps,
    })),
    by_step: listed('step'),
    by_agent: listed('agent'),
    by_version: listed('version'),
    by_period: listed('period'),
    drift: drift && {
      split: isoTime(drift.split),
      earlier_gap: drift.earlier,
      later_gap: drift.later,
      clear: drift.clear,
    },
    thresholds:
      overall.accuracy.of === 0
        ? []
        : thresholds.map(({ reviewed, letThrough }, percent) => ({
            threshold: percent / 100,
            reviewed,
            errors_let_through: letThrough,
          })),
  };
}

/** The overall row, then one for each group. A period is named by its ISO 8601 interval. */
export function calibrationTable(
  { overall, groups }: Calibration,
  groupings: readonly Grouping[] = GROUPINGS,
): Table {
  const row = (by: string, name: string | null, score: Score) => [
    by,
    name,
    ...Object.values(scoreJson(score)),
  ];
  const nameOf = (by: Grouping, group: Group) =>
    by === 'bin' || by === 'period'
      ? Object.values(sliceJson(group)).join(by === 'bin' ? ' to ' : '/')
      : (group.slice[by] ?? null);
  return {
    columns: ['by', 'group', ...Object.keys(scoreJson(overall))],
    rows: [
      row('overall', null, overall),
      ...groupings.flatMap((by) => groups[by].map((group) => row(by, nameOf(by, group), group))),
    ],
  };
}

export function thresholdTable({ overall: { accuracy }, thresholds }: Calibration): Table {
  return {
    columns: ['threshold', 'reviewed', 'n', 'errors_let_through', 'errors'],
    rows: thresholds.map(({ reviewed, letThrough }, percent) => [
      percent / 100,
      reviewed,
      accuracy.of,
      letThrough,
      accuracy.of - accuracy.count,
    ]),
  };
}

/** Calibration's own filters: the labels that count, and the steps that it is narrowed to. */
export function withSelection(table: Table, { labels, ...steps }: Selection): Table {
  const narrowing = JSON.stringify(steps);
  return withColumns(table, {
    filter_labels: LABEL_SOURCES.filter((source) => labels?.includes(source) ?? true).join(' '),
    filter_steps: narrowing === '{}' ? null : narrowing,
  });
}
