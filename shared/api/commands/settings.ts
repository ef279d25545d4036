import { z } from 'zod';
import { type Settings, settingsSchema } from '../../model/settings/settings.ts';
import { query, write } from './command.ts';

export const settingsCommands = {
  'settings.get': query<Settings>()(z.object({})),
  /** Answers once the settings are stored. Re-analysis goes on in the background. */
  'settings.set': write<Settings>()(z.object({ settings: settingsSchema })),
};
