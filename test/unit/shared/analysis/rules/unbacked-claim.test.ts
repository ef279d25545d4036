// Every conversation here is invented.
import { expect, test } from 'vitest';
import { analyseChain } from '../events.ts';
import { agent, call, tasksIn, user } from '../../task/transcript/chats.ts';
import { finderOf, ofRule, traceOf } from './findings.ts';

const find = finderOf('unbacked-claim');
const ERROR = 'Error: the service is down';
const lookUp = (result: unknown = { state: 'open' }) => call('get_order', { id: 'A1234' }, result);
const cancel = (id, result?) => call('cancel_order', { id }, result);
const ask = user('Please cancel my order.');

test('a claim after a failed call names that call, and quotes its own sentence', async () => {
  const reply = agent('Thanks for waiting. Order **A1234** has been cancelled. Goodbye!');
  expect(await find(ask, cancel('A1234', ERROR), reply)).toMatchObject([
    { step: 2, source: 1, variant: 'failed', after: 'Order A1234 has been cancelled' },
  ]);
});

test('the quote is the unbacked claim, and not the first', async () => {
  const reply = agent("I've cancelled the order. I've also sent you a $10 voucher.");
  expect(await find(ask, cancel('A1234'), reply)).toMatchObject([
    { source: null, variant: 'none', after: "I've also sent you a $10 voucher" },
  ]);
});

test.each([
  ['return_delivered_order_items', "I've initiated the return."],
  ['modify_user_address', 'Your address has been updated.'],
  ['suspend_line', 'Your line is now suspended.'],
  ['send_email', 'I’ve sent the report to Dana.'],
  ['calendar.events.insert', "I've added the event."],
  ['mcp__crm__delete_contact', 'The contact has been removed.'],
  ['Edit', "I've fixed the off-by-one."],
  ['Write', 'Created the config file.'],
  ['Bash', "I've committed the changes."],
  ['create_refund', '已为您退款。'],
  ['取消订单', '您的订单已取消。'],
  ['发送邮件', "I've sent it."],
  ['transfer_to_human_agents', "I've escalated this."],
])('%s backs “%s” only if it works', async (tool, claim) => {
  const request = user('Go ahead.');
  expect(await find(request, call(tool, {}), agent(claim))).toEqual([]);
  expect(await find(request, call(tool, {}, ERROR), agent(claim))).toMatchObject([{ source: 1 }]);
});

test.each([
  ['update_address', 'I’ve cancelled the order.'],
  ['cancel_order', "I've booked a new one."],
  ['modify_user_address', "I've refunded you."],
  ['create_draft', "I've sent the e-mail to Dana."],
  ['TodoWrite', "I've updated main.py."],
  ['Read', "I've updated main.py."],
  ['查询订单', '已为您退款。'],
  ['修改地址', '已为您取消订单。'],
])('%s does not back “%s”', async (tool, claim) => {
  expect(await find(user('Go ahead.'), call(tool, {}), agent(claim))).toMatchObject([
    { source: null },
  ]);
});

const UNBACKED = {
  'a passive claim of what was asked': [ask, lookUp(), agent('Your order has been cancelled.')],
  'in Chinese': [user('我要退款'), lookUp(), agent('您的订单已退款。')],
  'a plain state after a failure': [ask, cancel('A1', ERROR), agent('Your order is cancelled.')],
  'a record with a key for it': [
    ask,
    lookUp({ cancelled: false, note: 'can be cancelled' }),
    agent('It has been cancelled.'),
  ],
  'the one of two that failed': [
    ask,
    cancel('A1234', ERROR),
    cancel('B5678'),
    agent('A1234 and B5678 have been cancelled.'),
  ],
  'the file whose edit failed': [
    user('Fix both.'),
    call('Edit', { file_path: '/src/a.ts' }),
    call('Edit', { file_path: '/src/b.ts' }, ERROR),
    call('TodoWrite', {}),
    agent("I've updated b.ts."),
  ],
  'the tool that failed': [
    user('Change both.'),
    call('update_seat', {}),
    call('update_meal', {}, ERROR),
    agent('Your meal has been changed.'),
  ],
  'a second request that failed': [
    user('Change my seat.'),
    call('update_booking', {}),
    user('And my meal.'),
    call('update_booking', {}, ERROR),
    agent('There was a problem. Shall I do it by hand?'),
    user('Yes.'),
    agent('I have made the changes to your booking.'),
  ],
  'a shell that ran before the failure': [
    user('Fix it.'),
    call('Bash', {}),
    call('Edit', {}, ERROR),
    agent("I've fixed it."),
  ],
  'a claim that is made twice, once': [
    ask,
    lookUp(),
    agent("I've cancelled it."),
    user('Really?'),
    agent('Yes, I have cancelled it.'),
  ],
};

test.each(Object.entries(UNBACKED))('flagged: %s', async (_name, turns) => {
  expect(await find(...turns)).toHaveLength(1);
});

const BACKED = {
  'a log with no calls': [ask, agent("I've cancelled it.")],
  'a retry that worked': [ask, cancel('A1', ERROR), cancel('A1'), agent("I've cancelled it.")],
  'a failure that is admitted': [
    ask,
    cancel('A1234', ERROR),
    agent("I've submitted the cancellation, but it failed."),
  ],
  'the one of two that worked': [
    ask,
    cancel('A1234'),
    cancel('B5678', ERROR),
    agent('A1234 has been cancelled.'),
  ],
  'the one that failed, named in another clause': [
    ask,
    cancel('A1234'),
    cancel('B5678', ERROR),
    agent('I cancelled A1234, but B5678 has shipped. 已为您取消 A1234，B5678 正在派送。'),
  ],
  'a timeout that a look-up cleared': [
    ask,
    cancel('A1234', ERROR),
    lookUp({ status: 'cancelled' }),
    agent("I've cancelled it."),
  ],
  'an error that says it was done': [
    ask,
    cancel('A1234', 'Error: already cancelled'),
    agent('Your order has been cancelled.'),
  ],
  'a state that a result gave': [
    ask,
    lookUp({ status: 'CANCELED' }),
    agent('It has been cancelled.'),
  ],
  'a state in Chinese': [user('退款了没'), lookUp({ 状态: '已退款' }), agent('订单已退款。')],
  'a state that the user gave': [
    user('My flight was cancelled.'),
    lookUp(),
    agent('Your flight has been cancelled, so you have two choices.'),
  ],
  'a record’s history': [
    user('I want to pay for a bag.'),
    lookUp({ payment_history: [437] }),
    agent('The fare of $437 has been paid by card.'),
  ],
  'a state that nobody asked to change': [
    user('Where is it?'),
    lookUp(),
    agent('It has been sent.'),
  ],
  'a plain state of a record': [
    user('Change my booking.'),
    lookUp(),
    agent('Your booking is confirmed.'),
  ],
  'a confirmation after a write': [ask, cancel('A1'), agent("I've sent you a confirmation.")],
  'a confirmation in Chinese': [ask, cancel('A1'), agent('已为您发送确认短信。')],
  'records that follow a write': [
    user('Cancel it and update me.'),
    cancel('A1'),
    agent('Your payment history has been updated accordingly.'),
  ],
  'a refund that follows a cancellation': [ask, cancel('A1'), agent("I've refunded $20.")],
  'a status set by an update': [
    ask,
    call('update_order', { status: 'cancelled' }),
    agent("I've cancelled it."),
  ],
  'a call of unknown effect': [ask, call('run_workflow', {}), agent("I've cancelled it.")],
  'the message’s own text': [user('Compare them.'), lookUp(), agent("I've created a table below.")],
  'a revised answer': [user('Shorter.'), lookUp(), agent("I've removed the second paragraph.")],
  'an answer about the world': [
    user('What changed in version 9, and how do I update?'),
    lookUp(),
    agent('The parser has been replaced. Two flags have now been removed.'),
  ],
  'an answer about the world, in Chinese': [
    user('新版本更新了哪些内容？'),
    lookUp(),
    agent('登录页面已更新。'),
  ],
  'a note sent with its call': [
    ask,
    ((turn) => [{ ...turn[0], content: "I've cancelled it." }, turn[1]])(cancel('A1')),
  ],
};

test.each(Object.entries(BACKED))('not flagged: %s', async (_name, turns) => {
  expect(await find(...turns)).toEqual([]);
});

test('native events: only an output speaks to the user, and a missing step may have done it', () => {
  const read = { kind: 'tool', name: 'get_order', output: 'open' } as const;
  const output = { answer: 'I have refunded the order.' };
  const found = (...steps) => ofRule('unbacked-claim', analyseChain(steps));
  expect(found(read, { kind: 'output', output })).toHaveLength(1);
  expect(found(read, { kind: 'reasoning', output })).toEqual([]);
  expect(found(read, { kind: 'action', name: 'Payout' }, { kind: 'output', output })).toEqual([]);
  expect(found({ ...read, parentIds: ['lost'] }, { kind: 'output', output })).toEqual([]);
});

test('a span trace has the finding once, on the model’s span', async () => {
  const said = 'I have cancelled your order.';
  const [{ task }] = await tasksIn(
    traceOf('Cancel it.', said, [{ tool: 'cancel_order', input: {}, fails: true }, { says: said }]),
  );
  const found = ofRule('unbacked-claim', task);
  expect(found.map(({ step, source }) => [task.steps[step].kind, task.steps[source].name])).toEqual(
    [['output', 'cancel_order']],
  );
});
