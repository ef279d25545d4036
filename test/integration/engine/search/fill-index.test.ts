import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../../electron/engine/store/sqlite/database/connect.ts';
import { Writer } from '../../../../electron/engine/store/sqlite/database/writer.ts';
import { fillIndex } from '../../../../electron/engine/store/sqlite/derived/fill-index.ts';
import { MOST_RECORDS_IN_COMMIT } from '../../../../electron/engine/store/sqlite/derived/grown-tasks.ts';
import {
  documentOf,
  indexPrepared,
} from '../../../../electron/engine/store/sqlite/derived/text-index.ts';
import { SecondThread } from '../../../../electron/engine/threads/second-thread.ts';
import { manyPairs, pair, scratch, WRITER_SCRIPT } from '../scratch.ts';

const SLOW = { timeout: 120_000 };
/** More than one batch. */
const TASKS = 2500;

function connected({ path }) {
  const workspace = connect(path);
  onTestFinished(() => void workspace.db.close());
  return workspace;
}

async function filledWith(script) {
  const temp = scratch();
  const engine = await temp.open();
  const chinese = { task_id: 't7', event_id: 'form', output: '十级伤残' };
  await engine.add(temp.log('pairs.jsonl', [...manyPairs(TASKS), chinese]));
  await engine.close();

  const workspace = connected(temp);
  const second = script && new SecondThread(script, temp.path);
  const [writer, { signal }] = [new Writer(workspace, undefined, second), new AbortController()];
  let indexed = 0;
  await fillIndex(workspace, writer, signal, (done) => void (indexed = done));
  await second?.close();
  workspace.db.exec('CREATE VIRTUAL TABLE temp.words USING fts5vocab (main, task_text, instance)');
  return {
    indexed,
    waiting: workspace.column('SELECT task FROM unindexed_tasks'),
    found: workspace.column(`SELECT rowid FROM task_text('"伤 残"')`),
    words: JSON.stringify(workspace.sql('SELECT * FROM words').raw().all()),
  };
}

test('the index is the same with a second thread, with none, and if it fails', SLOW, async () => {
  const alone = await filledWith(undefined);
  expect(alone).toMatchObject({ indexed: TASKS, waiting: [], found: [8] });
  for (const script of [WRITER_SCRIPT, new URL('missing.js', import.meta.url)]) {
    const { words, ...rest } = await filledWith(script);
    expect([rest, words === alone.words]).toEqual([
      { indexed: TASKS, waiting: [], found: [8] },
      true,
    ]);
  }
});

test('a document made ahead gives way to a task that has grown or gone', async () => {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('kept.jsonl', [...pair('same'), ...pair('grows')]));
  const { report } = await engine.add(temp.log('removed.jsonl', pair('goes')));
  const workspace = connected(temp);
  const documents = [1, 2, 3].map((task) => documentOf(workspace, task));

  await engine.add(temp.log('more.jsonl', [{ task_id: 'grows', event_id: 'c', output: 'later' }]));
  await engine.call('imports.remove', { importId: report.id });
  expect(workspace.transaction('IMMEDIATE', () => indexPrepared(workspace, documents))).toBe(2);
  const found = (word) => workspace.column('SELECT rowid FROM task_text(?)', word);
  expect([found('scout'), found('later')]).toEqual([[1, 2], [2]]);
});

test.each([
  [true, []],
  [false, [1]],
])(
  'a large task that grows while it is read: mustFinish %s leaves %j',
  async (mustFinish, left) => {
    const temp = scratch();
    const engine = await temp.open();
    const events = Array.from({ length: MOST_RECORDS_IN_COMMIT + 1 }, (_, n) => ({
      task_id: 'large',
      event_id: `${n}`,
    }));
    await engine.add(temp.log('large.jsonl', events));
    await engine.close();

    const workspace = connected(temp);
    const overtaken = {
      async *run(job, input, signal) {
        for await (const { item } of job.run(input, signal, workspace)) {
          workspace.sql('UPDATE tasks SET growth = growth + 1').run();
          yield item;
        }
      },
    };
    const { signal } = new AbortController();
    await fillIndex(workspace, new Writer(workspace, undefined, overtaken), signal, () => {}, {
      mustFinish,
    });
    expect(workspace.column('SELECT task FROM unindexed_tasks')).toEqual(left);
  },
);
