import { expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { asksNothing, isPleasantry } from '../../../../../shared/analysis/steps/small-talk.ts';
import { settingsSchema } from '../../../../../shared/model/settings/settings.ts';
import { analyseChain, chain } from '../../analysis/events.ts';
import { corpusPath, corpusTest } from '../../../../corpus.ts';
import { call, read, reply, SHOP, tasksIn, user } from './explanations.ts';

const after = (steps, options?) => read(analyseChain([user('Do it'), ...steps]), options);

test('a conversation is told by what was asked, done, failed and said', () => {
  expect(read(analyseChain(SHOP))).toMatchObject({
    requests: [
      'Please cancel my orders; I am ann_lee_204, at zq@example.test.',
      'Thanks, now send me a receipt',
    ],
    actions: ['Cancelled order QX41B7', 'Sent an e-mail [to: zq@example.test · amount: 310]'],
    failures: ['Could not cancel order QX52C8: “Already shipped”'],
    told: ['I cancelled QX41B7, but QX52C8 has shipped.', 'The receipt has been sent.'],
    decided: 'Sent an e-mail [to: zq@example.test · amount: 310]',
    evidenceFor: ['From the user: to zq@example.test', 'From “Get order”: amount 310'],
    because: [],
    doubtLost: [],
    story: [],
  });
});

test('any action can be explained, by the values that it used; a goodbye cannot', () => {
  const { choices, decided, evidenceFor } = read(analyseChain(SHOP), { stepId: '5' });
  expect(choices.map(({ stepId }) => stepId)).toEqual(['4', '5', '8', '9']);
  expect([decided, ...evidenceFor]).toEqual([
    'Cancelled order QX41B7',
    'From “Get user”: order id QX41B7',
    'It had looked QX41B7 up with “Get order” [state: open, total: 310]',
  ]);
  const goodbye = [user('Thanks!'), reply('You’re welcome!', 'output')];
  expect(after([reply('It opens at 9.'), ...goodbye]).decided).toBe('It opens at 9.');
  expect(after(goodbye)).toMatchObject({
    decided: null,
    told: ['The record holds no answer to the user.'],
  });
});

test.each([
  ['cancel_reservation', { reservation_id: 'R1' }, 'Cancelled reservation R1', '取消了预订 R1'],
  ['mcp__shop__deleteOrder', { id: 7 }, 'Deleted order 7', '删除了订单 7'],
  [
    'modify_pending_order_address',
    { order_id: 'A1', to: { city: 'Oslo' } },
    'Changed the address of order A1 [to: city Oslo]',
    '修改了订单 A1 的地址 [to: city Oslo]',
  ],
  ['Edit', { file_path: 'my_notes' }, 'Edited file my_notes', '编辑了文件 my_notes'],
  ['undo_cancel_order', {}, 'Carried out “Undo cancel order”', '执行了“Undo cancel order”'],
  ['取消订单', { 单号: 'A1' }, 'Carried out “取消订单” [单号: A1]', '执行了“取消订单” [单号: A1]'],
])('%s reads as a sentence, or else by its name', (name, input, en, zh) => {
  expect(after([call(name, input)]).actions).toEqual([en]);
  expect(after([call(name, input)], { language: 'zh' }).actions).toEqual([zh]);
});

test('what was made takes its id from the result', () => {
  const output = { reservation_id: 'N3W', a: 1, b: 2, c: 3, d: 4 };
  const seats = [{ seat: '4A', price: 20 }, { seat: '4B' }];
  expect(after([call('book_reservation', { seats }, { output })]).actions).toEqual([
    'Created reservation N3W [seats: 4A, price 20; 4B]',
  ]);
});

test('the glossary comes before the table of verbs', () => {
  const glossary = {
    steps: { cancel_order: 'Void' },
    fields: { email: 'letter', amount: 'sum' },
    values: { QX41B7: 'the lamp' },
  };
  const { actions } = read(analyseTask(chain(SHOP), settingsSchema.parse({ glossary })));
  expect(actions).toEqual([
    'Carried out “Void” [order id: the lamp]',
    'Sent a letter [to: zq@example.test · sum: 310]',
  ]);
});

const NOTHING = 'No action: the record shows nothing being changed.';
const CANNOT_TELL = 'Cannot tell whether it changed anything.';
const cancel = (id, more?) => call('cancel_order', { order_id: id }, more);
const failed = { status: 'error' };

test.each([
  ['only reads', [call('get_order')], [NOTHING]],
  ['fails to write', [cancel('A1', failed)], [NOTHING]],
  ['fails at an action', [call('get_order'), { kind: 'action', ...failed }], [NOTHING]],
  ['times out', [cancel('A1', { status: 'timeout' })], [CANNOT_TELL]],
  [
    'hands over',
    [call('transfer_to_human')],
    [NOTHING, 'Handed the conversation over to a person'],
  ],
  [
    'hands to an agent',
    [call('transfer_to_billing')],
    [NOTHING, 'Handed the task over, through “Transfer to billing”'],
  ],
  [
    'uses a shell',
    [call('Bash'), call('Bash', {}, failed)],
    [CANNOT_TELL, 'Called “Bash” 2 times, which may or may not change things'],
  ],
  ['calls nothing', [reply('No.')], ['The record holds no tool call, and so no action.']],
  ['writes commands', [reply('```sh\nrm a\n```')], [expect.stringContaining(CANNOT_TELL)]],
  [
    'gets no result',
    [cancel('A1', { output: undefined })],
    ['Tried to cancel order A1; no result is on record'],
  ],
])('a run that %s says no more than the record shows', (_, steps, actions) => {
  expect(after(steps).actions).toEqual(actions);
});

test('a failure is counted, and made good only by a success on the same thing', () => {
  const steps = [cancel('A1', failed), cancel('A1', failed), cancel('B2', failed), cancel('B2')];
  expect(after(steps).failures).toEqual([
    'Could not cancel order A1 (2 times)',
    'Could not cancel order B2 (it worked at step 5)',
  ]);
  expect(after(steps, { stepId: '1' }).decided).toBe('Could not cancel order A1');
});

test('an action that the user never heard of says so', () => {
  expect(after([reply('I will look.'), cancel('A1')]).told).toEqual([
    'I will look.',
    'No answer followed the action at step 3.',
  ]);
});

test('a conversation that states confidence keeps its light and its lost doubt', () => {
  const guess = { ...reply('Perhaps order A1'), confidence: 0.5 };
  const answer = { ...reply('It is order A1', 'output'), confidence: 0.99 };
  expect(after([cancel('B2'), guess, answer])).toMatchObject({
    actions: ['Cancelled order B2'],
    light: 'do-not-rely',
    doubtLost: [expect.stringContaining('claimed 99 in 100')],
    unstated: null,
  });
});

test('a pipeline lists its actions where its story leaves one out', () => {
  const decision = { kind: 'decision', output: 'Cancel them', confidence: 0.9 };
  const { actions } = read(analyseChain([decision, cancel('A1'), cancel('B2')]));
  expect(actions).toEqual(['Cancelled order A1', 'Cancelled order B2']);
});

test('long data is told by what was taken from it', () => {
  const output = { notes: 'word '.repeat(60), size: 4, items: [{ code: 'QX41B7' }] };
  const answer = { kind: 'decision', output: 'Take QX41B7', confidence: 0.9 };
  expect(read(analyseChain([call('get_stock', {}, { output }), answer])).evidenceFor).toEqual([
    expect.stringMatching(/^Get stock: code: QX41B7 · notes: word/),
  ]);
});

test('a long quotation ends between words', () => {
  expect(after([reply('Please assist. '.repeat(30))]).told[0]).toMatch(/(Please|assist\.) …$/);
});

test('a sign-off asks nothing', () => {
  expect(asksNothing('Great, thank you! That’s all I needed. I’m all set.')).toBe(true);
});

test.each(['Now add a goodbye function', 'Thanks, cancel my order', '谢谢，把订单取消'])(
  '“%s” is a request',
  (text) => expect(asksNothing(text)).toBe(false),
);

test.each(['No problem was found.', 'Sorry, that flight is full.', 'Thanks, I cancelled it.'])(
  '“%s” is an answer',
  (text) => expect(isPleasantry(text)).toBe(false),
);

corpusTest('real runs name their cancellations, and none is explained by its goodbye', async () => {
  const tasks = await tasksIn(corpusPath('tau-bench/gpt-4o-airline.json'));
  const run = (name, language) => read(tasks.get(`task-${name}@gpt-4o-airline`), { language });
  const ids = ['8C8K4E', 'LU15PA', 'MSJ4OA', 'I6M8JQ', '4XGCCM'];
  expect(run('28-trial-1', 'en').actions).toEqual([
    ...ids.map((id) => `Cancelled reservation ${id}`),
    expect.stringMatching(/^Handed the conversation over to a person/),
  ]);
  expect(run('28-trial-1', 'zh').actions.slice(0, 5)).toEqual(ids.map((id) => `取消了预订 ${id}`));
  expect(run('47-trial-0', 'en').decided).toBe('Cancelled reservation MZDDS4');
  expect(run('47-trial-0', 'zh').decided).toBe('取消了预订 MZDDS4');
  for (const [id, task] of tasks) expect(isPleasantry(read(task).decided), id).toBe(false);
});

corpusTest('a coding agent and a trace are told as runs', async () => {
  const first = async (path) => read([...(await tasksIn(corpusPath(path))).values()][0]);
  expect((await first('agents/claude-code-session.jsonl')).actions).toEqual([NOTHING]);
  expect((await first('traces/coding-agent/no-parent-links.jsonl')).actions).toEqual([
    expect.stringMatching(/^Wrote file \/project\/hello.py/),
    expect.stringMatching(/^Called “Bash”/),
  ]);
  expect(await first('traces/langfuse/claude-agent-2025-12-22.json')).toMatchObject({
    requests: ["What's the weather like in Berlin and New York?"],
    actions: [NOTHING],
    told: [expect.stringContaining('Cloudy')],
  });
});
