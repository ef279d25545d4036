import type { Verdict } from '../../../../../shared/analysis/finding.ts';
import type { TaskFacets } from '../../../../../shared/api/commands/tasks.ts';
import type { Traits } from '../../../../../shared/task/search/query.ts';
import type { NameKind } from '../../list-store.ts';
import type { Workspace } from '../database/workspace.ts';
import { PUBLISHED } from '../derived/summaries.ts';
import { traitsEntry } from '../../derived/task-values.ts';

const MOST_NAMES = 1000;
const NAME_COLUMNS: Record<NameKind, string> = {
  version: 'json_array(version)',
  field: 'field_names',
  tool: 'tools',
  agent: 'agents',
};

/** Changes whenever the published tasks may have. Sweeping an import away announces nothing. */
export function revisionOf(workspace: Workspace): string {
  return `${workspace.revision()} ${workspace.value<number>('SELECT count(*) FROM imports')}`;
}

export function namesOf(workspace: Workspace, kind: NameKind): string[] {
  return workspace.column<string>(
    `SELECT DISTINCT value FROM (
       SELECT DISTINCT ${NAME_COLUMNS[kind]} AS list FROM task_values JOIN summaries USING (task)
       WHERE ${PUBLISHED}
     ), json_each(list) WHERE value IS NOT NULL ORDER BY value LIMIT ${MOST_NAMES}`,
  );
}

export function hasStepWith(workspace: Workspace, traits: Traits): boolean {
  const found = workspace.value(
    `SELECT 1 FROM task_values CROSS JOIN summaries USING (task)
     WHERE instr(step_traits, ?) AND ${PUBLISHED} LIMIT 1`,
    traitsEntry(traits),
  );
  return found !== undefined;
}

export function countUnlisted(workspace: Workspace): number {
  return workspace.value<number>(
    'SELECT count(*) FROM stale_tasks WHERE task NOT IN (SELECT task FROM summaries)',
  )!;
}

export function taskFacets(workspace: Workspace): TaskFacets {
  const verdicts = { laundered: 0, 'none-found': 0, 'not-assessable': 0 };
  const agents = new Set<string>();
  let total = 0;
  const groups = workspace.sql<{ verdict: Verdict; agents: string; tasks: number }>(
    `SELECT verdict, agents, count(*) AS tasks FROM summaries WHERE ${PUBLISHED} GROUP BY 1, 2`,
  );
  for (const group of groups.iterate()) {
    total += group.tasks;
    verdicts[group.verdict] += group.tasks;
    for (const agent of JSON.parse(group.agents) as string[]) agents.add(agent);
  }
  return { total, verdicts, agents: [...agents].sort() };
}
