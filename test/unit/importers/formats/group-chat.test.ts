import { expect, test } from 'vitest';
import { lines, read } from '../reading.ts';
import { checkFormat, misreadCase } from './check-format.ts';

const says = (role, name, content) => ({ role, name, content });
const check = (value) => checkFormat('chat', Buffer.from(JSON.stringify(value)));

test('each name is an agent, the last answers, and `is_correct` is the outcome', async () => {
  const { outline, events } = await checkFormat('chat', misreadCase('group-chat.json'));
  expect(outline).toEqual([
    '1 input User message @Manager: Where is order 41?',
    '2 reasoning Assistant reply @Tracker ← 1: I think it is in Leeds.',
    '3 output Assistant reply @Checker ← 2: Order 41 is in Leeds.',
    '4 outcome Outcome ← 3',
  ]);
  expect(events[3].correct).toBe(false);
});

const coding = [
  says('user', 'Admin', 'How many?'),
  says('user', 'Coder', 'Four. Confidence: 50%\n```python\nprint(n)\n```'),
  says('user', 'Executor', 'exitcode: 1 (execution failed)\nCode output: no n'),
  says('user', 'Checker', 'Four. Confidence: 95%'),
  says('user', 'Coder', 'TERMINATE'),
];

test.each([
  ['a list', coding],
  ['a record', { history: coding }],
  ['a chat whose request has no name', coding.with(0, says('user', undefined, 'How many?'))],
])('in %s, code that failed is a failed call and no evidence', async (_, value) => {
  const { tasks, events } = await check(value);
  expect(events.slice(2)).toMatchObject([
    { kind: 'tool', name: 'run_code', agent: 'Executor', input: 'print(n)', status: 'error' },
    { kind: 'output', agent: 'Checker' },
    { plumbing: true },
  ]);
  expect([...tasks.values()][0].verdict).toBe('laundered');
});

test('ids hold as a group chat grows', async () => {
  const whole = await read(lines(...coding));
  for (let count = 1; count < coding.length; count++) {
    const { ids } = await read(lines(...coding.slice(0, count)));
    expect(ids).toEqual(whole.ids.slice(0, ids.length));
  }
});

test('AG2’s joined results go each to its call', async () => {
  const call = (id) => ({ id, function: { name: id, arguments: '{}' } });
  const tool_responses = [
    { tool_call_id: 'track', role: 'tool', content: 'Leeds' },
    { tool_call_id: 'ring', role: 'tool', content: 'Error: busy' },
  ];
  const { outline } = await check([
    says('assistant', 'user_proxy', 'Where?'),
    { ...says('assistant', 'desk', null), tool_calls: [call('track'), call('ring')] },
    { ...says('tool', 'user_proxy', 'Leeds\n\nError: busy'), tool_responses },
    says('user', 'desk', 'Leeds.'),
  ]);
  expect(outline).toEqual([
    '1 input User message @user_proxy: Where?',
    '2 tool track @desk ← 1: Leeds',
    '3 tool ring @desk [error] ← 1: Error: busy',
    '4 output Assistant reply @desk ← 2,3: Leeds.',
  ]);
});

test('an executor’s own history, which names nobody, has its roles swapped', async () => {
  const { events } = await check([
    { role: 'assistant', content: 'How many?' },
    { role: 'user', content: '```sh\nwc a\n```' },
    { role: 'assistant', content: 'exitcode: 0 (execution succeeded)\nCode output: 4' },
    { role: 'user', content: 'Four.' },
  ]);
  expect(events.map(({ kind }) => kind)).toEqual(['input', 'reasoning', 'tool', 'output']);
});

const magentic = [
  ['human', 'How many?'],
  ['Orchestrator (thought)', 'Count them.'],
  ['Orchestrator (-> Assistant)', 'Write a script.'],
  ['Assistant', '```sh\nwc a\n```'],
  ['ComputerTerminal', 'The script ran, then exited with Unix exit code: 1'],
  ['Orchestrator (termination condition)', 'FINAL ANSWER: 4'],
].map(([role, content]) => ({ role, content }));

test.each([
  ['a list', magentic],
  ['a record', { history: magentic }],
])('in %s from Magentic-One, each role is an agent', async (_, value) => {
  const { outline, events } = await check(value);
  expect(outline).toEqual([
    '1 input User message: How many?',
    '2 reasoning Assistant thinking @Orchestrator ← 1: Count them.',
    '3 reasoning Assistant reply @Orchestrator ← 2: Write a script.',
    '4 reasoning Assistant reply @Assistant ← 3: ```sh wc a ```',
    `5 tool run_code @ComputerTerminal [error] ← 4: ${magentic[4].content}`,
    '6 output Assistant reply @Orchestrator ← 5: FINAL ANSWER: 4',
  ]);
  expect(events[2].toAgent).toBe('Assistant');
});

test('people who have names stay people', async () => {
  const { events } = await check([
    says('assistant', 'Desk', 'Hello.'),
    says('user', 'Ann', 'Where is it?'),
    says('user', 'Bo', 'It is order 41.'),
    says('assistant', 'Desk', 'Leeds.'),
  ]);
  expect(events.map(({ kind }) => kind)).toEqual(['reasoning', 'input', 'input', 'output']);
});
