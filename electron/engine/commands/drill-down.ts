import type { Behind } from '../../../shared/api/commands/fleet.ts';
import type { Fleet, TaskFacts } from '../../../shared/fleet/facts/facts.ts';
import { pipelinePlaces } from '../../../shared/task/view/pipeline-steps.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Context } from './context.ts';
import { worstFirst } from '../store/sqlite/tasks/list-tasks.ts';

const isTask = ({ task }: TaskFacts, { id, namespace }: TaskRef) =>
  task.id === id && task.namespace === namespace;

/** `pick` gives the step (a place in the shape) that puts a task behind the figure, true for the task as a whole, or false. */
export function tasksBehind(
  { workspace, loadTask }: Context,
  fleet: Fleet,
  only: TaskRef | undefined,
  pick: (task: TaskFacts) => number | boolean,
): Behind {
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
  return { tasks, stepId: opened?.steps[pipelinePlaces(opened)[step]!]?.id };
}
