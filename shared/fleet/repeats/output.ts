import type { Table } from '../../base/csv.ts';
import type { Estimate } from '../../base/statistics/over-items.ts';
import { comparisonVerdict } from './describe.ts';
import type { Repeats } from './repeats.ts';
import { EFFORTS, type RunFigures } from './run-figures.ts';
import type { Consistency } from './consistency.ts';

const EFFORT_KEYS = { steps: 'steps', tokens: 'tokens', cost: 'cost', time: 'milliseconds' };

function figuresJson({
  items,
  runs,
  labelled,
  passAll,
  passAny,
  flips,
  mixed,
  effort,
}: RunFigures) {
  const intervals = (estimates: Estimate[]) => estimates.map(({ low, high }) => [low, high]);
  return {
    items,
    runs,
    labelled_runs: labelled,
    pass_all: passAll.map(({ value }) => value),
    pass_any: passAny.map(({ value }) => value),
    pass_all_intervals: intervals(passAll),
    pass_any_intervals: intervals(passAny),
    items_at_k: passAll.map((estimate) => estimate.items),
    flips,
    mixed,
    ...Object.fromEntries(EFFORTS.map((name) => [EFFORT_KEYS[name], effort[name]])),
  };
}

function records({ columns, rows }: Table) {
  return rows.map((row) => Object.fromEntries(columns.map((key, index) => [key, row[index]])));
}

function consistencyJson(repeats: Consistency) {
  return {
    overall: figuresJson(repeats.overall),
    versions: repeats.versions.map((row) => ({ version: row.version, ...figuresJson(row) })),
    comparisons: repeats.comparisons.map((comparison) => {
      const { gap, ...counts } = comparison;
      const { difference = null, low = null, high = null } = gap ?? {};
      return { ...counts, difference, low, high, verdict: comparisonVerdict(comparison) };
    }),
  };
}

export function repeatsJson(repeats: Repeats) {
  return {
    ...consistencyJson(repeats),
    merged_tasks: repeats.mergedTasks,
    suites: repeats.suites.map((row) => ({ suite: row.suite, ...consistencyJson(row) })),
    items: records(itemsTable(repeats)),
    probe_types: repeats.probeTypes,
    probes: records(probesTable(repeats)),
    unasserted_writes: records(writesTable(repeats)),
  };
}

/** A row for each k, of all runs and then of each version; with several suites, of each suite too. */
export function passTable({ overall, versions, suites }: Repeats): Table {
  const spread = (estimate?: Estimate) => [estimate?.value, estimate?.low, estimate?.high];
  const rows = (
    scope: string,
    version: string | null,
    figures: RunFigures,
    suite: string | null = null,
  ) =>
    Array.from({ length: Math.max(1, figures.passAll.length) }, (_, index) => [
      scope,
      version,
      figures.items,
      figures.runs,
      index + 1,
      figures.passAll[index]?.items ?? 0,
      ...spread(figures.passAll[index]),
      ...spread(figures.passAny[index]),
      figures.flips.count,
      figures.flips.of,
      ...EFFORTS.map((name) => figures.effort[name].median),
      suite,
    ]);
  return {
    columns: [
      ...['scope', 'version', 'items', 'runs', 'k', 'items_at_k'],
      ...['pass_all', 'pass_any'].flatMap((key) => [key, `${key}_low`, `${key}_high`]),
      ...['flips_count', 'flips_of'],
      ...EFFORTS.map((name) => `median_${EFFORT_KEYS[name]}`),
      'suite',
    ],
    rows: [
      ...rows('overall', null, overall),
      ...versions.flatMap((row) => rows('version', row.version, row)),
      ...(suites.length > 1 ? suites : []).flatMap((its) => [
        ...rows('suite', null, its.overall, its.suite),
        ...its.versions.flatMap((row) => rows('suite-version', row.version, row, its.suite)),
      ]),
    ],
  };
}

export function itemsTable({ items }: Repeats): Table {
  return {
    columns: [
      'item_id',
      'runs',
      'labelled_runs',
      'passed',
      'answered_runs',
      'distinct_answers',
      'suite',
    ],
    rows: items.map((item) => [
      item.id,
      item.runs,
      item.labelled,
      item.passed,
      item.answered,
      item.answers,
      item.suite,
    ]),
  };
}

export function probesTable({ probes }: Repeats): Table {
  return {
    columns: [
      'task_id',
      'type',
      'version',
      'verdict',
      'reason',
      'baseline_task_id',
      'answer',
      'baseline_answer',
    ],
    rows: probes.map((probe) => [
      probe.task.id,
      probe.type,
      probe.version,
      probe.verdict,
      probe.reason,
      probe.baseline?.id ?? null,
      probe.answer,
      probe.baselineAnswer,
    ]),
  };
}

export function writesTable({ unassertedWrites }: Repeats): Table {
  return {
    columns: ['resource', 'step', 'agent', 'tasks'],
    rows: unassertedWrites.map(({ resource, step, agent, tasks }) => [
      resource,
      step,
      agent,
      tasks,
    ]),
  };
}
