import type { Fleet, TaskFacts } from '../../../shared/fleet/facts/facts.ts';
import type { FleetFilter } from '../../../shared/fleet/facts/filter.ts';
import { settleSuites } from '../../../shared/fleet/repeats/settle-suites.ts';
import type { Context } from './context.ts';
import { loadFleet } from '../store/sqlite/fleet/load-fleet.ts';

/** Suites are settled among all tasks, so that a filter does not change which runs are of one item. */
export function settledFleet(
  context: Pick<Context, 'workspace'>,
  filter: FleetFilter,
): { fleet: Fleet; everyTask: readonly TaskFacts[] } {
  const everyTask = settleSuites(loadFleet(context, {}).tasks);
  if (Object.keys(filter).length === 0)
    return { fleet: { tasks: everyTask, agent: undefined }, everyTask };
  const { tasks, agent } = loadFleet(context, filter);
  const inView = new Set(tasks.map(({ task }) => task));
  return { fleet: { tasks: everyTask.filter(({ task }) => inView.has(task)), agent }, everyTask };
}
