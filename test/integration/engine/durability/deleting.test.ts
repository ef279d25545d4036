import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { manyPairs, pair, scratch, taskRef, WRITER_SCRIPT } from '../scratch.ts';
import { send, span, traceId } from '../live/spans.ts';

const task = taskRef('case-quokka');
/** Invented. No two share a start, which the search index would store only once. */
const SECRETS = ['quokka', 'zyxwombat', 'jjdraft', 'kknote', 'vvcause', 'wwreason', 'yybroken'];

const secretsIn = ({ folder }) => {
  const files = readdirSync(folder).filter((name) => name.startsWith('test.inquest'));
  // Another process reads them: closing a file here would drop SQLite's locks on it.
  const bytes = execFileSync('cat', files, { cwd: folder, maxBuffer: Infinity });
  return SECRETS.filter((secret) => bytes.includes(secret));
};

async function filled(options = {}) {
  const temp = scratch({ indexing: true, ...options });
  const engine = await temp.open();
  const secret = pair(task.id).map((event) => ({ ...event, content: 'zyxwombat '.repeat(2000) }));
  const log = temp.log('mixed.jsonl', [
    ...manyPairs(40),
    ...secret,
    `{"task_id": "${task.id}", "content": "yybroken" oops}`,
    '{"task_id": "t1", "content": "stays" oops}',
  ]);
  await engine.add(log);
  await engine.add(temp.log('quokka.jsonl', [secret[0], '{"content": "yybroken" oops}']));
  const edit = (edit, on = task) => engine.call('conclusions.edit', { task: on, edit });
  const note = (text) => ({ kind: 'note', note: { id: 'n', eventId: null, text, writtenAt: 1 } });
  await edit(note('kknote'));
  await edit(note('Stays'), taskRef('t1'));
  await edit({ kind: 'root-cause', rootCause: { eventId: 'claim', explanation: 'vvcause' } });
  await edit({ kind: 'outcome', correct: false });
  await edit({
    kind: 'ruling',
    finding: { eventId: 'claim', rule: 'inflated', field: '' },
    ruling: { verdict: 'confirmed', reason: 'wwreason' },
  });
  const gate = { type: 'stated', under: 0.6 };
  const trial = await engine.call('gates.try', { task, gate });
  await engine.call('gates.save', { task, attempt: { gate, trial, tally: null } });
  const found = () => engine.ids({ filter: { text: 'zyxwombat' } });
  await expect.poll(found, { timeout: 60_000 }).toEqual([task.id]);
  return { temp, engine, log, found, edit, note };
}

it.each([
  ['in one thread', {}],
  ['with a writer’s thread', { writerScript: WRITER_SCRIPT }],
])('wipes a task from the bytes of the open workspace, %s', async (_how, options) => {
  const { temp, engine, log, found, edit, note } = await filled(options);
  // After this the index is in one piece, which FTS5 might think needs no merging.
  await engine.call('deletion.run', { tasks: [taskRef('t39')] });
  await edit(note('jjdraft '.repeat(40_000)));
  await edit(note('kknote'));
  expect(secretsIn(temp)).toEqual(SECRETS);
  const preview = await engine.call('deletion.preview', { filter: { text: 'zyxwombat' } });
  expect(preview).toEqual({ tasks: [task], events: 2, notes: 1, conclusions: 4 });

  expect(await engine.call('deletion.run', { tasks: preview.tasks })).toEqual({ wiped: true });
  expect(secretsIn(temp)).toEqual([]);
  expect(await found()).toEqual([]);
  expect(await engine.ids()).toHaveLength(39);
  expect(await engine.ids({ filter: { text: 'Stays' } })).toEqual(['t1']);
  const [report, ...others] = await engine.call('imports.list', {});
  expect([report.name, others]).toEqual(['mixed.jsonl', []]);
  expect(await engine.call('imports.rejections', { importId: report.id })).toMatchObject([
    { line: 83, excerpt: '', reason: { key: 'deletion.blanked' } },
    { line: 84, excerpt: expect.stringContaining('stays') },
  ]);

  expect((await engine.add(log)).outcome).toBe('imported');
  expect(await engine.stepIds(task.id)).toEqual(['guess', 'claim']);
  expect(await engine.call('deletion.preview', { task })).toMatchObject({
    notes: 0,
    conclusions: 0,
  });
  expect((await engine.add(log)).outcome).toBe('unchanged');
});

it('says when a reader prevents the wipe, and finishes it on the next opening', async () => {
  const { temp, engine } = await filled();
  const reader = new Database(temp.path).exec('BEGIN; SELECT count(*) FROM records');
  expect(await engine.call('deletion.run', { tasks: [task] })).toEqual({ wiped: false });
  await engine.close();
  reader.exec('COMMIT');
  expect(secretsIn(temp)).not.toEqual([]);
  await (await temp.open()).settled();
  expect(secretsIn(temp)).toEqual([]);
  reader.close();
});

it('leaves the same id in another namespace, and reaches the notes of a removed import', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const log = temp.log('a.jsonl', pair('t'));
  const { report } = await engine.add(log);
  await engine.add(log, { namespace: 'other' });
  const note = { id: 'n', eventId: null, text: 'kknote', writtenAt: 1 };
  await engine.call('conclusions.edit', { task: taskRef('t'), edit: { kind: 'note', note } });
  await engine.call('imports.remove', { importId: report.id });

  const { tasks, ...counts } = await engine.call('deletion.preview', { task: taskRef('t') });
  expect(counts).toEqual({ events: 0, notes: 1, conclusions: 0 });
  await engine.call('deletion.run', { tasks });
  expect(secretsIn(temp)).toEqual([]);
  expect(await engine.rows()).toMatchObject([{ task: taskRef('t', 'other'), events: 2 }]);
  expect((await engine.call('deletion.preview', { task: taskRef('t') })).tasks).toEqual([]);
});

it('never shows a deleted task’s steps in the live task that takes its key', async () => {
  const engine = await scratch().open();
  const { name: address } = await engine.call('live.receive', { port: 0 });
  await send(address, [span(1, { trace: 1 }), span(2, { trace: 2 })]);
  const deleted = await engine.stepIds(traceId(2));
  await engine.call('deletion.run', { tasks: [taskRef(traceId(2))] });
  await send(address, [span(3, { trace: 3 })]);
  expect(await engine.ids({ sort: 'id' })).toEqual([traceId(1), traceId(3)]);
  expect(await engine.stepIds(traceId(3))).not.toEqual(deleted);
});
