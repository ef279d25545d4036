import type { CheckedInputOf } from '../../../../../shared/api/commands/index.ts';
import type { TaskPage } from '../../../../../shared/api/commands/tasks.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { TaskFilter, TaskSort } from '../../../../../shared/task/search/filter.ts';
import { parseQuery } from '../../../../../shared/task/search/query.ts';
import { MOST_AGENTS } from '../../../../../shared/task/view/summarise.ts';
import type { TaskRow, TaskSummary } from '../../../../../shared/task/view/summary.ts';
import type { Comparer } from '../../derived/comparer.ts';
import type { Workspace } from '../database/workspace.ts';
import { comparerIn } from '../derived/comparer.ts';
import { readRun } from '../derived/run-calls.ts';
import { PUBLISHED } from '../derived/summaries.ts';
import { fieldEntry } from '../../derived/task-values.ts';
import { findTaskKey } from '../records/read-records.ts';
import { bestFirst } from './ranking.ts';
import { OUTCOME, searchSql } from './search-sql.ts';

const BY_ID = 'natural_id, task_id, namespace';
const WORST_FIRST = `severity DESC, ${BY_ID}`;
const ORDERS: Record<TaskSort, string> = {
  best: WORST_FIRST,
  worst: WORST_FIRST,
  newest: `start DESC NULLS LAST, ${BY_ID}`,
  oldest: `start NULLS LAST, ${BY_ID}`,
  largest: `events DESC, ${BY_ID}`,
  id: BY_ID,
};

/** Selects the keys of the tasks that the import `:importId` holds records of. */
export const TASKS_OF_IMPORT = `
  SELECT DISTINCT task FROM task_sources
  WHERE source IN (SELECT id FROM sources WHERE import_id = :importId)`;

const CONDITIONS: Record<Exclude<keyof TaskFilter, 'text'>, string> = {
  taskId: 'task_id = :taskId',
  inNamespace: 'namespace = :inNamespace',
  verdicts: 'verdict IN (SELECT value FROM json_each(:verdicts))',
  rules: `rules <> '[]' AND EXISTS (
    SELECT 1 FROM json_each(rules) WHERE value IN (SELECT value FROM json_each(:rules)))`,
  // A summary names only the first agents. The facts have them all, but are slower to read.
  agent: `(EXISTS (SELECT 1 FROM json_each(agents) WHERE value = :agent)
    OR json_array_length(agents) = ${MOST_AGENTS} AND EXISTS (
      SELECT 1 FROM fleet_facts JOIN fleet_shapes ON fleet_shapes.id = shape, json_each(steps)
      WHERE fleet_facts.task = summaries.task AND value ->> 0 = :agent))`,
  version: 'version = :version',
  outcomes: `${OUTCOME} IN (SELECT value FROM json_each(:outcomes))`,
  since: 'start >= :since',
  until: 'start < :until',
  field: 'task IN (SELECT task FROM task_values WHERE instr(field_values, :field))',
  confidence: `task IN (SELECT task FROM task_values
    WHERE EXISTS (SELECT 1 FROM json_each(confidences) WHERE value BETWEEN :from AND :to))`,
  importId: `task IN (${TASKS_OF_IMPORT})`,
  lowConfidence: 'low_steps > 0',
  warned: 'warnings > 0',
  dismissed: 'dismissed > 0',
  among: `task IN (
    SELECT named.key FROM json_each(:among) AS ref CROSS JOIN tasks AS named
    ON named.namespace = ref.value ->> 'namespace' AND named.task_id = ref.value ->> 'id')`,
};

/** A condition on `summaries` for the published tasks that match, with its named parameters. */
export function matching(filter: TaskFilter): { where: string; parameters: object } {
  const search = searchSql(filter.text ?? '');
  const present = (Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[]).filter(
    (name) => filter[name] !== undefined,
  );
  return {
    where: [PUBLISHED, ...present.map((name) => CONDITIONS[name]), ...search.conditions].join(
      ' AND ',
    ),
    parameters: {
      ...filter,
      ...filter.confidence,
      ...search.parameters,
      field: filter.field && fieldEntry(filter.field.name, filter.field.value),
      outcomes: JSON.stringify(filter.outcomes),
      verdicts: JSON.stringify(filter.verdicts),
      rules: JSON.stringify(filter.rules),
      among: JSON.stringify(filter.among?.tasks),
    },
  };
}

/** The keys of all the tasks that match, of which at least the first `needed` are in order. */
function sortedKeys(workspace: Workspace, filter: TaskFilter, sort: TaskSort, needed?: number) {
  const { where, parameters } = matching(filter);
  const keys = workspace.column<number>(selectSorted(where, sort), parameters);
  return sort === 'best' ? bestFirst(workspace, keys, parseQuery(filter.text ?? ''), needed) : keys;
}

function selectSorted(where: string, sort: TaskSort): string {
  return `SELECT task FROM summaries WHERE ${where} ORDER BY ${ORDERS[sort]}`;
}

export function listTasks(
  workspace: Workspace,
  { filter, sort, offset, limit }: CheckedInputOf<'tasks.list'>,
): TaskPage {
  const comparer = comparerIn(workspace);
  if (filter.text || filter.confidence || filter.field) {
    // These cost too much to work out once for the page and again for the count.
    const all = sortedKeys(workspace, filter, sort, offset + limit);
    const rows = all.slice(offset, offset + limit).map((key) => rowOf(workspace, key, comparer));
    return { total: all.length, rows };
  }
  const { where, parameters } = matching(filter);
  const sorted = selectSorted(where, sort);
  // Sorting keys alone keeps a page far down the list as quick as the first.
  const keys = workspace.column<number>(`${sorted} LIMIT :limit OFFSET :offset`, {
    ...parameters,
    limit,
    offset,
  });
  return {
    total: workspace.value<number>(`SELECT count(*) FROM summaries WHERE ${where}`, parameters)!,
    rows: keys.map((key) => rowOf(workspace, key, comparer)),
  };
}

export function worstFirst(workspace: Workspace, tasks: TaskRef[]): TaskRef[] {
  const { where, parameters } = matching({ among: { label: '', tasks } });
  return workspace
    .sql<TaskRef>(
      `SELECT namespace, task_id AS id FROM summaries WHERE ${where} ORDER BY ${WORST_FIRST}`,
    )
    .all(parameters);
}

export function indexInList(
  workspace: Workspace,
  { task, filter, sort }: CheckedInputOf<'tasks.place'>,
): number | null {
  const index = sortedKeys(workspace, filter, sort).indexOf(findTaskKey(workspace, task) ?? -1);
  return index < 0 ? null : index;
}

function rowOf(workspace: Workspace, key: number, comparer: Comparer): TaskRow {
  const { summary, ...task } = workspace
    .sql<TaskRef & { summary: string }>(
      'SELECT namespace, task_id AS id, summary FROM summaries WHERE task = ?',
    )
    .get(key)!;
  const row: TaskRow = { task, ...(JSON.parse(summary) as TaskSummary) };
  return comparer.withDifference(row, () => readRun(workspace, key));
}

export function summaryOf(workspace: Workspace, task: TaskRef): TaskSummary | null {
  const key = findTaskKey(workspace, task) ?? null;
  const summary = workspace.value<string>('SELECT summary FROM summaries WHERE task = ?', key);
  return summary === undefined ? null : (JSON.parse(summary) as TaskSummary);
}
