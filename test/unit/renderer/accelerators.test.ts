import { expect, test } from 'vitest';
import { actionFor, keyCaps } from '../../../renderer/core/accelerators.ts';
import { ACTIONS } from '../../../shared/api/host/actions.ts';

const NONE = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ['j', {}, false, 'next-task'],
  ['J', {}, false, 'next-task'],
  ['j', { ctrlKey: true }, false, undefined],
  ['n', {}, false, 'next-finding'],
  ['N', { shiftKey: true }, false, 'previous-finding'],
  ['?', { shiftKey: true }, false, 'shortcuts'],
  ['+', { shiftKey: true }, false, 'zoom-in'],
  [' ', {}, false, 'play-pause'],
  ['ArrowLeft', {}, false, 'step-back'],
  ['ArrowLeft', { altKey: true }, false, 'back'],
  ['o', { ctrlKey: true }, false, 'import'],
  ['o', { metaKey: true }, false, undefined],
  ['o', { metaKey: true }, true, 'import'],
  ['k', { ctrlKey: true }, true, undefined],
  ['I', { ctrlKey: true, shiftKey: true }, false, 'show-imports'],
  [']', { ctrlKey: true, altKey: true, altGraph: true }, false, 'faster'],
  ['[', { altKey: true }, true, 'slower'],
  ['0', { ctrlKey: true }, false, undefined],
])('%j with %j (on a Mac: %s) is %s', (key, modifiers, mac, action) => {
  expect(actionFor({ ...NONE, key, ...modifiers }, mac)).toBe(action);
});

test('no two actions share a key', () => {
  expect(new Set(Object.values(ACTIONS)).size).toBe(Object.keys(ACTIONS).length);
});

test('keys are named as the platform prints them', () => {
  expect(keyCaps('show-imports', false)).toEqual(['Ctrl', 'Shift', 'I']);
  expect(keyCaps('back', true)).toEqual(['⌥', '←']);
});
