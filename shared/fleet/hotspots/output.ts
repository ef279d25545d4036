import { isoTime } from '../../model/events/time.ts';
import type { Cell, Table } from '../../base/csv.ts';
import { comparisonCells, comparisonJson, rateCells } from './counts/cells.ts';
import type { StepKey } from './counts/groups.ts';
import type { Hotspots } from './hotspots.ts';
import type { Figures } from './counts/laundering-counter.ts';
import { toolHotspotsJson } from './tools/output.ts';

function figuresJson(figures: Figures, { periods, split }: Hotspots) {
  const { flagged } = figures;
  return {
    findings: flagged.count,
    steps: figures.steps,
    assessable: flagged.of,
    flagged,
    rate_at_least: figures.atLeast,
    median_rise: figures.rise,
    reasons: Object.fromEntries(figures.reasons.map(({ reason, count }) => [reason, count])),
    committed: figures.committed,
    wrong_flagged: figures.wrongFlagged,
    wrong_unflagged: figures.wrongUnflagged,
    trend: figures.trend.flatMap((rate, period) =>
      rate && periods ? [{ start: isoTime(periods.start + period * periods.length), ...rate }] : [],
    ),
    comparison: comparisonJson(split, figures),
  };
}

export function hotspotsJson(view: Hotspots) {
  const { split } = view;
  return {
    by: view.by,
    tasks: view.facets.tasks,
    compared: split && ('at' in split ? { at: isoTime(split.at) } : split),
    overall: figuresJson(view.overall, view),
    hotspots: view.hotspots.map((row) => ({ ...row.key, ...figuresJson(row, view) })),
    coverage: view.coverage.map(({ key, steps, stated, flagged, sight }) => ({
      ...key,
      steps,
      assessable: flagged.of,
      stated,
      sight,
    })),
    ...toolHotspotsJson(view),
  };
}

function keyCells({ name, agent, source }: StepKey): Record<string, Cell> {
  return { name, agent, source };
}

/** `model` gives the columns, so that a table with no rows still has them. */
function tableOf<Row>(
  rows: readonly Row[],
  model: Row,
  cells: (row: Row) => Record<string, Cell>,
): Table {
  return { columns: Object.keys(cells(model)), rows: rows.map((row) => Object.values(cells(row))) };
}

const wholeFleet = ({ overall }: Hotspots) => ({ ...overall, key: { name: '' }, exempt: false });

export function hotspotsTable(view: Hotspots): Table {
  return tableOf(view.hotspots, wholeFleet(view), (row) => ({
    ...keyCells(row.key),
    findings: row.flagged.count,
    steps: row.steps,
    assessable: row.flagged.of,
    rate: row.flagged.rate,
    low: row.flagged.low,
    high: row.flagged.high,
    rate_at_least: row.atLeast,
    median_rise: row.rise,
    reasons: row.reasons.map(({ reason, count }) => `${reason}:${count}`).join(' '),
    committed: row.committed,
    ...rateCells('wrong_flagged', row.wrongFlagged),
    ...rateCells('wrong_unflagged', row.wrongUnflagged),
  }));
}

export function comparisonTable(view: Hotspots): Table {
  return tableOf(view.hotspots, wholeFleet(view), (row) => ({
    ...keyCells(row.key),
    ...comparisonCells(view.split, row),
  }));
}

export function coverageTable(view: Hotspots): Table {
  return tableOf(view.coverage, { ...wholeFleet(view), sight: 'full' }, (row) => ({
    ...keyCells(row.key),
    steps: row.steps,
    assessable: row.flagged.of,
    ...rateCells('stated', row.stated),
    sight: row.sight,
  }));
}
