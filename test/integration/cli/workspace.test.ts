import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../engine/scratch.ts';
import { casePath, chain, newUser, toLines } from './run-cli.ts';

const claim = casePath('injury-claim.jsonl');
const verdicts = ({ tasks }) => tasks.map((task) => task.verdict);

test('import stores in the default workspace, and a second time changes nothing', async () => {
  const user = newUser();
  expect(await user.json(['import', claim])).toMatchObject({
    outcome: 'imported',
    tasks: 1,
    laundered_tasks: 1,
    events: 12,
    files: [{ file: 'injury-claim.jsonl', records: 12, rejected: 0, failure: null }],
  });
  expect((await user.run(['import', claim])).stdout).toContain('Nothing changed');
  expect((await user.json(['audit'])).tasks).toMatchObject([
    { task_id: 'injury-claim', events: 12 },
  ]);
});

test('figures wait for the tasks of an upgraded workspace to be analysed again', async () => {
  const user = newUser();
  const { path, log, withDatabase } = scratch();
  const runs = Array.from({ length: 500 }, (_, n) => ({ task_id: `t${n}`, item_id: 'q' }));
  await user.run(['import', log('runs.jsonl', runs), '--db', path]);
  withDatabase((db) =>
    db.exec("UPDATE properties SET value = 'old' WHERE name = 'derived_layout'"),
  );
  expect((await user.json(['repeats', '--db', path])).overall.runs).toBe(500);
});

test('a reading command stores nothing, and makes no workspace', async () => {
  const user = newUser();
  await user.json(['audit', claim]);
  expect(existsSync(user.home)).toBe(false);
  expect(readdirSync(user.temporary)).toEqual([]);
  for (const args of [['audit'], ['audit', claim], ['export', '--format', 'events']]) {
    expect((await user.run([...args, '--db', 'absent.db'])).code).toBe(2);
  }
  expect(existsSync(join(user.folder, 'absent.db'))).toBe(false);
  expect((await user.run(['audit'])).code).toBe(2);
});

test('someone who has seen only the samples is told where they are', async () => {
  const user = newUser();
  const samples = join(user.home, 'Samples.inquest');
  await user.run(['import', claim, '--db', samples]);
  expect((await user.run(['audit'])).stderr).toContain(`add --db "${samples}"`);
});

test('plain text is called by its name', async () => {
  const user = newUser();
  const { code, stderr } = await user.run([
    'audit',
    user.write('chat.txt', 'User: Hi\nBot: Yes?\n'),
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('chat.txt is plain text')]);
});

test('--settings judges one audit, and only import stores them', async () => {
  const user = newUser();
  const file = user.write('t.jsonl', toLines(chain('t', 2)));
  const lax = ['--settings', user.write('lax.json', '{"rise": 0.5}')];
  await user.json(['import', file]);
  expect(verdicts(await user.json(['audit', ...lax]))).toEqual(['none-found']);
  expect(verdicts(await user.json(['audit', file, ...lax]))).toEqual(['none-found']);
  expect(verdicts(await user.json(['audit']))).toEqual(['laundered']);
  await user.json(['import', file, ...lax]);
  expect(verdicts(await user.json(['audit']))).toEqual(['none-found']);
});

test('namespaces keep equal task ids apart', async () => {
  const user = newUser();
  await user.json(['import', user.write('a.jsonl', toLines(chain('t', 1)))]);
  await user.json(['import', user.write('b.jsonl', toLines(chain('t', 2))), '--namespace', 'b']);
  const found = async (...args) =>
    (await user.json(['audit', ...args])).tasks.map((task) => [task.namespace, task.events]);
  expect(await found('--task', 't')).toEqual([
    [undefined, 1],
    ['b', 2],
  ]);
  expect(await found('--namespace', 'b')).toEqual([['b', 2]]);
  expect((await user.run(['export', '--format', 'events'])).stderr).toContain('would merge them');
});

test('--map, --scale and --tasks say how to read a file', async () => {
  const user = newUser();
  const file = user.write(
    'own.jsonl',
    toLines([
      { label: 'guess', result: { sure: 0.5 } },
      { label: 'answer', result: { sure: 90 } },
    ]),
  );
  const options = [
    '--map',
    'confidence=result.sure',
    '--map',
    'event_id=label',
    '--scale',
    'percent',
  ];
  expect((await user.json(['audit', file, ...options, '--tasks', 'one'])).tasks).toMatchObject([
    { findings: [{ event_id: 'answer', from: 0.005, to: 0.9 }] },
  ]);
  expect((await user.json(['audit', file, ...options, '--tasks', 'each'])).tasks).toHaveLength(2);
});

test('paging gives each task once', async () => {
  const user = newUser();
  const ids = Array.from({ length: 2500 }, (_, index) => `t${index}`);
  const input = toLines(ids.flatMap((id) => chain(id, id.endsWith('00') ? 900 : 1)));
  const { tasks } = await user.json(['audit', '-'], { input });
  expect(tasks.map((task) => task.task_id)).toEqual(ids.sort());
});
