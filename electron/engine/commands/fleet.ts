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
import { loadFleet, warmFleet } from '../store/sqlite/fleet/load-fleet.ts';
import { worstFirst } from '../store/sqlite/tasks/list-tasks.ts';
import type { Context, Handlers } from './context.ts';

const isTask = ({ task }: TaskFacts, { id, namespace }: TaskRef) =>
  task.id === id && task.namespace === namespace;

export function pickTasks(
  { workspace, loadTask }: Context,
  fleet: Fleet,
  only: TaskRef | undefined,
  pick: StepPicker,
): DrillDown {
  const picked = fleet.tasks
    .filter((facts) => !only || isTask(facts, only))
    .map((facts) => ({ facts, step: pick(facts) }))
    .filter(({ step }) => step !== false && step !== -1);
  const tasks = worstFirst(
    workspace,
    picked.map(({ facts }) => facts.task),
  );
  const [worst] = tasks;
  const step = worst && picked.find(({ facts }) => isTask(facts, worst))?.step;
  if (typeof step !== 'number') return { tasks };
  const opened = loadTask(worst!);
  return { tasks, stepId: opened?.steps[pipelineIndexes(opened)[step]!]?.id };
}

function handlersOf(view: FleetView) {
  function fleetFor({ filter }: FleetInput, context: Context): Fleet {
    const fleet = loadFleet(context, filter);
    return view.prepare?.(fleet) ?? fleet;
  }
  const queries = Object.entries(view.queries).map(([name, query]) => [
    name,
    async (input: FleetInput, context: Context) => {
      if (query.background) await warmFleet(context);
      return query.compute(fleetFor(input, context), input, context.settings());
    },
  ]);
  const drillDowns = Object.entries(view.drillDowns).map(([name, picker]) => [
    name,
    (input: DrillDownInput, context: Context) => {
      const fleet = fleetFor(input, context);
      const pick = picker.compute(fleet, input, context.settings());
      return pickTasks(context, fleet, input.only, pick);
    },
  ]);
  return [...queries, ...drillDowns];
}

export const fleetHandlers: Handlers<keyof typeof fleetCommands> = {
  ...Object.fromEntries(FLEET_VIEWS.flatMap(handlersOf)),
  'fleet.facets': (_, context) => facetsOf(loadFleet(context, {})),
};
