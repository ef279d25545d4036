import type { InputOf, ResultOf } from '../../shared/api/commands/index.ts';
import type { FleetDrillDowns } from '../../shared/fleet/views.ts';
import type { TaskRef } from '../../shared/model/task-ref.ts';

type Asking<Name> = Name extends QuestionName ? { command: Name; input: InputOf<Name> } : never;
type QuestionName = keyof FleetDrillDowns | 'checks.behind' | 'gates.tasks';

/** Asks for the tasks behind a figure: which figure, and under which filter. */
export type Question = Asking<QuestionName>;

/** A gate stops a task as a whole, so its figures name no step. */
export type StepQuestion = Exclude<Question, { command: 'gates.tasks' }>;

export function tasksIn(answer: ResultOf<QuestionName>): TaskRef[] {
  return Array.isArray(answer) ? answer : answer.tasks;
}

/** Where a figure leads: what the task list's chip will say, and how to ask for the tasks. */
export interface Lead {
  label: string;
  question: StepQuestion;
  /** Opens one of the tasks in its own way, in place of the worst. */
  open?: () => void;
}
