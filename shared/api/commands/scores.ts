import { z } from 'zod';
import type { ScoreValue } from '../../analysis/steps/outcome.ts';
import { query } from './command.ts';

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
