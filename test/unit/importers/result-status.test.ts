import { expect, test } from 'vitest';
import { readMessages } from '../../../importers/common/messages/read-messages.ts';
import { resultStatus } from '../../../importers/common/results/result-status.ts';
import { checkFormat, misreadCase } from './formats/check-format.ts';

const shell = (code) =>
  `Command: make\nDirectory: (root)\nOutput: Exit Code: 9\nError: (none)\nExit Code: ${code}\nSignal: 0\nBackground PIDs: (none)\nProcess Group PGID: 7`;

test.each([
  'Error: no such order',
  'requests.exceptions.ConnectionError: refused',
  'Traceback (most recent call last):\n  File "a.py"',
  'An error occurred while running the tool. Please try again.',
  'Your proposed edit has introduced new syntax error(s). Retry.',
  'bash: line 1: pip: command not found',
  'apply_patch verification failed: no such file',
  'Exit code 2\nno rule for target',
  'Exit code: 1\nWall time: 0.2 seconds\nOutput:\n',
  'Chunk ID: a1\nWall time: 0.2 seconds\nProcess exited with code 1\nOutput:\n',
  'exitcode: 1 (execution failed)\nCode output: ',
  'The script ran, then exited with Unix exit code: 1\nIts output was:',
  '<returncode>127</returncode>\n<output></output>',
  'no rule\n[Command finished with exit code 2]',
  '{"error": "down"}',
  { output: shell(127) },
  { output: '<untrusted_context>\nOutput: no\nExit Code: 1\n</untrusted_context>' },
  { output: 'no', metadata: { exit_code: 1 } },
  { stdout: '', stderr: 'no', returncode: -9 },
  { error: 'down' },
  { error: { code: 503, message: 'down' }, data: null },
  { error: 'No such order', order_id: 41 },
  { errors: [{ message: 'down' }], data: null },
  { result: 'Error: down' },
  { result: { error: 'down' } },
  { status: 'ERROR', order_id: 41 },
  { status: 'failed' },
  { status: 'failed', error_message: 'down', order_id: 41 },
  { response_status: 'Error', message: 'No data' },
  { statusCode: 404, message: 'Not found' },
  { success: 0, error: 'down' },
  { order: 41, success: false, error: 'down' },
  { content: [], isError: true },
])('the result %j has failed', (output) => {
  expect(resultStatus({ output })).toBe('error');
});

test.each([
  '',
  'Error handling\n==============',
  'Errors are logged to a file.',
  'line 1\nError: an old entry\nTraceback (most recent call last):',
  'The manual says:\nExit Code: 1',
  'Exit code: 0\nWall time: 1 seconds\nOutput:\nError: an old entry',
  'exitcode: 0 (execution succeeded)\nCode output: exitcode: 1',
  'serving\n[Command finished with exit code -1]',
  { output: shell(0) },
  { output: 'Error: an old entry', metadata: { exit_code: 0 } },
  { payment: 12, status: 'failed' },
  { payment_id: 12, status: 'failed', error: 'card declined' },
  { error: 'card declined', id: 12, status: 'failed' },
  { status: 'failed', amount: 30, reason: 'card declined' },
  { payment_status: 'failed' },
  { status: 'cancelled' },
  { job: 'nightly', exit_code: 1 },
  { result: 404 },
  { value: 3.2, error: 0.1 },
  { error: null, rows: [] },
  { error: 'none' },
  { errors: ['line 3 is too long'], file: 'a.py' },
  { success: true, errors: ['one row was skipped'] },
  { success: 0, attempts: 12 },
])('the result %j has not failed', (output) => {
  expect(resultStatus({ output })).toBe('ok');
});

test.each([
  [{}, 'ok'],
  [{ failed: true, output: 'fine' }, 'error'],
  [{ failed: false, output: 'Error: an old entry' }, 'ok'],
  [{ failed: false, output: 'Exit code: 1' }, 'ok'],
  [{ failed: false, output: 'exitcode: 1 (execution failed)' }, 'error'],
  [{ status: 'success', output: { output: shell(1) } }, 'error'],
  [{ status: 'cancelled' }, 'error'],
  [{ exitCode: '2' }, 'error'],
  [{ exitCode: 0, output: 'Error: an old entry' }, 'ok'],
  [
    {
      output: [
        { stdout: 'a', exit_code: 0 },
        { stdout: '', exit_code: 1 },
      ],
    },
    'error',
  ],
  [{ output: [{ id: 1, status: 'error' }] }, 'ok'],
  [{ error: {} }, 'ok'],
  [{ error: { type: 'timeout', message: 'down' } }, 'timeout'],
  [{ status: 'timed_out' }, 'timeout'],
  [{ failed: true, errorType: 'langgraph.errors.GraphInterrupt' }, 'ok'],
  [{ error: 'ParentCommand(Command(graph=…))' }, 'ok'],
])('the signs %j give %s', (signs, status) => {
  expect(resultStatus(signs)).toBe(status);
});

test('a `success` of 0 is a failure, and no evidence for a rise', async () => {
  const { tasks, events } = await checkFormat('chat', misreadCase('success-zero-chat.json'));
  expect(events.find(({ name }) => name === 'track').status).toBe('error');
  expect([...tasks.values()][0].verdict).toBe('laundered');
});

test('the Agents SDK’s stock error and a shell’s exit code are failures', async () => {
  const { events } = await checkFormat('chat', misreadCase('openai-failed-tools.json'));
  expect(events.filter(({ kind }) => kind === 'tool')).toMatchObject([
    { name: 'scan', status: 'error' },
    { name: 'shell', status: 'error' },
  ]);
});

test('a call may name its tool under `function`, and a result give its error apart', () => {
  const [, call, result] = readMessages(JSON.parse(misreadCase('inspect-log.json')).samples[0]);
  expect(call.toolCalls).toEqual([{ id: 'c1', name: 'track', input: { order: 41 } }]);
  expect(result.toolResults).toEqual([
    { callId: 'c1', name: 'track', output: 'The tracking service is down.', status: 'timeout' },
  ]);
});
