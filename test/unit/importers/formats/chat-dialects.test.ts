import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMessages } from '../../../../importers/common/messages/read-messages.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { lines, read } from '../reading.ts';
import { analyseContent, checkFormat, misreadCase } from './check-format.ts';

const user = (content) => ({ role: 'user', content });
const reply = (content) => ({ role: 'assistant', content });
const check = (value) => checkFormat('chat', Buffer.from(JSON.stringify(value)));
const checkCase = (name) => checkFormat('chat', misreadCase(name));
const tracked = (mark = '', result = 'Leeds') => [
  '1 input User message: Where is order 41?',
  `2 tool track ${mark}← 1: ${result}`,
  '3 output Assistant reply ← 2: Order 41 is in Leeds.',
];

test.each([
  ['vercel-ui-dynamic.json', tracked()],
  ['sharegpt.json', tracked()],
  ['pydantic-ai-messages.json', tracked('[error] ', 'The tracking service is down.')],
])('%s is a request, a call and an answer', async (name, steps) => {
  const { outline, events } = await checkCase(name);
  expect(outline).toEqual(steps);
  expect(events[1].input).toEqual({ order: 41 });
});

test('Bedrock’s failed result is no message from the user, so the rise is laundering', async () => {
  const { tasks, findings, outline } = await checkCase('bedrock-converse.json');
  expect(outline[2]).toBe('3 tool track [error] ← 2: The tracking service is down.');
  expect(findings).toEqual((await checkCase('control-chat.json')).findings);
  expect([...tasks.values()][0].verdict).toBe('laundered');
});

const converse = {
  request: {
    system: [{ text: 'Be brief.' }, { cachePoint: { type: 'default' } }],
    messages: [
      user([{ text: 'Where?' }]),
      reply([{ toolUse: { toolUseId: 'c', name: 'track', input: {} } }]),
      user([{ toolResult: { toolUseId: 'c', content: [{ json: { at: 'Leeds' } }] } }]),
    ],
  },
  response: {
    output: {
      message: reply([
        { reasoningContent: { reasoningText: { text: 'Clear.' } } },
        { text: 'Leeds' },
      ]),
    },
    stopReason: 'end_turn',
    usage: { inputTokens: 30, outputTokens: 4 },
  },
};
test.each([
  ['an exchange', converse],
  [
    'an invocation log',
    {
      schemaType: 'ModelInvocationLog',
      input: { inputBodyJson: converse.request },
      output: { outputBodyJson: converse.response },
    },
  ],
])('%s with Bedrock gives its reasoning, answer and tokens', async (_, record) => {
  const { outline, events } = await check(record);
  expect(outline).toEqual([
    '1 reasoning System prompt [plumbing]: Be brief.',
    '2 input User message ← 1: Where?',
    '3 tool track ← 2: {"at":"Leeds"}',
    '4 reasoning Assistant thinking ← 3: Clear.',
    '5 output Assistant reply ← 4: Leeds',
  ]);
  expect(events.flatMap(({ tokens }) => tokens ?? [])).toEqual([34]);
});

corpusTest('a recorded Converse request has one call, with its result', async () => {
  const content = readFileSync(corpusPath('agents', 'bedrock-converse-request.json'));
  expect((await checkFormat('chat', content)).outline[1]).toBe(
    '2 tool get_weather ← 1: 71 degrees',
  );
});

test('one UIMessage holds a whole run, whose tokens count once', async () => {
  const tool = (name, state, more) => ({ type: `tool-${name}`, toolCallId: name, state, ...more });
  const parts = [
    { type: 'step-start' },
    tool('track', 'output-available', { output: 'Leeds' }),
    tool('call', 'output-error', { errorText: 'No line' }),
    { type: 'step-start' },
    tool('pay', 'output-denied', { approval: { approved: false, reason: 'Too high' } }),
    { type: 'step-start' },
    tool('refund', 'output-available', { approval: { approved: true }, output: 'Sent' }),
    { type: 'step-start' },
    { type: 'source-url', sourceId: 's', url: 'https://example.org/a', title: 'A' },
    { type: 'text', text: 'Leeds.' },
  ];
  const metadata = { usage: { totalTokens: 50 } };
  const { outline, events } = await check([user('Go'), { role: 'assistant', parts, metadata }]);
  expect(outline.slice(1)).toEqual([
    '2 tool track ← 1: Leeds',
    '3 tool call [error] ← 1: No line',
    '4 tool pay [error] ← 2,3: Too high',
    '5 review Call approved ← 4',
    '6 tool refund ← 5: Sent',
    '7 output Assistant reply ← 6: Leeds.',
  ]);
  expect(events.at(-1).evidence).toEqual([{ id: 'https://example.org/a', text: 'A' }]);
  expect(events.flatMap(({ tokens }) => tokens ?? [])).toEqual([50]);
});

const toolInvocation = { state: 'result', toolCallId: 'c', toolName: 'track', result: 'Leeds' };
const answer = 'Order 41 is in Leeds.';
test.each([
  { toolInvocations: [toolInvocation] },
  {
    toolInvocations: [toolInvocation],
    parts: [
      { type: 'tool-invocation', toolInvocation },
      { type: 'text', text: answer },
    ],
  },
])('an older UIMessage is read once: %#', async (more) => {
  const { outline } = await check([user('Where is order 41?'), { ...reply(answer), ...more }]);
  expect(outline).toEqual(tracked());
});

test('Pydantic AI’s call to try again is no evidence, and `final_result` is the answer', async () => {
  const request = (part) => ({ kind: 'request', instructions: 'Be brief.', parts: [part] });
  const response = (part) => ({
    kind: 'response',
    parts: [part],
    model_name: 'm',
    usage: { input_tokens: 9, cache_read_tokens: 5, output_tokens: 1 },
  });
  const final = { tool_name: 'final_result', tool_call_id: 'f' };
  const { outline, findings, events } = await check([
    request({ part_kind: 'user-prompt', content: 'Where?' }),
    response({ part_kind: 'text', content: 'Leeds. Confidence: 40%' }),
    request({ part_kind: 'retry-prompt', tool_name: null, content: 'Call a function instead.' }),
    response({ part_kind: 'tool-call', ...final, args: '{"at":"Leeds","confidence":0.95}' }),
    request({ part_kind: 'tool-return', ...final, content: 'Done.' }),
  ]);
  expect(outline).toEqual([
    '1 reasoning System prompt [plumbing]: Be brief.',
    '2 input User message ← 1: Where?',
    '3 reasoning Assistant reply [0.4] ← 2: Leeds. Confidence: 40%',
    '4 reasoning Added context [plumbing] ← 3: Call a function instead.',
    '5 output final_result [0.95] ← 4: {"at":"Leeds","confidence":0.95}',
  ]);
  expect(findings).toEqual(['inflated: Assistant reply → final_result']);
  expect(events[2]).toMatchObject({ tokens: 10, extra: { model: 'm' } });
});

test.each([
  ['success', 'ok'],
  ['failed', 'error'],
  ['denied', 'error'],
  ['interrupted', 'error'],
])('Pydantic AI’s outcome %s is %s', (outcome, status) => {
  const parts = [{ part_kind: 'tool-return', tool_name: 'track', content: 'Leeds', outcome }];
  expect(readMessages({ kind: 'request', parts })[0].toolResults[0].status).toBe(status);
});

test('calls and results in tags are joined by name', async () => {
  const tag = (name, value) => `<${name}>\n${JSON.stringify(value)}\n</${name}>\n`;
  const call = (name) => tag('tool_call', { name, arguments: { order: 41 } });
  const result = (name, content) => tag('tool_response', { tool_call_id: name, name, content });
  const { outline } = await check({
    conversations: [
      { from: 'human', value: 'Where?' },
      { from: 'gpt', value: `<think>Both.</think>Looking.\n${call('track')}${call('ring')}` },
      { from: 'tool', value: result('ring', { error: 'Busy' }) + result('track', 'Leeds') },
      { from: 'gpt', value: '<think>\n</think>\nLeeds.' },
    ],
  });
  expect(outline.slice(1)).toEqual([
    '2 reasoning Assistant thinking ← 1: Both.',
    '3 reasoning Assistant note ← 2: Looking.',
    '4 tool track ← 3: Leeds',
    '5 tool ring [error] ← 3: {"error":"Busy"}',
    '6 output Assistant reply ← 4,5: Leeds.',
  ]);
});

test.each([
  reply('Write <think> and then\n</think>\nafter it.'),
  reply('Write <tool_call>{"name": "a"}</tool_call> to call it.'),
  reply('<tool_call>{"name": </tool_call>'),
  { ...reply('<tool_call>{"name": "a"}</tool_call>'), tool_calls: null },
  user('<think>Mine.</think> What is <tool_response>a</tool_response>'),
])('the tags in %j stay text', (message) => {
  expect(readMessages(message)).toMatchObject([{ text: message.content, toolCalls: [] }]);
});

test('thinking in tags keeps its confidence from the answer', async () => {
  expect((await checkCase('think-tags.json')).outline.slice(1)).toEqual([
    '2 reasoning Assistant thinking [0.4] ← 1: It may be York. Confidence: 40%',
    '3 output Assistant reply ← 2: Order 41 is in Leeds.',
  ]);
});

test('documents and search results in a prompt are evidence', async () => {
  expect((await checkCase('anthropic-document.json')).events[0]).toMatchObject({
    output: 'Grade claim 7',
    evidence: [
      { text: 'Wrist sprain, no scan taken.' },
      { id: 'https://example.org/a', text: 'A sprain is minor.' },
    ],
  });
});

test('a tool that the provider ran is a step, which the answer follows', async () => {
  const { events } = await checkFormat('otlp', misreadCase('provider-run-tool.json'));
  const search = events.find(({ kind }) => kind === 'tool');
  expect(search).toMatchObject({
    name: 'web_search',
    input: { query: 'order 41' },
    output: 'Leeds depot',
  });
  expect(events.find(({ kind }) => kind === 'output').parentIds).toEqual([search.id]);
});

test('a person may refuse a call', async () => {
  const { outline, events } = await checkCase('openai-mcp-approval.json');
  expect(outline.slice(1)).toEqual([
    '2 tool pay [error] ← 1: too high',
    '3 review Call refused ← 2: too high',
    '4 output Assistant reply ← 3: Not paid.',
  ]);
  expect(events[2].review).toEqual({ action: 'reject' });
});

test('a call that was approved is one call, after its approval', async () => {
  const { outline } = await check([
    user('Pay'),
    { type: 'mcp_approval_request', id: 'a', name: 'pay', arguments: '{}' },
    { type: 'mcp_approval_response', approval_request_id: 'a', approve: true },
    { type: 'mcp_call', id: 'c', approval_request_id: 'a', name: 'pay', output: 'Paid' },
  ]);
  expect(outline.slice(1)).toEqual([
    '2 escalation pay ← 1',
    '3 review Call approved ← 2',
    '4 tool pay ← 3: Paid',
  ]);
});

test('tau2-bench’s reward is the outcome, and its usage is counted', async () => {
  expect((await checkCase('tau2-reward.json')).events.slice(1)).toMatchObject([
    { kind: 'output', tokens: 110 },
    { kind: 'outcome', correct: false },
  ]);
});

test('what no step shows is counted, once however often it is sent', async () => {
  const messages = [
    user([{ type: 'image' }, 'What is it?']),
    { type: 'item_reference', id: 'x' },
    { colour: 'red' },
    reply([{ type: 'hologram', frames: 3 }, 'A van.']),
    user('Sure?'),
  ];
  const content = lines({ id: 'a', messages }, { id: 'a', messages, completion: 'Yes.' });
  const { reading } = await analyseContent(content);
  expect(reading.skipped).toEqual({ image: 1, item_reference: 1, hologram: 1, completion: 1 });
  expect((await read(content)).warnings).toEqual([
    'An item among the messages on line 1 could not be read as a message, and is left out.',
  ]);
});

test('a message keeps its confidence when another in its list is cut in two', async () => {
  const messages = [
    reply([{ type: 'tool_use', id: 'c', name: 'track' }]),
    user([{ type: 'tool_result', tool_use_id: 'c', content: 'Leeds' }, 'Well?']),
    { ...reply('Leeds.'), confidence: 0.7 },
  ];
  expect((await check({ messages })).events.at(-1).confidence).toBe(0.7);
});
