import type { Settings } from '../../shared/model/settings/settings.ts';
import { notifyFailure } from './notifications.ts';
import { currentHost } from './session.ts';

let lastChange = Promise.resolve();

/** Changes part of the stored settings. Changes wait their turn, so that none overwrites another. */
export function changeSettings(change: (settings: Settings) => Partial<Settings>): Promise<void> {
  const { engine } = currentHost();
  lastChange = lastChange
    .then(async () => {
      const settings = await engine.call('settings.get', {});
      await engine.call('settings.set', { settings: { ...settings, ...change(settings) } });
    })
    .catch(notifyFailure);
  return lastChange;
}
