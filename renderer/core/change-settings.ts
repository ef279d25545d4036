import type { Settings } from '../../shared/model/settings/settings.ts';
import { currentHost } from './session.ts';
import { notifyFailure } from '../ui/toasts.tsx';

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
