import type { InputOf, ResultOf } from '../../shared/api/commands/index.ts';
import type { FleetDrillDowns } from '../../shared/fleet/views.ts';
import type { TaskRef } from '../../shared/model/task-ref.ts';

type RequestOf<Name> = Name extends DrillDownCommand
  ? { command: Name; input: InputOf<Name> }
  : never;
type DrillDownCommand = keyof FleetDrillDowns | 'checks.behind' | 'gates.tasks';

/** Asks for the tasks that a figure counts: which figure, and under which filter. */
export type DrillDownRequest = RequestOf<DrillDownCommand>;

/** A gate stops a task as a whole, so its figures name no step. */
export type StepDrillDownRequest = Exclude<DrillDownRequest, { command: 'gates.tasks' }>;

export function tasksIn(answer: ResultOf<DrillDownCommand>): TaskRef[] {
  return Array.isArray(answer) ? answer : answer.tasks;
}

/** A figure's link to its tasks: what the task list's chip will say, and how to ask for them. */
export interface DrillDownLink {
  label: string;
  drillDown: StepDrillDownRequest;
  /** Opens one of the tasks in its own way, in place of the worst. */
  open?: () => void;
}
