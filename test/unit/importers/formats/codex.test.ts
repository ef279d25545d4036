import { expect, test } from 'vitest';
import { lines, read } from '../reading.ts';
import { checkFormat, misreadCase } from './check-format.ts';
import { checkLog, expectIdsToHold, requestIn } from './coding-runs.ts';

const line = (type, payload) => ({ type, payload });
const header = (id, more = {}) => line('session_meta', { id, ...more });
const item = (type, more = {}) => line('response_item', { type, ...more });
const event = (type, more = {}) => line('event_msg', { type, ...more });
const said = (role, ...texts) =>
  item('message', { role, content: texts.map((text) => ({ type: 'input_text', text })) });
const call = (call_id, name = 'exec_command') =>
  item('function_call', { call_id, name, arguments: '{"cmd":"make"}' });
const result = (call_id, output) => item('function_call_output', { call_id, output });
const count = (last, sum) =>
  event('token_count', {
    info: { last_token_usage: { total_tokens: last }, total_token_usage: { total_tokens: sum } },
  });

test('a rollout is one task, and a command that exits with 1 has failed', async () => {
  const { outline, tasks } = await checkFormat('codex', misreadCase('codex-rollout.jsonl'));
  expect([...tasks.keys()]).toEqual(['s-1']);
  expect(outline).toEqual([
    '1 input User message: Where is order 41?',
    '2 tool shell [error] ← 1: The tracking service is down.',
    '3 output Assistant reply ← 2: Order 41 is in Leeds.',
  ]);
});

test('what Codex adds in the user’s name is neither the request nor evidence', async () => {
  const log = await checkLog('codex', [
    header('s'),
    said(
      'user',
      '# AGENTS.md instructions for /shop\n\nUse tabs.',
      '<environment_context>/shop</environment_context>',
    ),
    said('user', '# Context from my IDE setup:\n\n## My request for Codex:\nFix the build.'),
    said('assistant', 'The linker, perhaps. Confidence: 50%'),
    said('user', '<subagent_notification>I agree.</subagent_notification>'),
    said('assistant', 'The linker. Confidence: 95%'),
  ]);
  expect(requestIn(log)).toBe('Fix the build.');
  expect(log.events.filter(({ kind }) => kind === 'input')).toHaveLength(1);
  expect(log.findings).toHaveLength(1);
});

test.each([
  [
    'before',
    [count(10, 10), call('a'), result('a', 'x'), count(20, 30), said('assistant', 'Done')],
  ],
  [
    'after, and twice',
    [
      call('a'),
      result('a', 'x'),
      count(10, 10),
      count(10, 10),
      said('assistant', 'Done'),
      count(20, 30),
    ],
  ],
])('tokens written %s count once, on their response', async (_, turns) => {
  const { events } = await checkLog('codex', [
    header('s'),
    line('turn_context', { model: 'm' }),
    ...turns,
  ]);
  expect(events.map(({ tokens, extra }) => [tokens, extra.model])).toEqual([
    [10, 'm'],
    [20, 'm'],
  ]);
});

const newer = [
  header('s'),
  said('user', 'Fix the build.'),
  call('a', 'crm__find'),
  event('mcp_tool_call_end', { call_id: 'a', result: { Ok: { content: [], isError: true } } }),
  result('a', 'No such customer'),
  event('web_search_end', { call_id: 'w', action: { query: 'ld' }, results: [{ title: 'ld' }] }),
  item('web_search_call', { action: { query: 'ld' } }),
  item('custom_tool_call', { call_id: 'b', name: 'exec', input: 'await tools.make()' }),
  event('item_completed', {
    item: {
      type: 'CommandExecution',
      id: 'n',
      command: ['make'],
      aggregated_output: 'No rule',
      exit_code: 2,
    },
  }),
  item('custom_tool_call_output', { call_id: 'b', output: 'Script failed\nWall time 1s' }),
  event('error', { message: 'Out of credit' }),
  event('task_complete', { error: { message: 'Out of credit' } }),
  line('hologram', {}),
];

test('an event that ends a call adds to it, or is the only record of it', async () => {
  const { outline, reading } = await checkLog('codex', newer);
  expect(outline).toEqual([
    '1 input User message: Fix the build.',
    '2 tool crm__find [error] ← 1: No such customer',
    '3 tool web_search ← 2: [{"title":"ld"}]',
    '4 tool exec [error] ← 3: Script failed Wall time 1s',
    '5 tool shell [error] ← 3: No rule',
    '6 reasoning Failed request [error] ← 4,5: Out of credit',
  ]);
  expect(reading.skipped).toEqual({ hologram: 1 });
});

test('ids hold as a rollout grows', () => expectIdsToHold(newer));

test('a fork keeps its own id, and joined rollouts stay apart', async () => {
  const { tasks } = await read(
    lines(
      header('fork'),
      header('source'),
      said('user', 'a'),
      header('source'),
      said('user', 'b'),
      header('other'),
      said('user', 'c'),
    ),
  );
  expect(tasks).toEqual({ fork: ['m1', 'm2'], other: ['m1'] });
});

test('the first rollouts had no envelope', async () => {
  const { tasks, outline } = await checkLog('codex', [
    { id: 's', timestamp: '2025-08-01T10:00:00Z', instructions: null },
    { record_type: 'state' },
    ...[said('user', 'Build it.'), call('a'), result('a', 'Built')].map(({ payload }) => payload),
  ]);
  expect([...tasks.keys()]).toEqual(['s']);
  expect(outline).toEqual(['1 input User message: Build it.', '2 tool exec_command ← 1: Built']);
});

test('`exec --json` gives each item once', async () => {
  const command = { id: 'i1', type: 'command_execution', command: 'make' };
  const done = (item) => ({ type: 'item.completed', item });
  const { outline, events } = await checkLog('codex', [
    { type: 'thread.started', thread_id: 't' },
    { type: 'item.started', item: { ...command, status: 'in_progress' } },
    done({ ...command, aggregated_output: 'No rule', exit_code: 2, status: 'failed' }),
    done({ id: 'i2', type: 'file_change', changes: [{ path: 'Makefile' }], status: 'completed' }),
    done({ id: 'i3', type: 'agent_message', text: 'Fixed.' }),
    {
      type: 'turn.completed',
      usage: { input_tokens: 9, cached_input_tokens: 4, output_tokens: 1 },
    },
  ]);
  expect(outline).toEqual([
    '1 tool shell [error]: No rule',
    '2 tool apply_patch ← 1',
    '3 output Assistant reply ← 2: Fixed.',
  ]);
  expect(events).toMatchObject([{}, { effect: 'write' }, { tokens: 10 }]);
});
