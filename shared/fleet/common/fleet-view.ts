import { z } from 'zod';
import type { Table } from '../../base/csv.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import { viewFilterSchema } from '../../task/search/filter.ts';
import type { Fleet, TaskFacts } from '../facts/facts.ts';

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
}

/** The index of the step that a figure counts, true for the task as a whole, else false or -1. */
export type StepPicker = (task: TaskFacts) => number | boolean;

export interface FleetQuery<Input extends z.ZodType<FleetInput>, Result> {
  input: Input;
  compute(fleet: Fleet, input: z.output<Input>, settings: Settings): Result;
  /** Other queries are answered while the fleet is first read for this one. */
  background?: boolean;
}

export function fleetQuery<Input extends z.ZodType<FleetInput>, Result>(
  input: Input,
  compute: FleetQuery<Input, Result>['compute'],
  { background = false } = {},
): FleetQuery<Input, Result> {
  return { input, compute, background };
}

export function drillDown<Input extends z.ZodType<DrillDownInput>>(
  input: Input,
  picker: FleetQuery<Input, StepPicker>['compute'],
): FleetQuery<Input, StepPicker> {
  return { input, compute: picker };
}

/** A tab of the window and a command of the command line. List it in `shared/fleet/views.ts`. */
export interface FleetView<Name extends string = string, Result = unknown> {
  /** Also the command line's name for it, so it is for good. */
  name: Name;
  /** By command. `NAME.get` gives the view's result, and needs no input but the filter. */
  queries: Record<string, FleetQuery<z.ZodType<FleetInput>, unknown>> &
    Record<`${Name}.get`, FleetQuery<z.ZodType<FleetInput>, Result>>;
  /** By command. */
  drillDowns: Record<string, FleetQuery<z.ZodType<DrillDownInput>, StepPicker>>;
  /** Reworks the fleet before any of the above sees it. */
  prepare?(fleet: Fleet): Fleet;
  /** The filters are the cause of an empty view when the same view without them is not empty. */
  isEmpty(result: Result): boolean;
  /** For `--json`. */
  json(result: Result): Record<string, unknown>;
  /** For `--csv`. */
  table(result: Result): Table;
}
