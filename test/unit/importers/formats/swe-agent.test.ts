import { expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { analyseContent, checkFormat, misreadCase } from './check-format.ts';
import { checkLog, requestIn } from './coding-runs.ts';

const step = (action, observation) => ({ action, observation, thought: '', response: '' });
const user = (content, more = {}) => ({ role: 'user', content, ...more });
const assistant = (content, more = {}) => ({ role: 'assistant', content, ...more });
const bash = { id: 'c', function: { name: 'bash', arguments: '{"command":"make"}' } };
const trajectory = {
  environment: 'main',
  trajectory: [
    step('edit 1:1\nx\nend_of_edit', 'Your proposed edit has introduced new syntax error(s).'),
    step('submit', 'diff'),
  ],
  history: [
    user('An example', { is_demo: true }),
    user("Here's the issue text:\nISSUE:\nThe total is wrong.\n\nINSTRUCTIONS:\nWork alone."),
    assistant('edit'),
    user('Your proposed edit has introduced new syntax error(s).'),
  ],
  info: {
    exit_status: 'submitted',
    submission: 'diff',
    model_stats: { tokens_sent: 9, tokens_received: 1 },
  },
};

test('SWE-agent’s request is the issue, not the demonstration', async () => {
  const log = await checkLog('swe-agent', [trajectory]);
  expect(requestIn(log)).toBe('The total is wrong.');
  expect(log.events).toMatchObject([
    { name: 'Added context', output: 'An example' },
    { name: 'Added context' },
    { kind: 'input' },
    { name: 'edit', status: 'error', effect: 'write' },
    { name: 'submit', status: 'ok' },
    { kind: 'output', output: 'diff', tokens: 10 },
  ]);
});

test('with function calling the call is the model’s own, and a limit fails the run', async () => {
  const { events } = await checkLog('swe-agent', [
    {
      trajectory: [step('make', 'Built')],
      history: [user('Build it.'), assistant('', { action: 'make', tool_calls: [bash] })],
      info: { exit_status: 'exit_cost' },
      replay_config: '{"problem_statement":{"id":"shop-7"},"agent":{"model":{"name":"m"}}}',
    },
  ]);
  expect(events).toMatchObject([
    { output: 'Build it.', itemId: 'shop-7', version: 'm' },
    { name: 'bash', input: { command: 'make' }, output: 'Built' },
    { status: 'error', output: 'exit_cost' },
  ]);
});

test('a file named after its instance gives the item id', async () => {
  const { tasks } = await readAll(memorySource('a/acme__shop-7.traj', JSON.stringify(trajectory)));
  expect(tasks.get('acme__shop-7').events[0].itemId).toBe('acme__shop-7');
});

test('mini-swe-agent gets the same verdict as the same run in a chat', async () => {
  const { tasks, outline } = await checkFormat(
    'mini-swe-agent',
    misreadCase('mini-swe-agent.json'),
  );
  const control = await analyseContent(misreadCase('control-chat.json'));
  expect(tasks.get('data').verdict).toBe('laundered');
  expect(control.tasks.get('data').verdict).toBe('laundered');
  expect(outline).toEqual([
    '1 input User message: Where is order 41?',
    '2 reasoning Assistant note [0.5] ← 1: Perhaps Leeds. Confidence: 50%',
    '3 tool bash [error] ← 2: The tracking service is down.',
    '4 output Assistant reply [0.95] ← 3: Order 41 is in Leeds. Confidence: 95%',
  ]);
});

test('in a bare list, the user’s turns are results, notices and the submission', async () => {
  const block = (command) => `\`\`\`bash\n${command}\n\`\`\``;
  const { events } = await checkLog('mini-swe-agent', [
    user('Please solve this issue: The total is wrong.\n\nYou can execute bash commands.'),
    assistant(block('ls') + block('pwd')),
    user('Please always provide EXACTLY ONE action.'),
    assistant(block('ls')),
    user('<returncode>0</returncode>\n<output>\nError.txt\n</output>'),
    assistant(block('make')),
    user('The last command <command>make</command> timed out and has been killed.'),
    assistant(block('echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT')),
    user('diff'),
  ]);
  expect(events).toMatchObject([
    { name: 'Added context' },
    { kind: 'input', output: 'The total is wrong.' },
    { name: 'Assistant reply' },
    { name: 'Added context' },
    { input: { command: 'ls' }, output: 'Error.txt', status: 'ok' },
    { input: { command: 'make' }, status: 'timeout' },
    { name: 'bash' },
    { kind: 'output', output: 'diff' },
  ]);
});

test('version 2 calls functions, through either of OpenAI’s APIs', async () => {
  const { events } = await checkLog('mini-swe-agent', [
    {
      info: { exit_status: 'LimitsExceeded', submission: '' },
      messages: [
        user('Build it.'),
        assistant(null, {
          tool_calls: [bash],
          extra: { response: { usage: { total_tokens: 5 } } },
        }),
        { role: 'tool', tool_call_id: 'c', content: '{"returncode":2,"output":"No rule"}' },
        {
          object: 'response',
          usage: { total_tokens: 6 },
          output: [{ type: 'function_call', call_id: 'd', ...bash.function }],
        },
        { type: 'function_call_output', call_id: 'd', output: 'Killed', extra: { returncode: 9 } },
        { role: 'exit', content: 'LimitsExceeded', extra: { exit_status: 'LimitsExceeded' } },
      ],
      trajectory_format: 'mini-swe-agent-1.1',
      instance_id: 'shop-7',
    },
  ]);
  expect(events).toMatchObject([
    { kind: 'input', itemId: 'shop-7' },
    { name: 'bash', status: 'error', output: 'No rule', tokens: 5 },
    { name: 'bash', status: 'error', output: 'Killed', tokens: 6 },
    { status: 'error', output: 'LimitsExceeded' },
  ]);
});

test('a message that cannot be read is counted', async () => {
  const messages = [user('Build it.'), { role: 'hologram', extra: {} }];
  const log = await checkLog('mini-swe-agent', [
    { trajectory_format: 'mini-swe-agent-1', messages },
  ]);
  expect(log.reading.skipped).toEqual({ hologram: 1 });
});
