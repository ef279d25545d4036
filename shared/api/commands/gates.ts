import { z } from 'zod';
import type { Check } from '../../model/settings/check.ts';
import {
  type Attempt,
  attemptSchema,
  gateSchema,
  GROUPS,
  type GateCounts,
  type Trial,
} from '../../task/gates/gate.ts';
import type { GateChoices } from '../../task/gates/suggest.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import type { Message } from '../../i18n/message.ts';
import { query, write } from './command.ts';
import { type DrillDown, drillDownInput } from '../../fleet/common/fleet-view.ts';

/** The gate last tried on a task, with the result that it had then. */
export interface TriedGate extends Attempt {
  /** Milliseconds since the epoch. */
  triedAt: number;
  sentences: Message[];
}

export interface KeptCheck {
  check: Check;
  /** How many tasks have its finding; null while the workspace is being analysed again. */
  tasks: number | null;
}

const ofTask = z.object({ task: taskRefSchema });

export const gateCommands = {
  /** Null when the workspace does not store the task. */
  'gates.choices': query<GateChoices | null>()(ofTask),
  /** `quoted` is what broke a check. It is text of the log, so it is never saved with the trial. */
  'gates.try': query<(Trial & { quoted?: string }) | null>()(ofTask.extend({ gate: gateSchema })),
  /** Tries it on every task. Where that takes analysis, it reports progress and can be resumed. */
  'gates.tally': query<GateCounts>()(z.object({ gate: gateSchema })),
  /** The tasks behind one of the counts. */
  'gates.tasks': query<TaskRef[]>()(z.object({ gate: gateSchema, group: z.enum(GROUPS) })),
  'gates.tried': query<TriedGate | null>()(ofTask),
  /** Null removes the task’s gate. */
  'gates.save': write<null>()(ofTask.extend({ attempt: attemptSchema.nullable() })),
  'checks.kept': query<KeptCheck[]>()(z.object({})),
  /** The tasks that break the kept check of this name. */
  'checks.behind': query<DrillDown>()(drillDownInput.extend({ name: z.string() })),
};
