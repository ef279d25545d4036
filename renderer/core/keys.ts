import { actionFor } from './accelerators.ts';
import { runAction } from './actions.ts';

const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** Whether the element takes typed text. */
export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TEXT_FIELDS);
}

export const ON_MAC = navigator.platform.startsWith('Mac');

const LAYERS = '[role=dialog], [role=alertdialog], [role=menu]';
const TYPED_IN = `${TEXT_FIELDS}, select, [contenteditable]`;
const TAKES_SPACE =
  'button, summary, input, [role=button], [role=checkbox], [role=switch], [role=radio]';
const TAKES_ARROWS = 'input[type=range], input[type=radio], [role=slider], [role=separator]';
const MOUSE_BUTTONS = new Map([
  [3, 'back'],
  [4, 'forward'],
] as const);

// Not `:focus-visible`, which the key being pressed would itself turn on.
let reachedByKeyboard = false;

/** A control that has the focus only from a click should leave the replay its keys. */
export function focusCameByKeyboard(): boolean {
  return reachedByKeyboard;
}

function layerIsOpen(): boolean {
  return document.querySelector(LAYERS) !== null;
}

function controlNeeds(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  // A text field keeps its own undo and redo.
  if (event.ctrlKey || event.metaKey) return /^z$/i.test(key) && target.matches(TYPED_IN);
  // The replay's own lists need only ↑ and ↓, which are no shortcuts, and Space to open.
  if (target.matches('[data-keeps-shortcuts] select')) return key === ' ' && reachedByKeyboard;
  if (target.matches(TYPED_IN)) return true;
  if (key === ' ') return reachedByKeyboard && target.matches(TAKES_SPACE);
  return !event.altKey && /^(Arrow|Home$|End$)/.test(key) && target.matches(TAKES_ARROWS);
}

/** The one place where keys and mouse buttons become actions. */
export function listenForKeys(): void {
  let pointerWasLast = false;
  addEventListener(
    'pointerdown',
    () => ([pointerWasLast, reachedByKeyboard] = [true, false]),
    true,
  );
  addEventListener('keydown', () => (pointerWasLast = false), true);
  addEventListener('focusin', () => (reachedByKeyboard = !pointerWasLast), true);

  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || layerIsOpen()) return;
    if (controlNeeds(event)) return;
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const altGraph = event.getModifierState('AltGraph');
    const action = actionFor({ key, ctrlKey, metaKey, altKey, shiftKey, altGraph }, ON_MAC);
    if (action && runAction(action)) event.preventDefault();
  });

  addEventListener('mouseup', (event) => {
    const action = MOUSE_BUTTONS.get(event.button as 3 | 4);
    if (!action) return;
    event.preventDefault();
    if (!layerIsOpen()) runAction(action);
  });
}
