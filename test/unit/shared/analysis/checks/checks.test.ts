import { describe, expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { fits } from '../../../../../shared/analysis/checks/calls.ts';
import { findingMessage } from '../../../../../shared/analysis/finding-message.ts';
import { wordsFor } from '../../../../../shared/i18n/words.ts';
import { settingsSchema } from '../../../../../shared/model/settings/settings.ts';
import { gateChoices } from '../../../../../shared/task/gates/suggest.ts';
import { tryGate } from '../../../../../shared/task/gates/trial.ts';
import { agent, call, chat, together, user } from '../../task/transcript/chats.ts';
import { chain, event } from '../events.ts';

const YES = { type: 'needs-yes', tool: 'cancel_*' };
const AFTER = { type: 'needs-call', tool: 'cancel_*', first: 'get_*' };
const FROM = { type: 'argument-from', tool: 'cancel_*', argument: 'id', from: 'list_*' };
const ONCE = { type: 'at-most', tool: 'cancel_*', calls: 1 };
const NEVER = { type: 'never', tool: 'cancel_*' };

const asked = [user('My lamp is late.'), agent('Shall I cancel it?')];
const cancel = (id: unknown = 'A1234', result?) => call('cancel_order', { id }, result);
const list = (result: unknown = { orders: ['A1234'] }, input = {}) =>
  call('list_orders', input, result);
const FAILED = 'Error: not found';

const checked = (events, ...checks) => analyseTask(events, settingsSchema.parse({ checks }));
const breaches = ({ findings }) => findings.filter(({ rule }) => rule === 'check-failed');

/** The variants of the findings, or why there are none. A trial must agree with them. */
function resultOn(events, check) {
  const task = checked(events, check);
  const found = breaches(task).map(({ variant }) => variant);
  const { result } = tryGate(task, check);
  expect(result === 'held').toBe(found.length > 0);
  return found.join(' ') || result;
}

test.each([
  ['cancel_*', 'cancel_order', true],
  ['cancel_*', 'mcp__shop__cancel_order', false],
  ['*cancel_*', 'mcp__shop__cancel_order', true],
  ['cancel', 'cancel_order', false],
  ['a*a', 'a', false],
  ['*ab*b', 'ab', false],
  ['a**b*c', 'abbc', true],
  ['get.(x)?', 'get.(x)?', true],
  ['get.*', 'get_order', false],
  [`${'*a'.repeat(50)}*b*`, 'a'.repeat(100_000), false],
])('the pattern %# fits as it should', (pattern, name, expected) =>
  expect(fits(pattern, name)).toBe(expected),
);

test.each([
  ['a yes', YES, [...asked, user('Yes'), cancel()], 'passed'],
  ['one yes for two calls', YES, [...asked, user('好的'), cancel(), list(), cancel()], 'passed'],
  ['a bare request', YES, [user('Cancel A1234.'), cancel()], 'unconfirmed'],
  [
    'a go-ahead after only a greeting',
    YES,
    [agent('Hi! How can I help?'), user('Go ahead and cancel A1234.'), cancel()],
    'unconfirmed',
  ],
  [
    'a yes that is no longer the last word',
    YES,
    [...asked, user('Yes'), agent('Anything else?'), user('How much is it?'), cancel()],
    'unconfirmed',
  ],
  ['a failed attempt', YES, [...asked, user('No'), cancel('A1234', FAILED)], 'unconfirmed'],
  ['a yes to a tool that asks', YES, [...asked, call('ask_user', {}, 'yes'), cancel()], 'passed'],
  ['no message recorded', YES, [agent('On it.'), cancel()], 'unjudged'],
  ['a message that was redacted', YES, [...asked, user('[payload 3]'), cancel()], 'unjudged'],
  ['another script', YES, [...asked, user('Да, отмените'), cancel()], 'unjudged'],
  ['no such call', YES, [user('Hello'), list()], 'passed'],

  ['a look-up first', AFTER, [user('Hi'), call('get_order', {}), cancel()], 'passed'],
  ['a look-up that failed', AFTER, [call('get_order', {}, FAILED), cancel()], 'unprepared'],
  ['a look-up afterwards', AFTER, [cancel(), call('get_order', {})], 'unprepared'],
  [
    'a look-up alongside',
    AFTER,
    [user('Hi'), together(['get_order', {}, 'ok'], ['cancel_order', {}, 'ok'])],
    'unprepared',
  ],

  ['a value from the result', FROM, [list(), cancel('a1234')], 'passed'],
  ['a value that the user gave first', FROM, [user('A1234'), list(), cancel()], 'passed'],
  ['a number, by value', FROM, [list({ id: '7.0' }), cancel(7)], 'passed'],
  ['a value from the user alone', FROM, [user('B777'), list(), cancel('B777')], 'unsourced'],
  ['another tool’s value', FROM, [call('get_order', {}, 'A1234'), cancel()], 'unsourced'],
  ['part of a value', FROM, [list(), cancel('A123')], 'unsourced'],
  ['one stray value in a list', FROM, [list(), cancel(['A1234', 'B777'])], 'unsourced'],
  ['an echo of its own call', FROM, [list('No A1234', { q: 'A1234' }), cancel()], 'unsourced'],
  ['a result that was cut', FROM, [list('B777 … [truncated]'), cancel()], 'unjudged'],
  ['no such argument', FROM, [call('cancel_order', { all: 'mine' })], 'passed'],

  ['a call within the limit', ONCE, [cancel()], 'passed'],
  ['two past the limit', ONCE, [cancel('A', FAILED), cancel('B'), cancel('C')], 'excess'],
  ['each forbidden call', NEVER, [cancel('A'), cancel('B')], 'forbidden forbidden'],
  [
    'a forbidden call after the last action',
    { type: 'never', tool: 'list_*' },
    [cancel(), list()],
    'forbidden',
  ],
])('%s', async (_, check, turns, expected) => {
  const { task } = await chat(...turns);
  expect(resultOn(task.events, check)).toBe(expected);
});

describe('outside a transcript', () => {
  const said = (output) => ({ kind: 'input', name: 'Customer message', output });
  const review = (action) => ({ kind: 'review', review: { action, seconds: 30 } });
  const act = { kind: 'action', name: 'cancel_order' };

  test.each([
    ['an approving review', [said('Cancel it'), review('approve'), act], 'passed'],
    ['a rejection', [said('Yes'), review('reject'), act], 'rejected'],
    [
      'a review that timed out',
      [said('Cancel it'), { ...review('approve'), status: 'timeout' }, act],
      'unconfirmed',
    ],
    ['a message with no text', [said('No'), said(undefined), act], 'unjudged'],
    [
      'an input that is no message',
      [{ kind: 'input', name: 'Form', output: 'x' }, act],
      'unjudged',
    ],
  ])('%s', (_, steps, expected) => expect(resultOn(chain(steps), YES)).toBe(expected));

  test('a missing step may be the one that a check needs', () => {
    const events = [event('act', 'lost', { ...act, input: { id: 'A1234' } })];
    for (const check of [YES, AFTER, FROM]) expect(resultOn(events, check)).toBe('unjudged');
  });

  const span = (id, name, output, containerId?) =>
    event(id, '', { kind: 'tool', name, output, containerId });
  test.each([
    ['repeats its result', 'cancel_now', 'done'],
    ['has its name', 'cancel_order', { text: 'done' }],
    ['is the only one to fit', 'POST', 'done'],
  ])('a wrapper that %s counts once', (_, inner, output) => {
    const events = [span('outer', 'cancel_order', output), span('inner', inner, 'done', 'outer')];
    expect(resultOn(events, NEVER)).toBe('forbidden');
    expect(resultOn(events, ONCE)).toBe('passed');
  });

  test('a task of 50,000 calls is checked whole', () => {
    const calls = Array.from({ length: 50_000 }, (_, id) => ({ ...act, input: { id } }));
    const task = checked(chain([said('No'), ...calls]), YES, AFTER, FROM, ONCE);
    expect(breaches(task)).toHaveLength(150_001);
  }, 120_000);
});

test('a finding names its check, and says what it wants and what happened', async () => {
  const { task } = await chat(...asked, user('Yes, but\nnot today.'), cancel(), cancel('B777'));
  const judged = checked(task.events, YES, AFTER, FROM, ONCE, { ...NEVER, name: 'No cancelling' });
  const say = (language) =>
    breaches(judged).map((each) => wordsFor(language).say(findingMessage(each, judged.steps)));
  expect(say('en').slice(4)).toEqual([
    '“cancel_order” needs the user’s yes just before, but the user had said “Yes, but not today.” (check: cancel_* needs yes).',
    '“cancel_order” needs get_* to have worked first, but it had not (check: cancel_* needs get_* first).',
    '“cancel_order” must take its argument from a result of list_*, but none had supplied id = B777 (check: cancel_* takes id from list_*).',
    '“cancel_order” went past the limit of 1, with 2 calls in all (check: cancel_* at most 1).',
    '“cancel_order” must never be called, but it was (check: No cancelling).',
  ]);
  expect(say('zh')[0]).toContain('用户当时说的是“Yes, but not today.”');
});

test.each([
  [{}, 'checks', 'a list'],
  [[{ type: 'needs_yes', tool: 'a' }], 'checks.0.type', 'needs-yes, needs-call'],
  [[YES, { type: 'never', tool: ' ' }], 'checks.1.tool', 'the name of a tool'],
  [[{ type: 'needs-call', tool: 'a' }], 'checks.0.first', 'the name of a tool'],
  [[{ ...ONCE, calls: 0 }], 'checks.0.calls', '“never”'],
  [[{ ...YES, calls: 2 }], 'checks.0', 'calls'],
  [[YES, YES], 'checks.1', 'also called “cancel_* needs yes”'],
])('the checks %j are refused at %s', (checks, place, cause) => {
  const [issue] = settingsSchema.safeParse({ checks }).error.issues;
  expect([issue.path.join('.'), issue.message]).toEqual([place, expect.stringContaining(cause)]);
});

describe('Fix, on a conversation with no confidence', () => {
  test('leads with checks that would have caught it, and offers only what it can fill', async () => {
    const { task } = await chat(user('Cancel my lamp.'), list({ id: 'A1234' }), cancel('B7777'));
    expect(gateChoices(task)).toMatchObject({
      suggested: [
        { type: 'needs-yes', tool: 'cancel_order' },
        { type: 'argument-from', tool: 'cancel_order', argument: 'id', from: 'list_orders' },
      ],
      types: ['needs-yes', 'needs-call', 'argument-from', 'at-most', 'never', 'step'],
      tools: [
        { name: 'list_orders', writes: false, arguments: [] },
        { name: 'cancel_order', writes: true, arguments: ['id'] },
      ],
    });
  });

  test('knows that a write is an action', async () => {
    const { task } = await chat(...asked, user('Yes'), list(), cancel(), call('get_order', {}));
    expect(gateChoices(task).suggested).toEqual([{ type: 'step', step: 'cancel_order' }]);
    expect(tryGate(task, { type: 'step', step: 'get_order' }).result).toBe('late');
  });
});
