import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { lines, read } from '../reading.ts';
import { analyseContent, checkFormat, fixture, outline } from './check-format.ts';

const user = (content) => ({ role: 'user', content });
const reply = (content) => ({ role: 'assistant', content });
const exchange = (messages, answer) => ({
  request: { model: 'm', messages },
  response: { object: 'chat.completion', choices: [{ message: reply(answer) }] },
});
const outlines = async (content) =>
  [...(await analyseContent(content)).tasks.values()].map(outline);
const { messages } = JSON.parse(fixture('chat.json'));

test('calls fan out and join, and a repeated id goes to the latest call', async () => {
  const { outline, findings } = await checkFormat('chat', 'chat.json');
  expect(outline).toEqual([
    '1 reasoning System prompt [plumbing]: End each reply with a line such as Confidence: 10%',
    '2 input User message ← 1: Where is parcel 12?',
    '3 tool find_parcel ← 2: {"last_seen":"van 3"}',
    '4 tool list_depots ← 2: ["Leeds","York"]',
    '5 reasoning Assistant note [0.5] ← 3,4: Perhaps in Leeds. Confidence: 50%',
    '6 tool ask_depot [error] ← 5: Error: the depot did not answer',
    '7 output Assistant reply [0.95] ← 6: It is in Leeds. Confidence: 95%',
  ]);
  expect(findings).toEqual(['inflated: Assistant note → Assistant reply']);
});

test.each([
  ['a bare list', JSON.stringify(messages, null, 2)],
  ['one message a line', lines(...messages)],
  ['a request and its response', lines(exchange(messages.slice(0, -1), messages.at(-1).content))],
  [
    'a record saved again as it grew',
    lines({ id: 'a', messages: messages.slice(0, 3) }, { id: 'a', messages }),
  ],
])('%s reads as the wrapped transcript does', async (_, content) => {
  expect(await outlines(content)).toEqual(await outlines(fixture('chat.json')));
});

test('ids hold as a log grows', async () => {
  const whole = await read(lines(...messages));
  for (let count = 1; count < messages.length; count++) {
    const { ids } = await read(lines(...messages.slice(0, count)));
    expect(ids).toEqual(whole.ids.slice(0, ids.length));
  }
});

test('resent history is read once, and another run that opens alike stays apart', async () => {
  const first = exchange([user('Hello')], 'Yes?');
  const second = exchange([user('Hello'), reply('Yes?'), user('Hello')], 'Still here.');
  const { tasks } = await read(lines(first, second, exchange([user('Hello')], 'Good day.')));
  expect(tasks).toEqual({ run: ['m1', 'm2', 'm3', 'm4'], 'run-2': ['m1', 'm2'] });
});

test('history whose oldest turns were trimmed is still not new', async () => {
  const { events } = await read(
    lines(
      { session_id: 's', ...exchange([user('A'), reply('a'), user('B')], 'b') },
      { session_id: 's', ...exchange([user('B'), reply('b'), user('C')], 'c') },
    ),
  );
  expect(events.map(({ output }) => output)).toEqual(['A', 'a', 'B', 'b', 'C', 'c']);
});

test('Responses items make one turn, and a call without a result is unrecorded', async () => {
  const call = (call_id) => ({ type: 'function_call', call_id, name: call_id, arguments: '{}' });
  const items = [user('Go'), { type: 'reasoning', summary: [] }, call('x'), call('y')];
  items.push({ type: 'function_call_output', call_id: 'y', output: '' }, reply('Done'));
  expect(await outlines(lines(...items))).toEqual([
    [
      '1 input User message: Go',
      '2 reasoning Assistant thinking [opaque] ← 1',
      '3 tool x ← 2',
      '4 tool y ← 2: ',
      '5 output Assistant reply ← 3,4: Done',
    ],
  ]);
});

test('a hosted search that lists no results is credited with what the answer cites', async () => {
  const cited = { type: 'url_citation', url: 'https://example.org/a', title: 'A' };
  const output = [
    { type: 'web_search_call', id: 'w', action: { query: 'tides' } },
    reply([{ type: 'output_text', text: 'At noon.', annotations: [cited] }]),
  ];
  const { events } = await read(lines({ object: 'response', output }));
  const evidence = [{ id: cited.url, text: 'A' }];
  expect(events).toMatchObject([
    { name: 'web_search', input: { query: 'tides' }, evidence },
    { kind: 'output', evidence },
  ]);
});

test('a benchmark run keeps what was expected of it, even when it broke off', async () => {
  const info = { task: { instruction: 'Cancel it.', actions: [{ name: 'cancel' }] } };
  const { tasks, events } = await read(
    lines(
      { task_id: 0, trial: 0, reward: 1, info, traj: [user('Hi')] },
      { task_id: 0, trial: 1, reward: 0, info: { error: 'Timed out' }, traj: [] },
    ),
  );
  expect(tasks).toEqual({
    'task-0-trial-0@run': ['m1', 'outcome'],
    'task-0-trial-1@run': ['outcome'],
  });
  expect(events.slice(1)).toMatchObject([
    {
      itemId: '0',
      correct: true,
      input: { instruction: 'Cancel it.', expected_actions: [{ name: 'cancel' }] },
    },
    { itemId: '0', correct: false, output: { reward: 0, error: 'Timed out' } },
  ]);
});

test('a record without messages is rejected by line', async () => {
  const { rejected } = await read(lines(user('Hi'), { colour: 'red' }, reply('Hello')));
  expect(rejected).toEqual([[2, 'chats.no-messages']]);
});

corpusTest('tau-bench loads as 200 runs of 50 tasks', async () => {
  const { tasks, rejections } = await analyseContent(
    readFileSync(corpusPath('tau-bench', 'gpt-4o-airline.json')),
  );
  const events = [...tasks.values()].flatMap((task) => task.events);
  const calls = events.filter(({ kind }) => kind === 'tool' || kind === 'check');
  expect(rejections).toEqual([]);
  expect([...tasks.values()].map(({ verdict }) => verdict)).toEqual(
    Array(200).fill('not-assessable'),
  );
  expect(new Set(events.map(({ itemId }) => itemId)).size).toBe(50);
  expect(events.filter(({ correct }) => correct)).toHaveLength(84);
  expect(calls).toHaveLength(1164);
  expect(calls.filter(({ input, output }) => input === undefined || output === undefined)).toEqual(
    [],
  );
  expect(calls.filter(({ status }) => status === 'error')).toHaveLength(73);
});

// SOURCES.tsv counts messages. A step is a prompt, a thought, a text or a call with its result.
corpusTest('each recorded exchange is one task that ends in its answer', async () => {
  const steps = {
    'openai-chat-tools': 3,
    'openai-responses-logprobs': 3,
    'anthropic-parallel-tools': 8,
    'anthropic-thinking-tool': 5,
    'anthropic-web-search-citations': 8,
  };
  for (const [name, count] of Object.entries(steps)) {
    const { tasks, events } = await read(
      readFileSync(corpusPath('traces', 'chat', `${name}.json`)),
    );
    expect([Object.keys(tasks), events.length, events.at(-1).kind]).toEqual([
      ['run'],
      count,
      'output',
    ]);
  }
});

const answered = { choices: [{ message: reply('Paris. Confidence: 90%') }] };
test.each([
  ['a request and its choices in one record', { messages: [user('Where?')], ...answered }],
  [
    'a Responses request that names no model',
    {
      request: { input: [user('Where?')] },
      response: { object: 'response', output: [reply('Paris. Confidence: 90%')] },
    },
  ],
  [
    'a confidence beside the messages',
    { confidence: 0.9, messages: [user('Where?'), reply('Paris')] },
  ],
])('%s gives the question and the answer', async (_, record) => {
  const { events } = await read(lines(record));
  expect(events).toMatchObject([
    { kind: 'input', output: 'Where?' },
    { kind: 'output', confidence: 0.9 },
  ]);
});

test.each([
  [{ status: 'error', error_message: 'down' }, 'error'],
  [{ success: false, message: 'down' }, 'error'],
  [{ ok: false, error: 'down', took: 3 }, 'error'],
  [{ payment: 12, success: false }, 'ok'],
  [{ flight: 7, status: 'failed' }, 'ok'],
])('the tool result %j has the status %s', async (result, status) => {
  const call = { id: 'c', type: 'function', function: { name: 'look', arguments: '{}' } };
  const messages = [
    { role: 'assistant', tool_calls: [call] },
    { role: 'tool', tool_call_id: 'c', content: JSON.stringify(result) },
  ];
  expect((await read(lines({ messages }))).events).toMatchObject([{ status }]);
});
