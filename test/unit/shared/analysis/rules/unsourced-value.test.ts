// Every conversation here is invented.
import { expect, test } from 'vitest';
import { analyseChain } from '../events.ts';
import { agent, call, system, tasksIn, user } from '../../task/transcript/chats.ts';
import { finderOf, ofRule, traceOf } from './findings.ts';

const find = finderOf('unsourced-value');
const ask = user('Refund my last order.');
const refund = (order_id = 'ORD-48213', result?) => call('refund_order', { order_id }, result);

test('names the argument without list positions, and quotes the value that has no source', async () => {
  const payments = [{ card: 'card_1111' }, { card: 'card_2222' }, { card: 'card_3333' }];
  expect(await find(user('Use card_1111.'), call('pay_bill', { payments }))).toMatchObject([
    { step: 1, source: null, field: 'payments.card', after: 'card_2222' },
  ]);
});

test.each([
  ['send_email', { to: 'dana@example.com' }],
  ['post_link', { url: 'https://example.com/docs/7' }],
  ['cancel_order', { order_id: '#W0048213' }],
  ['cancel_order', { orderId: 4821377 }],
  ['create_refund', { order_id: 'ORD-48213' }],
  ['exchange_items', { new_item_ids: ['7706410293'] }],
  ['取消订单', { 订单号: '20310917001' }],
])('flagged: %s %j', async (tool, input) => {
  expect(await find(ask, call(tool, input))).toHaveLength(1);
});

test.each([
  ['get_order', { order_id: 'ORD-48213' }],
  ['Bash', { command: 'ORD-48213' }],
  ['send_email', { body: 'About ORD-48213' }],
  ['Write', { file_path: '/tmp/run-2031.md', content: 'abc123' }],
  ['upload_file', { filename: 'report_2031_q3' }],
  ['create_branch', { name: 'fix-4821' }],
  ['pay_bill', { idempotencyKey: '0b9c2f1e-77aa-4c1d-9f00-12ab34cd56ef' }],
  ['pay_bill', { request_id: 'req-20310917' }],
  ['create_ticket', { ticket_id: 'TCK-1001' }],
  ['TodoWrite', { todos: [{ id: 'step-01' }] }],
  ['pay_bill', { cents: 1250000, due: '2031-09-17', mode: 'URGENT' }],
  ['update_plan_option', { storage: '256GB', screen: '1920x1080', hash: 'sha256' }],
])('not flagged: %s %j', async (tool, input) => {
  expect(await find(ask, call(tool, input))).toEqual([]);
});

const lookUp = (result) => call('list_orders', {}, result);

test.each(
  Object.entries({
    'the system prompt': [system('The open order is ORD-48213.'), ask],
    'the user, in another case and width': [user('订单 ｏｒｄ－４８２１３')],
    'the user, with a space': [user('It is ord 48213.')],
    'the user, by its number': [user('It is order 48213.')],
    'a result': [ask, lookUp({ orders: [{ id: 'ORD-48213' }] })],
    'a key of a result': [ask, lookUp({ 'ORD-48213': {} })],
    'a result long before': [ask, lookUp(['ORD-48213']), lookUp(Array(3000).fill('other'))],
    'a look-up that found it': [ask, call('get_order', { id: 'ORD-48213' }, 'ORD-48213: open')],
    'the user, after the agent': [ask, agent('Is it ORD-48213?'), user('Yes, ORD-48213.')],
  }),
)('supplied by %s', async (_name, turns) => expect(await find(...turns, refund())).toEqual([]));

test.each(
  Object.entries({
    'the agent’s own message': [ask, agent('Is it ORD-48213?'), user('Yes.')],
    'an error that repeats it': [
      ask,
      call('get_order', { id: 'ORD-48213' }, 'Error: no ORD-48213'),
    ],
    'a longer id': [ask, lookUp(['ORD-482130'])],
    'another kind of id with its number': [ask, lookUp(['INV-48213'])],
  }),
)('not supplied by %s', async (_name, turns) =>
  expect(await find(...turns, refund())).toHaveLength(1),
);

test.each(
  Object.entries({
    'a result is withheld': [ask, lookUp('[REDACTED]')],
    'a result is missing': [ask, lookUp('').slice(0, 1)],
    'a result is cut': [ask, lookUp('ORD-1, ORD-2 … [12 lines truncated]')],
    'the request is missing': [],
    'the user sent a picture': [
      user([
        { type: 'text', text: 'This one.' },
        { type: 'image_url', image_url: { url: 'https://example.com/a.png' } },
      ]),
    ],
  }),
)('cannot tell where %s', async (_name, turns) =>
  expect(await find(...turns, refund())).toEqual([]),
);

test('a gap after the write hides nothing, and a value is flagged at its first use only', async () => {
  const found = await find(ask, refund(undefined, 'Error'), refund(), lookUp('[REDACTED]'));
  expect(found).toMatchObject([{ step: 1 }]);
});

test('a native action is judged, and a step’s own prompt is a source', () => {
  const request = { kind: 'input', output: 'Pay the claim.' } as const;
  const action = { kind: 'action', input: 'ACC-99120' } as const;
  expect(ofRule('unsourced-value', analyseChain([request, action]))).toMatchObject([
    { variant: 'whole', after: 'ACC-99120' },
  ]);
  const prompted = analyseChain([request, { input: 'Pay into ACC-99120.' }, action]);
  expect(ofRule('unsourced-value', prompted)).toEqual([]);
});

test('cannot tell after a model’s span, whose whole prompt no event holds', async () => {
  const parts = [{ says: 'On it.' }, { tool: 'refund_order', input: { id: 'ORD-48213' } }];
  const [{ task }] = await tasksIn(traceOf('Refund it.', 'Done.', parts));
  expect(task.steps.some(({ effect }) => effect === 'write')).toBe(true);
  expect(ofRule('unsourced-value', task)).toEqual([]);
});
