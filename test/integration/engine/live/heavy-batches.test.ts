import { expect, test } from 'vitest';
import { connect } from '../../../../electron/engine/store/sqlite/database/connect.ts';
import { forgetTask } from '../../../../electron/engine/store/sqlite/derived/derive.ts';
import { markGrown } from '../../../../electron/engine/store/sqlite/derived/grown-tasks.ts';
import { LEAST_HANDED_OVER } from '../../../../electron/engine/store/sqlite/imports/live-import.ts';
import { manyPairs, pair, scratch, WRITER_SCRIPT } from '../scratch.ts';
import { send, span, traceId } from './spans.ts';

const TRACES = 20;
const output = 'word '.repeat(LEAST_HANDED_OVER / TRACES / 5);

/** One span for each trace. */
const heavyBatch = (id) =>
  Array.from({ length: TRACES }, (_, at) =>
    span(id, { trace: at + 1, confidence: id === 1 ? 0.3 : 0.9, output }),
  );

async function receiving(options) {
  const temp = scratch(options);
  const engine = await temp.open();
  const { name: address } = await engine.call('live.receive', { port: 0 });
  const post = async (spans) => expect((await send(address, spans)).status).toBe(200);
  return { ...temp, engine, post };
}

async function seenAfterEachBatch(options) {
  const { engine, post } = await receiving(options);
  const seen = [];
  for (const batches of [[1], [2, 3, 4]]) {
    await Promise.all(batches.map((id) => post(heavyBatch(id))));
    seen.push({ rows: await engine.rows(), hotspots: await engine.call('hotspots.get', {}) });
  }
  return seen;
}

test('batches that the second thread analyses are seen as soon as those that the writer does', async () => {
  const alone = await seenAfterEachBatch({});
  expect(alone.map(({ rows }) => rows.map(({ events }) => events))).toEqual([
    Array(TRACES).fill(1),
    Array(TRACES).fill(4),
  ]);
  expect(await seenAfterEachBatch({ writerScript: WRITER_SCRIPT })).toEqual(alone);
});

test('a heavy batch is listed by the next program, if this one closes at once', async () => {
  const { engine, post, open } = await receiving({ writerScript: WRITER_SCRIPT });
  await post(heavyBatch(1));
  await engine.close();
  expect(await (await open()).rows()).toHaveLength(TRACES);
});

test.each([
  ['cancelled', 1],
  ['complete', 3],
])('a task that waits to be listed outlasts an import of it that is %s', async (end, events) => {
  const { engine, post, path, log } = await receiving({});
  await post([span(1)]);
  const workspace = connect(path);
  workspace.transaction('IMMEDIATE', () => {
    forgetTask(workspace, 1);
    markGrown(workspace, 1, workspace.revision());
  });
  workspace.db.close();

  const stop = new AbortController();
  const onProgress = ({ phase, done }) =>
    end === 'cancelled' && phase === 'analysing' && done > 0 && stop.abort();
  const file = log('more.jsonl', [...pair(traceId(1)), ...manyPairs(3)]);
  await Promise.allSettled([engine.add(file, {}, { signal: stop.signal, onProgress })]);
  expect((await engine.rows()).find(({ task }) => task.id === traceId(1))).toMatchObject({
    events,
  });
});
