import { expect, test } from 'vitest';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { previewRedaction } from '../../../../shared/export/redaction/preview.ts';
import { redactTask } from '../../../../shared/export/redaction/redact-task.ts';
import { redactionSchema } from '../../../../shared/export/redaction/redaction.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { scratch } from '../scratch.ts';

// Every name here is invented.
const choose = (choices) => redactionSchema.parse(choices);
const taskOf = (...events) =>
  analyseTask(
    events.map((event, index) => ({ id: `e${index}`, status: 'ok', ...event })),
    DEFAULT_SETTINGS,
  );
const booking = { kind: 'tool', name: 'book_flight', input: { first_name: 'Zoe' } };
const outcome = {
  kind: 'outcome',
  name: 'Outcome',
  input: { expected_actions: [{ name: 'book_flight', kwargs: {} }, { name: 'send_voucher' }] },
  extra: { scores: [{ name: 'helpfulness', value: 1 }] },
};

test('the field “name” takes the customer’s name, and no tool’s or score’s', () => {
  const name = { first_name: 'Zoe', last_name: 'Book' };
  const { events } = redactTask(
    taskOf(
      { kind: 'input', name: 'User message', output: 'I am Zoe Book', fields: { name: 'User' } },
      { kind: 'tool', name: 'get_customer', output: JSON.stringify({ name }) },
      booking,
      outcome,
    ),
    choose({ fields: ['name'] }),
  );
  expect(events.map(({ name }) => name).join()).toBe(
    'User message,get_customer,book_flight,Outcome',
  );
  expect(events[3]).toMatchObject(outcome);
  expect(JSON.stringify(events)).not.toMatch(/Zoe|Book|"User"/);
});

test('messages inside a payload keep their roles, call ids and tools, and lose their data', () => {
  const messages = (who, role, id) => [
    { role: 'user', name: who, content: 'Hello' },
    {
      role: 'assistant',
      tool_calls: [
        {
          id: 'call_1',
          type: 'function',
          function: { name: 'book_flight', arguments: JSON.stringify({ name: who, role, id }) },
        },
      ],
    },
    { role: 'tool', name: 'book_flight', tool_call_id: 'call_1', content: 'Done' },
  ];
  const given = messages('Zoe', 'pilot', 'P-4471');
  const bare = JSON.stringify([{ role: 'assistant', content: 'Hello' }]);
  const { events } = redactTask(
    taskOf({ kind: 'reasoning', input: given, output: bare }, booking),
    choose({ fields: ['name', 'role', 'id'] }),
  );
  expect(events[0].input).toEqual(messages('[redacted 1]', '[redacted 2]', '[redacted 3]'));
  expect(events[0].output).toBe(bare);
});

test('a tool that is named after a value still loses it', () => {
  const task = taskOf(
    { kind: 'tool', name: 'mail_Zoe_Quux', input: { name: 'Zoe Quux' } },
    { kind: 'tool', name: 'open_AC4471', input: { name: 'AC4471' } },
  );
  expect(redactTask(task, choose({ fields: ['name'] })).events.map(({ name }) => name)).toEqual([
    'mail_[redacted 1]',
    'open_[redacted 2]',
  ]);
});

test('a field that only the structure has, and a pattern that nothing fits, are both named', () => {
  const task = taskOf({ ...booking, output: 'Sent to zoe@example.org' }, outcome);
  expect(
    previewRedaction(task, choose({ fields: ['name'], patterns: ['email', 'card'] })),
  ).toMatchObject({ unmatched: ['name'], unmatchedPatterns: ['card'] });
});

corpusTest('in tau-bench, the field “name” takes customers’ names and no tool’s', async () => {
  const engine = await scratch().open();
  await engine.add(corpusPath('tau-bench/gpt-4o-airline.json'));
  const eventsOf = async (task, redaction) => {
    const { content } = await engine.call('taskFile.write', { task, redaction });
    return content
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line));
  };
  const toolsOf = (events) =>
    [...events, ...(events.at(-1).input.expected_actions ?? [])].map(({ name }) => name);
  let customers = 0;
  for (const { task } of (await engine.rows()).slice(0, 60)) {
    const [whole, redacted] = [
      await eventsOf(task, {}),
      await eventsOf(task, { fields: ['name'] }),
    ];
    expect(toolsOf(redacted)).toEqual(toolsOf(whole));
    const name = whole.find(({ output }) => output?.name)?.output.name;
    if (!name) continue;
    customers++;
    const either = new RegExp(`(?<![a-z])(${name.first_name}|${name.last_name})(?![a-z])`, 'i');
    expect(JSON.stringify(redacted)).not.toMatch(either);
  }
  expect(customers).toBeGreaterThan(10);
});
