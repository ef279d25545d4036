import type { TaskFacts } from '../../../../../shared/fleet/facts/facts.ts';
import type { Workspace } from '../database/workspace.ts';
import { comparerIn } from '../derived/comparer.ts';
import { readRun, runsLikeAReference } from '../derived/run-calls.ts';

/** Gives the tasks their differences. `keys` has every run of their items. */
export function addDifferences(workspace: Workspace, tasks: TaskFacts[], keys: number[]): void {
  const withCalls = new Set(
    workspace.column<string | number>(
      `SELECT DISTINCT coalesce(item, task) FROM json_each(?) CROSS JOIN run_calls ON task = value
       WHERE calls IS NOT NULL`,
      JSON.stringify(keys),
    ),
  );
  const groupOf = ({ itemKey, probe, key }: TaskFacts) => (probe ? null : itemKey) ?? key;
  const concerned = tasks.filter((task) => withCalls.has(groupOf(task)));
  const listed = new Set(keys);
  for (const [group, runs] of Map.groupBy(concerned, groupOf)) {
    const usual = new Set(
      typeof group === 'string' ? runsLikeAReference(workspace, group, listed) : [],
    );
    const comparer = comparerIn(workspace);
    for (const run of runs) {
      const stored = usual.has(run.key) ? null : readRun(workspace, run.key);
      run.differences = stored === null ? [] : stored && comparer.factsOf(stored);
    }
  }
}
