import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratch, taskRef } from '../scratch.ts';

const caseAt = (name) => join(import.meta.dirname, '../../../cases/misread', name);

/** What the release of format 1 made of some of the invented cases. */
async function openMisread() {
  const temp = scratch();
  copyFileSync(join(import.meta.dirname, 'released/format-1-misread.inquest'), temp.path);
  const engine = await temp.open();
  await engine.settled();
  const marks = async () =>
    Object.fromEntries(
      (await engine.call('imports.list', {})).map(({ name, files }) => [
        name,
        files.find(({ outdated }) => outdated)?.outdated.key,
      ]),
    );
  return { engine, marks, temp };
}

test('a workspace with misread files opens whole, and marks those files alone', async () => {
  const { engine, marks } = await openMisread();
  expect(await engine.ids()).toHaveLength(15);
  expect(await marks()).toStrictEqual({
    'codex-rollout.jsonl': 'guard.misread',
    'atif.json': 'guard.misread-unknown',
    'mini-swe-agent.json': 'guard.misread',
    'queued-command.jsonl': 'guard.reads-more',
    'windows-folder': 'guard.reads-more',
    'control-chat.json': undefined,
    'predictions.jsonl': undefined,
  });
  const { warnings } = await engine.call('tasks.open', { task: taskRef('codex-rollout-1') });
  expect(warnings).toMatchObject([
    { key: 'guard.misread', values: { format: { values: { id: 'codex' } } } },
  ]);
});

test.each([
  ['codex-rollout.jsonl', 10],
  ['atif.json', 13],
  ['mini-swe-agent.json', 15],
  ['queued-command.jsonl', 15, 'claude'],
  ['windows-folder', 15],
])('importing %s again replaces its reading', async (name, tasks, namespace = '') => {
  const { engine, marks } = await openMisread();
  const { outcome, report } = await engine.add(caseAt(name), { namespace });
  const fresh = (await (await scratch().open()).add(caseAt(name))).report;
  expect(outcome).toBe('imported');
  expect(report).toMatchObject({ tasks: 1, events: fresh.events, warnedTasks: 0, sharedTasks: 0 });
  expect(report.files.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(await engine.ids()).toHaveLength(tasks);
  expect(Object.entries(await marks())).toHaveLength(7);
  expect((await marks())[name]).toBeUndefined();
  expect((await engine.add(caseAt(name), { namespace })).outcome).toBe('unchanged');
});

test('a file that was read rightly is still unchanged, and a new one is never marked', async () => {
  const { engine, temp } = await openMisread();
  expect((await engine.add(caseAt('control-chat.json'))).outcome).toBe('unchanged');
  await engine.add(temp.log('own.jsonl', [{ id: 1, body: 'x' }]), { options: { tasks: 'one' } });
  await engine.close();
  const [latest] = await (await temp.open()).call('imports.list', {});
  expect(latest.files).toMatchObject([{ name: 'own.jsonl' }]);
  expect(latest.files[0].outdated).toBeUndefined();
});

/** Imports these logs as a folder, and opens the workspace as if an earlier version had. */
async function openAsEarlier(logs, options) {
  const temp = scratch();
  const [file] = Object.entries(logs).map(([name, lines]) => temp.log(`logs/${name}`, lines));
  const earlier = await temp.open();
  await earlier.add(dirname(file), { options });
  await earlier.close();
  const database = new Database(temp.path);
  database.exec(`DELETE FROM properties WHERE name = 'readers_version'`);
  database.close();
  return { engine: await temp.open(), folder: dirname(file) };
}

test('a thin log that would only be warned of is not called misread', async () => {
  const step = { task_id: 't', event_id: 1, message: 'The step has ended well.' };
  const { engine } = await openAsEarlier({ 'own.jsonl': [step] }, {});
  const [{ files }] = await engine.call('imports.list', {});
  expect(files[0].warnings).toMatchObject([{ key: 'guard.unread' }]);
  expect(files[0].outdated).toBeUndefined();
});

test('in a folder, a file that is now refused stays, and the others are replaced', async () => {
  const logs = {
    'chain.jsonl': [
      { id: 1, output: 'late' },
      { id: 2, parent_id: 1, output: 'refund' },
    ],
    'odd.jsonl': [{ id: 1, body: { says: 'Hello' } }],
  };
  const { engine, folder } = await openAsEarlier(logs, { tasks: 'each' });
  expect((await engine.ids()).sort()).toEqual(['chain-1', 'chain-2', 'odd-1']);
  await engine.add(folder);
  expect((await engine.ids()).sort()).toEqual(['chain', 'odd-1']);
  const [, kept] = await engine.call('imports.list', {});
  expect(kept.files).toMatchObject([{ name: 'logs/odd.jsonl', outdated: {} }]);
});
