import { expect, test } from 'vitest';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { settingsSchema } from '../../../../shared/model/settings/settings.ts';
import { findSuspects } from '../../../../shared/task/suspects/suspects.ts';
import { agent, call, chat, user } from '../task/transcript/chats.ts';
import { chain } from './events.ts';

test('a write in a transcript commits, and its receipt answers no doubt', async () => {
  const { task } = await chat(
    user('Refund my last order.'),
    agent('It is probably order A1234. Confidence: 40%'),
    call('refund_order', { order_id: 'A1234' }, { refunded: true }),
    agent('Your order has been refunded.'),
  );
  expect(task.findings).toMatchObject([
    { rule: 'stripped', step: 2, source: 1, from: 0.4, reason: 'none', commit: 3 },
    { rule: 'unsourced-value', step: 2, after: 'A1234' },
  ]);
});

test.each([
  ['its name alone', {}, {}, 'not-assessable'],
  ['the event', { effect: 'write' }, {}, 'laundered'],
  ['the settings', {}, { effect: 'write' }, 'laundered'],
  ['the event, against the settings', { effect: 'write' }, { effect: 'read' }, 'not-assessable'],
])('a tool that is a write by %s', (_, said, label, verdict) => {
  const events = chain([{ confidence: 0.4 }, { kind: 'tool', name: 'refund', output: 1, ...said }]);
  const settings = settingsSchema.parse({ steps: { refund: label } });
  expect(analyseTask(events, settings).verdict).toBe(verdict);
});

test('an empty receipt is no failure, but an empty search is', async () => {
  const { view } = await chat(
    user('Cancel my order.'),
    call('search_orders', {}, []),
    call('cancel_order', {}, {}),
    agent('Done.'),
  );
  expect(findSuspects(view).suspects.flatMap(({ failures }) => failures)).toEqual([
    { step: 1, how: 'empty' },
  ]);
});
