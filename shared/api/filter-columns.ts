import { type Table, withColumns } from '../base/csv.ts';
import { isoTime } from '../model/events/time.ts';
import type { TaskFilter } from '../task/search/filter.ts';
import type { EngineClient } from './commands/client.ts';

const timeCell = (ms: number | undefined) => (ms === undefined ? null : isoTime(ms));

/** A saved table must not pass for the whole workspace's. An empty cell is no condition. */
export async function withFilter(
  table: Table,
  { since, until, version, agent, importId, taskId }: TaskFilter,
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
