import { type Action, ACTIONS } from '../../shared/api/host/actions.ts';

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
> & {
  /** AltGr is how some layouts type `[` or `]`, and Windows reports it as Ctrl and Alt. */
  altGraph?: boolean;
};

const ACCELERATOR_NAMES = new Map([
  [' ', 'Space'],
  ['ArrowLeft', 'Left'],
  ['ArrowRight', 'Right'],
  ['ArrowUp', 'Up'],
  ['ArrowDown', 'Down'],
  ['+', '='],
]);

const ACTIONS_BY_ACCELERATOR = new Map<string, Action>(
  (Object.keys(ACTIONS) as Action[]).map((action) => [ACTIONS[action], action]),
);

export function actionFor(press: KeyPress, mac: boolean): Action | undefined {
  const name = ACCELERATOR_NAMES.get(press.key) ?? press.key;
  // Which modifiers a symbol needs depends on the layout, so those that typed it do not count.
  const symbol = name.length === 1 && !/\p{L}/u.test(name);
  if (symbol && press.altGraph) return ACTIONS_BY_ACCELERATOR.get(name);
  if (mac ? press.ctrlKey : press.metaKey) return undefined;
  const parts = [
    (mac ? press.metaKey : press.ctrlKey) && 'CmdOrCtrl',
    press.altKey && !(symbol && mac) && 'Alt',
    press.shiftKey && !symbol && 'Shift',
    name.length === 1 ? name.toUpperCase() : name,
  ];
  return ACTIONS_BY_ACCELERATOR.get(parts.filter(Boolean).join('+'));
}

const CAPS = new Map([
  ['CmdOrCtrl', ['Ctrl', '⌘']],
  ['Alt', ['Alt', '⌥']],
  ['Shift', ['Shift', '⇧']],
  ['Left', ['←', '←']],
  ['Right', ['→', '→']],
]);

/** What is printed on the keys to press. */
export function keyCaps(action: Action, mac: boolean): string[] {
  return ACTIONS[action].split('+').map((part) => CAPS.get(part)?.[mac ? 1 : 0] ?? part);
}
