import type { DifferenceFact } from '../../../../../shared/fleet/facts/facts.ts';
import type { Workspace } from '../database/workspace.ts';
import { Comparer } from '../derived/comparer.ts';
import { readRun, runsLikeAReference } from '../derived/run-calls.ts';
import type { KeyedFacts } from './read-facts.ts';

/** Gives the fleet's tasks their differences. An item is compared again only when its runs have changed. */
export class FleetDifferences {
  /** By item, or by task where it has none: the rows that it had when it was last compared. */
  private readonly compared = new Map<string | number, string>();

  *attaching(workspace: Workspace, tasks: readonly KeyedFacts[]): Generator<void, void> {
    const withCalls = new Set(
      workspace.column<string | number>(
        'SELECT DISTINCT coalesce(item, task) FROM run_calls WHERE calls IS NOT NULL',
      ),
    );
    const groupOf = ({ itemKey, probe, key }: KeyedFacts) => (probe ? null : itemKey) ?? key;
    const concerned = tasks.filter((task) => withCalls.has(groupOf(task)) || task.differences);
    const groups = Map.groupBy(concerned, groupOf);
    for (const group of this.compared.keys()) if (!groups.has(group)) this.compared.delete(group);

    for (const [group, runs] of groups) {
      const rows = runs.map(({ row }) => row).join();
      if (this.compared.get(group) === rows) continue;
      const keys = new Set(runs.map(({ key }) => key));
      const usual = new Set(
        typeof group === 'string' ? runsLikeAReference(workspace, group, keys) : [],
      );
      const comparer = new Comparer(workspace);
      for (const run of runs)
        run.differences = usual.has(run.key) ? [] : factsOf(workspace, comparer, run.key);
      this.compared.set(group, rows);
      yield;
    }
  }
}

function factsOf(
  workspace: Workspace,
  comparer: Comparer,
  key: number,
): DifferenceFact[] | undefined {
  const run = readRun(workspace, key);
  return (
    run &&
    comparer.differencesOf(run)?.map(({ against, kind, tool, step, arguments: differing }) => ({
      against,
      kind,
      tool,
      step: run.calls.shapeIndexes[step ?? -1] ?? null,
      paths: kind === 'changed' ? differing.map(({ path }) => path) : [],
    }))
  );
}
