import { z } from 'zod';
import type { Table } from '../../base/csv.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import { viewFilterSchema } from '../../task/search/filter.ts';
import type { TaskFacts } from '../facts/facts.ts';
import type { Outlines } from '../facts/outline.ts';
import type { Plan } from './counting.ts';

/** Every query's input extends this. The engine applies the filter. */
export const fleetInput = z.object({ filter: viewFilterSchema.default({}) });
export type FleetInput = z.output<typeof fleetInput>;

/** Every drill-down's input extends this. */
export const drillDownInput = fleetInput.extend({
  /** Asks only for the step on which to open this task. */
  only: taskRefSchema.optional(),
});
export type DrillDownInput = z.output<typeof drillDownInput>;

/** The tasks that a figure counts, worst first, and the step on which to open the first of them. */
export interface DrillDown {
  tasks: TaskRef[];
  stepId?: string;
  /** Where there were too many to read: how many of the latest tasks these were found among. */
  amongLatest?: number;
}

/** The index of the step that a figure counts, true for the task as a whole, else false or -1. */
export type StepPicker = (task: TaskFacts) => number | boolean;

/** Gives the picker for some whole clusters of the tasks that match. */
export type Picking = (tasks: readonly TaskFacts[]) => StepPicker;

export interface PickingPlan extends Plan<Picking> {
  readsDifferences?: boolean;
}

/** For a figure whose tasks can be told without counting any. */
export function pickEach(pick: StepPicker, readsDifferences = false): PickingPlan {
  return { countings: [], readsDifferences, finish: () => () => pick };
}

type Choices<Input extends z.ZodType> = Omit<z.input<Input>, 'filter'>;

export interface FleetQuery<Input extends z.ZodType<FleetInput>, Planned extends Plan<unknown>> {
  input: Input;
  plan(outlines: Outlines, input: z.output<Input>): Planned;
  /** The inputs for which roll-ups are stored. Any other is answered by reading the tasks' facts. */
  usual?(outlines: Outlines): UsualInputs<Choices<Input>>;
}

export interface UsualInputs<Input> {
  /** What a screen opens with. Unfiltered, these are ready when an import ends. */
  opening: Input[];
  others?: Input[];
}

export function fleetQuery<Input extends z.ZodType<FleetInput>, Result>(
  input: Input,
  plan: FleetQuery<Input, Plan<Result>>['plan'],
  usual: FleetQuery<Input, Plan<Result>>['usual'],
): FleetQuery<Input, Plan<Result>> {
  return { input, plan, usual };
}

export function drillDown<Input extends z.ZodType<DrillDownInput>>(
  input: Input,
  plan: FleetQuery<Input, PickingPlan>['plan'],
): FleetQuery<Input, PickingPlan> {
  return { input, plan };
}

/** A tab of the window and a command of the command line. List it in `shared/fleet/views.ts`. */
export interface FleetView<Name extends string = string, Result = unknown> {
  /** Also the command line's name for it, so it is for good. */
  name: Name;
  /** By command. `NAME.get` gives the view's result, and needs no input but the filter. */
  queries: Record<string, FleetQuery<z.ZodType<FleetInput>, Plan<unknown>>> &
    Record<`${Name}.get`, FleetQuery<z.ZodType<FleetInput>, Plan<Result>>>;
  /** By command. */
  drillDowns: Record<string, FleetQuery<z.ZodType<DrillDownInput>, PickingPlan>>;
  /** The filters are the cause of an empty view when the same view without them is not empty. */
  isEmpty(result: Result): boolean;
  /** For `--json`. */
  json(result: Result): Record<string, unknown>;
  /** For `--csv`. */
  table(result: Result): Table;
}
