import { statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FEWEST_STORED_STEPS } from '../../../../electron/engine/store/sqlite/derived/stored-views.ts';
import { taskLines } from '../../../bench/generate.ts';
import { manyPairs, pair, scratch, taskRef } from '../scratch.ts';

const FILES = {
  'a.jsonl': [
    ...pair('a'),
    'not a record',
    { task_id: 'a', note: 'twice' },
    { task_id: 'a', note: 'twice' },
  ],
  'b.jsonl': pair('b', 0.9),
  'c1.jsonl': pair('c').slice(0, 1),
  'c2.jsonl': pair('c'),
  'unreadable.jsonl': ['\x01\x01\x01\x01'],
};

/** With `reuse` off, the workspace forgets how its files were read, and so reads each again. */
async function imported({ reuse = true, files = FILES } = {}) {
  const temp = scratch();
  const engine = await temp.open();
  const write = (name, lines) => temp.log(`logs/${name}`, lines);
  for (const [name, lines] of Object.entries(files)) write(name, lines);
  const run = (sql) => temp.withDatabase((db) => db.exec(sql));
  const column = (sql) => temp.withDatabase((db) => db.prepare(sql).pluck().all());
  async function add(input = {}, callOptions = {}) {
    if (!reuse) run(`UPDATE sources SET report = json_remove(report, '$.readAs')`);
    return engine.add(join(temp.folder, 'logs'), input, callOptions);
  }
  await add();
  return { ...temp, engine, write, run, column, add };
}

async function seen({ engine, dump }) {
  const reports = await engine.call('imports.list', {});
  const { records, holdings, task_sources, rejections } = dump();
  return {
    reports: reports.map((report) => ({ ...report, importedAt: 0 })),
    rows: await Promise.all(reports.map(({ id }) => engine.rows({ filter: { importId: id } }))),
    stored: { records, holdings, task_sources, rejections },
  };
}

const CHANGES = {
  'a new file': ({ write }) => void write('b2.jsonl', pair('new')),
  'a new file that adds to a task': ({ write }) =>
    void write('0.jsonl', [{ task_id: 'b', event_id: 'more', parent_id: 'claim' }]),
  'a file that has grown': ({ write }) =>
    void write('b.jsonl', [
      ...pair('b', 0.9),
      { task_id: 'b', event_id: 'more', parent_id: 'claim' },
    ]),
  'a file changed in place, with its size and time kept'({ write, folder }) {
    const { atime, mtime } = statSync(join(folder, 'logs/b.jsonl'));
    utimesSync(write('b.jsonl', pair('b', 0.1)), atime, mtime);
  },
  async 'a task that another import has added to'({ write, log, engine }) {
    await engine.add(log('else.jsonl', [{ task_id: 'b', event_id: 'more', parent_id: 'claim' }]));
    write('new.jsonl', pair('new'));
  },
  async 'a file that has since been read with other options'({ write, log, engine }) {
    await engine.add(log('else.jsonl', pair('b', 0.9)), { options: { scale: 'percent' } });
    write('new.jsonl', pair('new'));
  },
  async 'a deleted task'({ engine }) {
    await engine.call('deletion.run', { tasks: [taskRef('b')] });
  },
  'other options': () => ({ options: { scale: 'percent' } }),
  'another namespace': () => ({ namespace: 'other' }),
};

test.for(
  Object.keys(CHANGES).flatMap((name) => ['first', 'last'].map((removed) => [name, removed])),
)(
  'with %s, a folder gives what reading every file does, also once the %s import is removed',
  async ([name, removed]) => {
    const results = [];
    for (const reuse of [true, false]) {
      const workspace = await imported({ reuse });
      const { outcome, report, rejections } = await workspace.add(await CHANGES[name](workspace));
      const both = await seen(workspace);
      await workspace.engine.call('imports.remove', {
        importId: removed === 'first' ? 1 : report.id,
      });
      results.push({ outcome, rejections, both, one: await seen(workspace) });
    }
    expect(results[0].outcome).toBe('imported');
    expect(results[0]).toEqual(results[1]);
  },
);

test('only the new file is split, analysed and indexed', async () => {
  const big = `chain-${FEWEST_STORED_STEPS}`;
  const files = { ...FILES, 'big.jsonl': [...taskLines('chain', FEWEST_STORED_STEPS)] };
  const { engine, write, run, column, add } = await imported({ files });
  await engine.call('search.index', {});
  // Splitting would store these records anew, and analysing would replace these summaries.
  run(`UPDATE records SET hash = -hash; UPDATE summaries SET version = 'kept'`);
  write('new.jsonl', pair('new'));
  const { report } = await add();

  expect(report).toMatchObject({ tasks: 5, sharedTasks: 0, rejected: 1, keptRejections: 1 });
  expect(report.files[2]).toMatchObject({
    records: FEWEST_STORED_STEPS,
    repeated: FEWEST_STORED_STEPS,
  });
  expect(column('SELECT count(*) FROM records WHERE hash > 0')).toEqual([2]);
  expect(column(`SELECT task_id FROM summaries WHERE version IS NOT 'kept'`)).toEqual(['new']);

  run('UPDATE records SET task = -task');
  expect((await engine.call('tasks.open', { task: taskRef(big) })).events).toBe(
    FEWEST_STORED_STEPS,
  );
  run('UPDATE records SET task = -task');
  const settings = await engine.call('settings.get', {});
  await engine.call('settings.set', { settings: { ...settings, rise: 0.3 } });
  await engine.settled();
  expect(await engine.call('search.unindexed', {})).toBe(1);
}, 60_000);

test('a file is read again if its metadata or the saved mappings have changed', async () => {
  const files = { 'a.jsonl': pair('a'), 'a.meta.json': [{ about: 'one' }], 'b.jsonl': pair('b') };
  const { write, run, column, add } = await imported({ files });
  async function readAgain(newFile) {
    run('UPDATE records SET hash = -key');
    write(newFile, pair(newFile));
    await add();
    return column(`SELECT DISTINCT task_id FROM records JOIN tasks ON tasks.key = task
      WHERE hash > 0 AND task_id IN ('a', 'b') ORDER BY 1`);
  }
  write('a.meta.json', [{ about: 'two' }]);
  expect(await readAgain('new.jsonl')).toEqual(['a']);
  run(
    `REPLACE INTO properties VALUES ('mappings', '[{"format": "csv", "columns": [], "options": {}}]')`,
  );
  expect(await readAgain('newer.jsonl')).toEqual(['a', 'b']);
});

test('cancelling leaves the earlier import as it was', async () => {
  const { write, add, dump } = await imported({ files: { 'a.jsonl': manyPairs(50) } });
  const before = dump();
  write('new.jsonl', pair('new'));
  const stop = new AbortController();
  const onProgress = ({ done }) => done > 0 && stop.abort();
  await expect(add({}, { signal: stop.signal, onProgress })).rejects.toMatchObject({
    name: 'Cancelled',
  });
  expect(dump()).toEqual(before);
});
