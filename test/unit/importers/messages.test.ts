import { expect, test } from 'vitest';
import { readMessages } from '../../../importers/common/messages/read-messages.ts';

const input = { city: 'York' };
const output = { rain: true };
const constructed = (name, kwargs) => ({
  lc: 1,
  type: 'constructor',
  id: ['langchain', name],
  kwargs,
});

test.each(
  Object.entries({
    Anthropic: [
      { role: 'assistant', content: [{ type: 'tool_use', id: 'c', name: 'weather', input }] },
      {
        role: 'user',
        content: [{ type: 'tool_result', tool_use_id: 'c', content: JSON.stringify(output) }],
      },
    ],
    GenAI: JSON.stringify([
      {
        role: 'assistant',
        parts: [{ type: 'tool_call', id: 'c', name: 'weather', arguments: input }],
      },
      { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c', response: output }] },
    ]),
    Gemini: {
      contents: [
        { role: 'model', parts: [{ functionCall: { id: 'c', name: 'weather', args: input } }] },
        { role: 'user', parts: [{ functionResponse: { id: 'c', response: output } }] },
      ],
    },
    Vercel: [
      {
        role: 'assistant',
        content: [{ type: 'tool-call', toolCallId: 'c', toolName: 'weather', input }],
      },
      {
        role: 'tool',
        content: [
          { type: 'tool-result', toolCallId: 'c', output: { type: 'json', value: output } },
        ],
      },
    ],
    LangChain: {
      messages: [
        [
          constructed('AIMessage', {
            content: '',
            tool_calls: [{ id: 'c', name: 'weather', args: input }],
          }),
          constructed('ToolMessage', { content: JSON.stringify(output), tool_call_id: 'c' }),
        ],
      ],
    },
  }),
)('%s writes the same call and result', (_, written) => {
  expect(readMessages(written)).toMatchObject([
    { role: 'assistant', toolCalls: [{ id: 'c', name: 'weather', input }] },
    { role: 'tool', toolResults: [{ callId: 'c', output, status: 'ok' }] },
  ]);
});

test('only the first choice is read, with its log-probabilities', () => {
  const choice = (content) => ({
    message: { role: 'assistant', content },
    logprobs: { content: [{ logprob: -0.5 }] },
  });
  expect(readMessages({ choices: [choice('A'), choice('B')] })).toMatchObject([
    { text: 'A', logprobs: [-0.5] },
  ]);
});

test('a result that says it is no error is believed, whatever its words', () => {
  const result = { type: 'tool_result', content: 'Error codes, page 1', is_error: false };
  expect(readMessages({ role: 'user', content: [result] })[0].toolResults[0].status).toBe('ok');
});

test.each([
  [null],
  ['Hello'],
  [[]],
  [{ role: 'user' }],
  [{ role: 'constructor', content: 'x' }],
  [[{ id: 1 }]],
])('%j holds no messages', (value) => {
  expect(readMessages(value)).toBeUndefined();
});

test('a speaker with a role of its own is kept', () => {
  const written = [
    { role: 'User.', content: 'A' },
    { role: 'critic', content: 'B' },
  ];
  expect(readMessages(written)).toMatchObject([
    { role: 'user' },
    { role: 'assistant', name: 'critic', text: 'B' },
  ]);
});
