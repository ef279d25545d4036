import type { Settings } from '../../shared/model/settings/settings.ts';
import { notifyFailure } from './notifications.ts';
import { currentHost } from './session.ts';

let lastChange = Promise.resolve(true);

/**
 * Changes part of the stored settings, and says whether that was saved. Changes wait their turn, so
 * that none overwrites another. `seen` has what a form began with, which a colleague may have changed.
 */
export function changeSettings(
  change: (settings: Settings) => Partial<Settings>,
  seen: Partial<Settings> = {},
): Promise<boolean> {
  const { engine } = currentHost();
  lastChange = lastChange
    .then(async () => {
      const settings = await engine.call('settings.get', {});
      await engine.call('settings.set', {
        settings: { ...settings, ...change(settings) },
        base: { ...settings, ...seen },
      });
      return true;
    })
    .catch((error: unknown) => {
      notifyFailure(error);
      return false;
    });
  return lastChange;
}
