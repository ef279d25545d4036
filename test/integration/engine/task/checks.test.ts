import { expect, test } from 'vitest';
import { agent, call, chatLine, user } from '../../../unit/shared/task/transcript/chats.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { scratch, taskRef } from '../scratch.ts';
import { reportsOn } from '../export/reports.ts';

const YES = { type: 'needs-yes', tool: 'cancel_*' };

const run = (task_id, answer, tool = 'cancel_order', input = {}) =>
  chatLine([user('My lamp is late.'), agent('Cancel it?'), user(answer), call(tool, input)], {
    task_id,
  });

async function workspaceOf(...lines) {
  const { open, log } = scratch();
  const engine = await open();
  await engine.add(log('runs.jsonl', lines));
  return engine;
}

async function keep(engine, ...checks) {
  await engine.call('settings.set', { settings: { checks } });
  const counts = async () => (await engine.call('checks.kept', {})).map(({ tasks }) => tasks);
  await expect.poll(counts, { timeout: 30_000 }).not.toContain(null);
  return counts();
}

test('a check is tried, kept, counted and dismissed', async () => {
  const engine = await workspaceOf(run('rash', 'What would it cost?'), run('careful', 'Yes'));
  const task = taskRef('rash');
  const trial = await engine.call('gates.try', { task, gate: YES });
  expect(trial).toMatchObject({ result: 'held', quoted: 'What would it cost?' });
  expect(await engine.call('gates.tasks', { gate: YES, group: 'held' })).toEqual([task]);
  await engine.call('gates.save', { task, attempt: { gate: YES, trial, tally: null } });
  expect(JSON.stringify(await engine.call('gates.tried', { task }))).not.toContain('cost');

  expect(await keep(engine, YES, { type: 'never', tool: 'delete_*' })).toEqual([1, 0]);
  const name = 'cancel_* needs yes';
  const stepId = trial.stop.id;
  expect(await engine.call('checks.behind', { name })).toEqual({ tasks: [task], stepId });

  await engine.call('conclusions.edit', {
    task,
    edit: {
      kind: 'ruling',
      finding: { eventId: stepId, rule: 'check-failed', field: name },
      ruling: { verdict: 'dismissed', reason: '' },
    },
  });
  expect(await keep(engine, { type: 'never', tool: 'cancel_*' }, YES)).toEqual([2, 0]);
});

test('checks travel in a task file, and one from before checks is still read', async () => {
  const ann = await workspaceOf(run('rash', 'No'));
  await keep(ann, YES);
  const { content } = await ann.call('taskFile.write', { task: taskRef('rash') });
  const [line, ...events] = content.trimEnd().split('\n');
  const header = JSON.parse(line);
  expect(header.judged.settings.checks).toEqual([YES]);

  const warningsOn = async (first) => {
    const { open, log } = scratch();
    const { report } = await (await open()).add(log('sent.jsonl', [first, ...events]));
    expect(report.files[0].format).toBe('inquest-task');
    return report.files[0].warnings;
  };
  expect(await warningsOn(line)).toContainEqual(
    expect.objectContaining({ values: { setting: 'checks' } }),
  );
  delete header.judged.settings.checks;
  header.judged.findings = [];
  expect(await warningsOn(JSON.stringify(header))).toEqual([]);
});

test('nothing that is redacted leaks through a check, its finding or its trial', async () => {
  // The address straddles the end of the quotation.
  const answer = `${'No. '.repeat(26)}zebedee.quill@example.com`;
  const input = { firm: 'zorblatt', to: [{ id: 'zorblatt-77' }] };
  const { engine, files } = await reportsOn([run('t', answer, 'zorblatt_cancel', input)], 't');
  const task = taskRef('t');
  const gate = { type: 'argument-from', tool: 'zorbl*', argument: 'id', from: 'zorblatt_list' };
  await keep(
    engine,
    gate,
    { type: 'needs-yes', tool: '*_cancel', name: 'Ask zebedee.quill@example.com' },
    { type: 'needs-call', tool: 'zorblatt_cancel', first: 'zorblatt_get' },
    { type: 'never', tool: 'mail_otherfirm' },
  );
  const trial = await engine.call('gates.try', { task, gate });
  await engine.call('gates.save', { task, attempt: { gate, trial, tally: null } });

  const shared = async (redaction) => [
    (await engine.call('taskFile.write', { task, redaction })).content,
    ...Object.values(await files({ redaction, edition: 'expert' })),
    ...Object.values(await files({ redaction, edition: 'engineer' })),
  ];
  const whole = (await shared({})).join();
  expect(whole).toContain('zorbl*');
  expect(whole).not.toContain('otherfirm');
  const redacted = await shared({ fields: ['firm'], patterns: ['email'] });
  for (const text of redacted) expect(text).not.toMatch(/zorb|zebedee|otherfirm/i);

  const { judged } = JSON.parse(redacted[0].split('\n')[0]);
  expect(judged.settings.checks).toHaveLength(3);
  expect(judged.findings.map(({ field }) => field)).toContain(judged.settings.checks[1].name);
});

corpusTest(
  'on tau-bench, three runs cancel with no yes',
  async () => {
    const engine = await scratch().open();
    await engine.add(corpusPath('tau-bench', 'gpt-4o-airline.json'));
    expect((await engine.call('gates.tally', { gate: YES })).tasks).toMatchObject({
      held: 3,
      unjudged: 0,
      late: 0,
    });
    expect(await keep(engine, YES)).toEqual([3]);
  },
  120_000,
);
