import { z } from 'zod';
import type { ScoreValue } from '../../analysis/steps/outcome.ts';
import { type Settings, settingsSchema } from '../../model/settings/settings.ts';
import { query, write } from './command.ts';

export const settingsCommands = {
  'settings.get': query<Settings>()(z.object({})),
  /** Answers once the settings are stored. Re-analysis goes on in the background. */
  'settings.set': write<Settings>()(z.object({ settings: settingsSchema })),
};

export interface FoundScore {
  name: string;
  tasks: number;
  /** The commonest first. Their tasks add up to less than `tasks` if the list was cut. */
  values: { value: ScoreValue; tasks: number }[];
  /** Of the values that are numbers. */
  range: [number, number] | null;
}

export const scoresCommands = {
  /** The scores that could define the outcome, the commonest first. */
  'scores.list': query<FoundScore[]>()(z.object({})),
};
