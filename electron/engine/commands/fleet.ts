import type { fleetCommands } from '../../../shared/api/commands/fleet.ts';
import type {
  DrillDown,
  DrillDownInput,
  FleetInput,
  FleetView,
  StepPicker,
} from '../../../shared/fleet/common/fleet-view.ts';
import { facetsOf } from '../../../shared/fleet/facts/facets.ts';
import type { Fleet, TaskFacts } from '../../../shared/fleet/facts/facts.ts';
import { FLEET_VIEWS } from '../../../shared/fleet/views.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { pipelineIndexes } from '../../../shared/task/view/pipeline-steps.ts';
import type { Store } from '../store/store.ts';
import type { Context, Handlers } from './context.ts';

const isTask = ({ task }: TaskFacts, { id, namespace }: TaskRef) =>
  task.id === id && task.namespace === namespace;

export async function pickTasks(
  { store, loadTask }: Context,
  fleet: Fleet,
  only: TaskRef | undefined,
  pick: StepPicker,
): Promise<DrillDown> {
  const picked = fleet.tasks
    .filter((facts) => !only || isTask(facts, only))
    .map((facts) => ({ facts, step: pick(facts) }))
    .filter(({ step }) => step !== false && step !== -1);
  const tasks = await store.list.worstFirst(picked.map(({ facts }) => facts.task));
  const [worst] = tasks;
  const step = worst && picked.find(({ facts }) => isTask(facts, worst))?.step;
  if (typeof step !== 'number') return { tasks };
  const opened = await loadTask(worst!);
  return { tasks, stepId: opened?.steps[pipelineIndexes(opened)[step]!]?.id };
}

function handlersOf(view: FleetView) {
  async function fleetFor({ filter }: FleetInput, store: Store): Promise<Fleet> {
    const fleet = await store.fleet.load(filter);
    return view.prepare?.(fleet) ?? fleet;
  }
  const queries = Object.entries(view.queries).map(([name, query]) => [
    name,
    async (input: FleetInput, { store, signal }: Context) => {
      if (query.background) await store.fleet.prepare(signal);
      return query.compute(await fleetFor(input, store), input, await store.annotations.settings());
    },
  ]);
  const drillDowns = Object.entries(view.drillDowns).map(([name, picker]) => [
    name,
    async (input: DrillDownInput, context: Context) => {
      const fleet = await fleetFor(input, context.store);
      const pick = picker.compute(fleet, input, await context.store.annotations.settings());
      return pickTasks(context, fleet, input.only, pick);
    },
  ]);
  return [...queries, ...drillDowns];
}

export const fleetHandlers: Handlers<keyof typeof fleetCommands> = {
  ...Object.fromEntries(FLEET_VIEWS.flatMap(handlersOf)),
  'fleet.facets': async (_, { store }) => facetsOf(await store.fleet.load({})),
};
