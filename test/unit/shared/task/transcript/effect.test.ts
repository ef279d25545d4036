import { expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { isAction } from '../../../../../shared/analysis/steps/labelled-step.ts';
import { effectOfName, isHandOffName } from '../../../../../shared/model/events/effect.ts';
import { writeEvent } from '../../../../../shared/model/events/write-event.ts';
import { settingsSchema } from '../../../../../shared/model/settings/settings.ts';
import { call, chat, chatLine, tasksIn, user } from './chats.ts';

test.each([
  ['get_user_details', 'read'],
  ['searchFlights', 'read'],
  ['WebFetch', 'read'],
  ['HTTPGetPage', 'read'],
  ['list_refunds', 'read'],
  ['查询订单', 'read'],
  ['cancel-order', 'write'],
  ['SEND_EMAIL', 'write'],
  ['mcp__search__delete_index', 'write'],
  ['crm.contacts.update', 'write'],
  ['transfer_funds', 'write'],
  ['transfer_to_account', 'write'],
  ['取消订单', 'write'],
  ['weather', undefined],
  ['Bash', undefined],
  ['add', undefined],
  ['bookkeeping', undefined],
  ['flight_schedule', undefined],
  ['transfer_to_booking_search', undefined],
])('the name %s says %s', (name, effect) => expect(effectOfName(name)).toBe(effect));

test('a hand-off is known in any case style', () => {
  const names = [
    'transfer_to_human_agents',
    'escalateTicket',
    'Handoff',
    'hand_off',
    'transfer_funds',
  ];
  expect(names.map(isHandOffName)).toEqual([true, true, true, true, false]);
});

test('an action is a write that worked', async () => {
  const { task } = await chat(
    user('Go.'),
    call('get_order', {}),
    call('refund_order', {}, 'Error: the card has expired'),
    call('refund_order', {}),
    call('transfer_to_human', {}),
  );
  expect(task.steps.map(isAction)).toEqual([false, false, false, true, false]);
  expect(task.steps.map(({ effect }) => effect)).toEqual([
    undefined,
    'read',
    'write',
    'write',
    'hand-off',
  ]);
  expect(writeEvent('chat', task.events[3]).effect).toBe('write');
});

test('a label outranks the log’s word, which outranks the name', async () => {
  const tools = [
    { name: 'check_in', annotations: { readOnlyHint: false } },
    { type: 'function', function: { name: 'post_preview', annotations: { readOnlyHint: true } } },
  ];
  const [{ task }] = await tasksIn(
    chatLine([user('Go.'), call('check_in', {}), call('post_preview', {})], { tools }),
  );
  expect(task.steps.slice(1).map(({ effect }) => effect)).toEqual(['write', 'read']);

  const labelled = analyseTask(
    task.events,
    settingsSchema.parse({ steps: { check_in: { effect: 'read' } } }),
  );
  expect(labelled.steps[1].effect).toBe('read');
});

test('our own format takes `effect` and the hint, and else the name', async () => {
  const events = [
    { effect: 'Read' },
    { annotations: { readOnlyHint: true } },
    {},
    { kind: 'reasoning' },
  ].map((keys, n) =>
    JSON.stringify({ task_id: 't', event_id: `e${n}`, kind: 'tool', name: 'send_draft', ...keys }),
  );
  const [{ task }] = await tasksIn(events.join('\n'));
  expect(task.steps.map(({ effect }) => effect)).toEqual(['read', 'read', 'write', undefined]);
});
