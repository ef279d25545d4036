import { type Fleet, STEP, type TaskFacts } from '../../facts/facts.ts';
import { sideOf, type Split } from '../counts/split.ts';
import { callsIn, differencesIn, errorsIn, findingsIn, type TableName } from './rows.ts';

export const ROW_FIGURES = ['runs', 'errors', 'failed', 'failed-others', 'ended-well'] as const;
export type RowFigure = (typeof ROW_FIGURES)[number];

export interface AskedRow {
  table: TableName;
  id: string;
  figure: RowFigure;
  within?: { split: Split; side: number };
}

function occurrencesIn(task: TaskFacts, table: TableName, agent: Fleet['agent']) {
  if (table !== 'tools')
    return { errors: errorsIn, findings: findingsIn, differences: differencesIn }[table](
      task,
      agent,
    );
  return callsIn(task.shape, agent).filter(({ step }) => !(task.flags[step!]! & STEP.wrapper));
}

/** The first step of the task that a row's figure counts; true where it has none to show. */
export function pickRowStep(
  task: TaskFacts,
  { table, id, figure, within }: AskedRow,
  agent: Fleet['agent'],
): number | boolean {
  if (within && sideOf(within.split, task) !== within.side) return false;
  if ((figure === 'failed' || figure === 'failed-others') && task.correct !== false) return false;
  if (table === 'differences' && (task.correct === true) !== (figure === 'ended-well'))
    return false;
  const found = occurrencesIn(task, table, agent).find(
    ({ id: row, step }) =>
      row === id && (figure !== 'errors' || task.flags[step ?? -1]! & STEP.failed),
  );
  if (figure === 'failed-others') return !found;
  return found ? (found.step ?? true) : false;
}
