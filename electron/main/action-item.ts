import type { MenuItemConstructorOptions } from 'electron';
import { type Action, ACTIONS } from '../../shared/api/host/actions.ts';
import type { Words } from '../../shared/i18n/words.ts';

/** A menu item that shows its key and leaves the key itself to the page. */
export function actionItem(
  action: Action,
  platform: NodeJS.Platform,
  run: (action: Action) => void,
  { text }: Words,
): MenuItemConstructorOptions {
  const label = text(`action.${action}`);
  const key: string = ACTIONS[action];
  // macOS ignores `registerAccelerator`, so a key that also types or moves the caret is only named.
  const shown =
    platform === 'darwin' && !key.startsWith('CmdOrCtrl')
      ? {
          label: text('menu.with-key', {
            label,
            key: key.replace('Alt+', '⌥').replace('Shift+', '⇧'),
          }),
        }
      : { label, accelerator: key, registerAccelerator: false };
  return {
    id: action,
    ...shown,
    click(_item, _window, event) {
      if (!event.triggeredByAccelerator) run(action);
    },
  };
}
