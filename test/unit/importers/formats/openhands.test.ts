import { expect, test } from 'vitest';
import { read } from '../reading.ts';
import { checkFormat, misreadCase } from './check-format.ts';
import { checkLog, requestIn } from './coding-runs.ts';

const action = (id, action, args, more = {}) => ({ id, source: 'agent', action, args, ...more });
const asked = (id, content) => action(id, 'message', { content }, { source: 'user' });
const observation = (id, observation, content, extras = {}, more = {}) => ({
  id,
  source: 'agent',
  cause: id - 1,
  observation,
  content,
  extras,
  ...more,
});

test('a list of events is one task', async () => {
  const { outline } = await checkFormat('openhands', misreadCase('openhands.json'));
  expect(outline).toEqual([
    '1 input User message: Where is order 41?',
    '2 tool run [error] ← 1: The tracking service is down.',
    '3 output Assistant reply ← 2: Order 41 is in Leeds.',
  ]);
});

test('a running command has not failed, and a response’s tokens count once', async () => {
  const model_response = { id: 'r', usage: { total_tokens: 8 } };
  const from = (function_name) => ({ tool_call_metadata: { function_name, model_response } });
  const { events } = await checkLog('openhands', [
    action(1, 'run', { command: 'serve', hidden: false }, from('execute_bash')),
    observation(4, 'error', 'No such file'),
    observation(2, 'run', 'Serving', { metadata: { exit_code: -1 } }, { success: false }),
    action(3, 'read', { command: 'view' }, from('str_replace_editor')),
  ]);
  expect(
    events.map(({ input, status, tokens, effect }) => [input, status, tokens, effect]),
  ).toEqual([
    [{ command: 'serve' }, 'ok', 8, undefined],
    [{ command: 'view' }, 'error', undefined, 'read'],
  ]);
});

test('each result of an evaluation is a run of its instance', async () => {
  const history = [
    asked(0, 'See /shop.\n<issue_description>\nThe total is wrong.\n</issue_description>'),
    action(1, 'message', { content: 'Rounding, perhaps. Confidence: 50%' }),
    asked(2, 'Please continue working on the task on whatever approach you think is suitable.'),
    action(3, 'finish', { final_thought: 'Rounding. Confidence: 95%' }),
  ];
  const log = await checkLog('openhands', [
    { instance_id: 'shop-7', history, report: { resolved: false } },
    { instance_id: 'shop-8', history: null, error: 'No runtime' },
  ]);
  expect([...log.tasks.keys()]).toEqual(['shop-7@data', 'shop-8@data']);
  expect(requestIn(log)).toBe('The total is wrong.');
  expect(log.findings).toHaveLength(1);
  expect(log.events.slice(-3)).toMatchObject([
    { kind: 'output' },
    { kind: 'outcome', correct: false, itemId: 'shop-7' },
    { status: 'error', output: 'No runtime', itemId: 'shop-8' },
  ]);
});

test('the SDK’s events', async () => {
  const content = (text) => [{ type: 'text', text }];
  const event = (kind, tool_name, more) => ({
    kind,
    source: 'agent',
    tool_name,
    tool_call_id: tool_name,
    ...more,
  });
  const { outline, reading } = await checkLog('openhands', [
    {
      kind: 'MessageEvent',
      source: 'user',
      llm_message: { role: 'user', content: content('Build it.') },
    },
    event('ActionEvent', 'terminal', {
      thought: content('Building.'),
      action: { command: 'make' },
    }),
    event('ObservationEvent', 'terminal', {
      observation: { content: content('No rule'), is_error: false, exit_code: 2 },
    }),
    event('ActionEvent', 'deploy', { action: null }),
    event('AgentErrorEvent', 'deploy', { error: 'No such tool' }),
    { kind: 'PauseEvent', source: 'user' },
    event('ActionEvent', 'finish', { action: { message: 'It fails.' } }),
    event('ObservationEvent', 'finish', { observation: { content: content('It fails.') } }),
  ]);
  expect(outline).toEqual([
    '1 input User message: Build it.',
    '2 reasoning Assistant note ← 1: Building.',
    '3 tool terminal [error] ← 2: No rule',
    '4 tool deploy [error] ← 3: No such tool',
    '5 output Assistant reply ← 4: It fails.',
  ]);
  expect(reading.skipped).toEqual({ PauseEvent: 1 });
});

test('a file of one event is refused, since it is not a run', async () => {
  await expect(read(JSON.stringify(asked(4, 'Build it.')))).rejects.toMatchObject({
    reason: { key: 'coding-agents.lone-event' },
  });
});
