import type { fleetCommands } from '../../../shared/api/commands/fleet.ts';
import type { Plan } from '../../../shared/fleet/common/counting.ts';
import type {
  DrillDown,
  DrillDownInput,
  FleetInput,
  FleetView,
  PickingPlan,
} from '../../../shared/fleet/common/fleet-view.ts';
import { facetsOf } from '../../../shared/fleet/facts/facets.ts';
import type { Outlines } from '../../../shared/fleet/facts/outline.ts';
import { FleetReader } from '../../../shared/fleet/roll-ups/fleet-reader.ts';
import { FLEET_VIEWS } from '../../../shared/fleet/views.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { pipelineIndexes } from '../../../shared/task/view/pipeline-steps.ts';
import type { Store } from '../store/store.ts';
import type { Context, Handlers } from './context.ts';

const isSame = (a: TaskRef, b: TaskRef) => a.id === b.id && a.namespace === b.namespace;

export async function outlinesOf(store: Store): Promise<Outlines> {
  return new FleetReader(await store.fleet.blocks()).outlines({});
}

export async function askFleet<Result>(
  store: Store,
  { filter }: FleetInput,
  plan: (outlines: Outlines) => Plan<Result>,
): Promise<Result> {
  const reader = new FleetReader(await store.fleet.blocks());
  const planned = plan(await reader.outlines(filter));
  return reader.answer(planned, filter, await store.annotations.settings());
}

export async function drillInto(
  name: string,
  input: DrillDownInput,
  context: Context,
  plan: (outlines: Outlines) => PickingPlan,
): Promise<DrillDown> {
  const { store, lastDrillDown } = context;
  const asked = JSON.stringify([name, input, await store.list.revision()]);
  if (lastDrillDown.asked === asked) return lastDrillDown.answer!;
  const answer = await pickTasks(context, input, plan);
  if (!input.only) Object.assign(lastDrillDown, { asked, answer });
  return answer;
}

async function pickTasks(
  { store, loadTask }: Context,
  { filter, only }: DrillDownInput,
  plan: (outlines: Outlines) => PickingPlan,
): Promise<DrillDown> {
  const reader = new FleetReader(await store.fleet.blocks());
  const outlines = await reader.outlines(filter);
  const [count, most] = [outlines.matching.tasks.value, store.fleet.mostTasksRead];
  const planned = plan(outlines);
  const pickerAmong = await reader.answer(planned, filter, await store.annotations.settings());
  const picked: { task: TaskRef; step: number | true }[] = [];
  const reading = {
    holding: only,
    withDifferences: planned.readsDifferences,
    latestFirst: count > most,
  };
  let read = 0;
  for await (const tasks of reader.tasks(filter, reading)) {
    const pick = pickerAmong(tasks);
    for (const facts of tasks) {
      const step = (!only || isSame(facts.task, only)) && pick(facts);
      if (step !== false && step !== -1) picked.push({ task: facts.task, step });
    }
    if ((read += tasks.length) >= most) break;
  }
  const part = !only && read >= most && read < count ? { amongLatest: read } : {};
  const tasks = await store.list.worstFirst(picked.map(({ task }) => task));
  const [worst] = tasks;
  const step = worst && picked.find(({ task }) => isSame(task, worst))?.step;
  if (typeof step !== 'number') return { tasks, ...part };
  const opened = await loadTask(worst!);
  return { tasks, ...part, stepId: opened?.steps[pipelineIndexes(opened)[step]!]?.id };
}

function handlersOf(view: FleetView) {
  const queries = Object.entries(view.queries).map(([name, query]) => [
    name,
    (input: FleetInput, { store }: Context) =>
      askFleet(store, input, (outlines) => query.plan(outlines, input)),
  ]);
  const drillDowns = Object.entries(view.drillDowns).map(([name, query]) => [
    name,
    (input: DrillDownInput, context: Context) =>
      drillInto(name, input, context, (outlines) => query.plan(outlines, input)),
  ]);
  return [...queries, ...drillDowns];
}

export const fleetHandlers: Handlers<keyof typeof fleetCommands> = {
  ...Object.fromEntries(FLEET_VIEWS.flatMap(handlersOf)),
  'fleet.facets': async (_, { store }) => facetsOf(await outlinesOf(store)),
  async 'fleet.rollUp'(_, { store, signal }) {
    await store.settled();
    await store.fleet.rollUp('all', signal);
    return null;
  },
};
