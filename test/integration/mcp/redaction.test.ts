// Every conversation here is invented.
import { expect, test } from 'vitest';
import {
  agent,
  call as toolCall,
  chatLine,
  system,
  user,
} from '../../unit/shared/task/transcript/chats.ts';
import { scratch, taskRef } from '../engine/scratch.ts';
import { connectMcp } from './client.ts';

const run = (name, reward) => {
  const email = `${name.toLowerCase()}@example.com`;
  return chatLine(
    [
      system('Mail the invoice.'),
      user(`I am ${name} Quixote, at ${email}.`),
      toolCall('get_user', { email }, { full_name: `${name} Quixote`, plan: 'platinum' }),
      toolCall(
        'send_invoice',
        { to: email },
        reward ? 'sent' : `Error: ${name} Quixote (${email}) is unknown`,
      ),
      agent(`I've sent it to ${email}.`),
    ],
    { task_id: `run of ${email}`, item_id: 'invoice', reward },
  );
};

async function redacting(...flags) {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('runs.jsonl', [run('Zelda', 0), run('Yorick', 1)]));
  const task = taskRef('run of zelda@example.com');
  const entry = { eventId: null, text: 'Ask zelda@example.com.', writtenAt: 0 };
  await engine.call('conclusions.edit', {
    task,
    edit: { kind: 'note', note: { id: 'n', ...entry } },
  });
  await engine.call('proposals.add', {
    task,
    kind: 'note',
    step: 2,
    text: 'Zelda is on platinum.',
    client: '',
    citations: [],
  });
  return { engine, task, ...(await connectMcp(['--db', temp.path, '--allow-notes', ...flags])) };
}

test.each([
  [['--redact', 'email'], /@example|zelda@|yorick@/i],
  [['--redact', 'patterns', '--redact-field', 'full_name'], /zelda|yorick|quixote/i],
  [['--redact', 'payloads,email'], /zelda|yorick|quixote|platinum/i],
])('with %j, no tool gives away what is hidden', async (flags, secret) => {
  const { call, refusal, sent } = await redacting(...flags);
  const { tasks } = await call('find_tasks', { query: 'invoice' });
  expect(new Set(tasks.map(({ task_id }) => task_id)).size).toBe(2);
  for (const { task_id } of tasks) {
    const { steps } = await call('read_task', { task_id });
    for (const { step } of steps) await call('read_step', { task_id, step });
    await call('find_steps', { task_id, query: 'tool:send_invoice' });
    expect((await call('trace_value', { task_id, value: 'zelda@example.com' })).total).toBe(0);
  }
  await call('find_tasks', { query: 'ask' });
  const compared = await call('compare_runs', {
    task_id: tasks.find(({ outcome }) => outcome === 'bad').task_id,
  });
  expect(compared.other.task_id).toBe(tasks.find(({ outcome }) => outcome === 'good').task_id);
  expect(await refusal('hotspots', { table: 'errors' })).toMatch(/withheld/);
  await (flags.includes('--redact-field') ? refusal : call)('hotspots', {});
  expect(sent.join('\n')).not.toMatch(secret);
});

test('two runs keep their different values apart, and a quotation is checked as it was shown', async () => {
  const { call, refusal, engine, task } = await redacting('--redact', 'email');
  const [{ task_id }] = (await call('find_tasks', { query: 'outcome:bad' })).tasks;
  const { divergences } = await call('compare_runs', { task_id });
  expect(divergences.flatMap(({ changes = [] }) => changes)).toContainEqual({
    in: 'input email',
    this_run: '[email 1]',
    other_run: '[email 2]',
  });

  const citing = (quote) => ({
    task_id,
    step: 5,
    explanation: 'It had failed.',
    citations: [{ step: 5, quote }],
  });
  expect(await refusal('propose_root_cause', citing('sent it to zelda@example.com'))).toMatch(
    /does not hold/,
  );
  await call('propose_root_cause', citing('sent it to [email 1]'));
  const { proposals } = await engine.call('conclusions.get', { task });
  expect(proposals.at(-1)).toMatchObject({
    step: { place: 4 },
    quotations: [{ text: 'sent it to [email 1]' }],
  });
});

test('the quotations of an accepted proposal leave a report with the payloads', async () => {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('runs.jsonl', [run('Zelda', 0)]));
  const task = taskRef('run of zelda@example.com');
  const rootCause = {
    eventId: 'outcome',
    explanation: 'It went on.\n\nStep 4: “Quixote “junior” is unk”',
  };
  await engine.call('conclusions.edit', { task, edit: { kind: 'root-cause', rootCause } });
  for (const command of ['report.task', 'taskFile.write']) {
    const written = async (redaction) =>
      JSON.stringify(await engine.call(command, { task, redaction }));
    expect(await written({})).toContain('junior');
    const redacted = await written({ payloads: true });
    expect(redacted).toContain('It went on.');
    expect(redacted).not.toMatch(/Quixote|junior|is unk/);
  }
});
