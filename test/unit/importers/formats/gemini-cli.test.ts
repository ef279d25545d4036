import { expect, test } from 'vitest';
import { checkFormat, misreadCase } from './check-format.ts';
import { checkLog, expectIdsToHold } from './coding-runs.ts';

test('a session is one task, and a call holds its result', async () => {
  const { outline, tasks } = await checkFormat('gemini-cli', misreadCase('gemini-cli.json'));
  expect([...tasks.keys()]).toEqual(['s-1']);
  expect(outline).toEqual([
    '1 input User message: Where is order 41?',
    '2 tool track [error] ← 1: The tracking service is down.',
    '3 output Assistant reply ← 2: Order 41 is in Leeds.',
  ]);
});

const response = (id, output) => ({ functionResponse: { id, response: { output } } });
const call = (id, name, output) => ({
  id,
  name,
  args: {},
  status: 'success',
  result: [response(id, output)],
});
const context = { id: 'c', type: 'user', content: [{ text: '<session_context>Linux' }] };
const turn = { id: 'g', type: 'gemini', content: 'Building.', tokens: { total: 7 } };
const log = [
  { sessionId: 's', projectHash: 'p', kind: 'main' },
  { $set: { messages: [context] } },
  { id: 'u', type: 'user', content: [{ text: 'Build it.' }] },
  turn,
  {
    ...turn,
    toolCalls: [
      call('a', 'run_shell_command', 'Output: No\nExit Code: 2'),
      call('b', 'replace', 'Done'),
    ],
  },
  { id: 'r', type: 'user', content: [response('a', 'Output: No\nExit Code: 2')] },
  { $set: { messages: [context, { ...turn, content: 'Shortened' }] } },
  { id: 'i', type: 'info', content: 'An update is out.' },
  { id: 'e', type: 'error', content: 'Quota exceeded' },
];

test('in JSON Lines, a message that is written again is one turn', async () => {
  const { outline, events, reading } = await checkLog('gemini-cli', log);
  expect(outline).toEqual([
    '1 reasoning Added context [plumbing]: <session_context>Linux',
    '2 input User message ← 1: Build it.',
    '3 reasoning Assistant note ← 2: Building.',
    '4 tool run_shell_command [error] ← 3: Output: No Exit Code: 2',
    '5 tool replace ← 3: Done',
    '6 reasoning Failed request [error] ← 4,5: Quota exceeded',
  ]);
  expect(events.flatMap(({ tokens }) => tokens ?? [])).toEqual([7]);
  expect(events[4].effect).toBe('write');
  expect(reading.skipped).toEqual({ $set: 1, info: 1 });
});

test('ids hold as a session grows', () => expectIdsToHold(log));
