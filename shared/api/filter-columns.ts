import { LABEL_SOURCES, type Selection } from '../fleet/calibration/selection.ts';
import type { EngineClient } from './commands/client.ts';
import { isoTime } from '../model/events/time.ts';
import type { FleetFilter } from '../fleet/facts/filter.ts';
import type { Cell, Table } from '../base/csv.ts';

/** At the end and on every row, so that a program that reads by name or by place is not upset. */
function withColumns({ columns, rows }: Table, added: Record<string, Cell>): Table {
  return {
    columns: [...columns, ...Object.keys(added)],
    rows: rows.map((row) => [...row, ...Object.values(added)]),
  };
}

const timeCell = (ms: number | undefined) => (ms === undefined ? null : isoTime(ms));

/** A saved table must not pass for the whole workspace's. An empty cell is no condition. */
export async function withFilter(
  table: Table,
  { since, until, version, agent, importId, taskId }: FleetFilter,
  engine: EngineClient,
): Promise<Table> {
  const imports = importId === undefined ? [] : await engine.call('imports.list', {});
  return withColumns(table, {
    filter_since: timeCell(since),
    filter_until: timeCell(until),
    filter_version: version,
    filter_agent: agent,
    filter_import: imports.find(({ id }) => id === importId)?.name ?? importId,
    filter_task: taskId,
  });
}

/** Calibration's own filters: the labels that count, and the steps that it is narrowed to. */
export function withSelection(table: Table, { labels, ...steps }: Selection): Table {
  const narrowing = JSON.stringify(steps);
  return withColumns(table, {
    filter_labels: LABEL_SOURCES.filter((source) => labels?.includes(source) ?? true).join(' '),
    filter_steps: narrowing === '{}' ? null : narrowing,
  });
}
