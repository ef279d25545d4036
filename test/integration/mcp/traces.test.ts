// The trace here is invented.
import { expect, test } from 'vitest';
import { scratch } from '../engine/scratch.ts';
import { connectMcp } from './client.ts';

const POLICY = 'Never refund twice. Escalate to boss@example.com.';
const task = { task_id: 't' };

function traceFile() {
  const history = [
    { role: 'system', content: POLICY },
    { role: 'user', content: 'Refund my lamp.' },
  ];
  const call = { id: 'c', type: 'function', function: { name: 'get_order', arguments: '{}' } };
  const asks = { role: 'assistant', tool_calls: [call] };
  const result = { role: 'tool', tool_call_id: 'c', content: 'Already refunded' };
  const row = (id, type, second, input, output) => ({
    ...{
      id,
      name: id,
      type,
      traceId: 't',
      parentObservationId: id === 'root' ? null : 'root',
      input,
      output,
    },
    startTime: `2025-03-01T09:00:0${second}Z`,
    endTime: `2025-03-01T09:00:0${id === 'root' ? 9 : second}.5Z`,
    model: type === 'GENERATION' ? 'invented' : undefined,
  });
  const answer = { role: 'assistant', content: 'I will refund it now.' };
  return scratch().log('trace.jsonl', [
    row('root', 'AGENT', 0, 'Refund my lamp.', answer.content),
    row('plan', 'GENERATION', 1, history, asks),
    row('get_order', 'TOOL', 2, {}, result.content),
    row('approval', 'SPAN', 3, 'The manager says no', 'go on'),
    row('reply', 'GENERATION', 4, [...history, asks, result], answer),
    { id: 's', traceId: 't', name: 'helpful', dataType: 'NUMERIC', value: 0.1 },
  ]);
}

test('a trace’s transcript has its system prompt once, its inputs and its scores', async () => {
  const temp = scratch();
  await temp.open();
  const { call, refusal } = await connectMcp([traceFile(), '--db', temp.path, '--allow-notes']);
  const { steps } = await call('read_task', task);
  const named = (name) => steps.find((step) => step.name === name);
  expect(steps.flatMap(({ system_prompt }) => system_prompt ?? [])).toEqual([POLICY]);
  expect(named('reply').prompt_id).toBe(named('plan').prompt_id);
  expect(named('approval').input).toBe('The manager says no');
  expect(named('root').scores).toEqual([{ name: 'helpful', value: 0.1 }]);

  const { step } = named('reply');
  expect((await call('read_step', { ...task, step, part: 'prompt' })).prompt).toContain(
    'user: Refund my lamp.',
  );
  const quoting = (...quotes) => ({
    ...task,
    step,
    explanation: 'Twice.',
    citations: quotes.map((quote) => ({ step, quote })),
  });
  expect(await refusal('propose_root_cause', quoting('Refund my lamp'))).toMatch(/but step 1 does/);
  expect(await refusal('propose_root_cause', quoting('Never refund twice'))).toMatch(
    /Quote the step that you name/,
  );
  await call('propose_root_cause', quoting('Never refund twice', 'I will refund it now'));
});

test.each([
  [['--redact', 'email'], 'Never refund twice. Escalate to [email 1].'],
  [['--redact-field', 'full_name'], '[withheld by redaction]'],
  [['--redact', 'payloads'], '[withheld by redaction]'],
])('with %j, a prompt reads %j', async (flags, shown) => {
  const { call } = await connectMcp([traceFile(), ...flags]);
  const { step, system_prompt } = (await call('read_task', task)).steps.find(
    ({ name }) => name === 'plan',
  );
  expect(system_prompt).toBe(shown);
  const { prompt } = await call('read_step', { ...task, step, part: 'prompt' });
  expect(prompt).toContain(shown);
  expect(prompt).not.toContain('boss@');
});
