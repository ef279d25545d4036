import { isDeepStrictEqual } from 'node:util';
import type { settingsCommands } from '../../../shared/api/commands/settings.ts';
import type { Handlers } from './context.ts';
import { isStampCurrent, restamp } from '../store/sqlite/derived/derive.ts';

export const settingsHandlers: Handlers<keyof typeof settingsCommands> = {
  'settings.get': (_input, { settings }) => settings(),

  async 'settings.set'({ settings }, context) {
    const { workspace, writer, signal, emit } = context;
    if (isDeepStrictEqual(settings, context.settings())) return settings;
    await writer.write(() => {
      workspace.setProperty('settings', JSON.stringify(settings));
      if (!isStampCurrent(workspace)) restamp(workspace);
    }, signal);
    emit({ topic: 'settings' });
    // An open task is analysed as it is read, so it need not wait for the rest.
    emit({ topic: 'tasks' });
    context.reanalyse();
    return settings;
  },
};
