import { z } from 'zod';
import { type Edit, editSchema } from '../../analysis/conclusion-edit.ts';
import type { ScoreValue } from '../../analysis/steps/outcome.ts';
import type { TaskWithProposals } from '../../model/proposal.ts';
import { type Settings, settingsSchema } from '../../model/settings/settings.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import type { TaskConclusions } from '../../task/view/task-conclusions.ts';
import { query, write } from './command.ts';

export interface FoundScore {
  name: string;
  tasks: number;
  /** The commonest first. Their tasks add up to less than `tasks` if the list was cut. */
  values: { value: ScoreValue; tasks: number }[];
  /** Of the values that are numbers. */
  range: [number, number] | null;
}

export const annotationCommands = {
  /** Answers also for a task that the workspace no longer stores. */
  'conclusions.get': query<TaskConclusions>()(z.object({ task: taskRefSchema })),
  /** Answers, once the edit is on the disk, with the edit that takes it back. */
  'conclusions.edit': write<Edit>()(z.object({ task: taskRefSchema, edit: editSchema })),
  /** The latest first. */
  'proposals.waiting': query<TaskWithProposals[]>()(z.object({})),
  'settings.get': query<Settings>()(z.object({})),
  /** Answers once the settings are stored. Re-analysis goes on in the background. */
  'settings.set': write<Settings>()(
    z.object({
      settings: settingsSchema,
      /** The settings that were edited to give these. */
      base: settingsSchema.optional(),
    }),
  ),
  /** The scores that could define the outcome, the commonest first. */
  'scores.list': query<FoundScore[]>()(z.object({})),
};
