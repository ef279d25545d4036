import { describe, expect, test } from 'vitest';
import { MOST_RECORDS_IN_COMMIT } from '../../../../electron/engine/store/sqlite/derived/grown-tasks.ts';
import { scratch, taskRef, WRITER_SCRIPT } from '../scratch.ts';
import { send, span, spanId, traceId } from './spans.ts';

const LARGE = MOST_RECORDS_IN_COMMIT + 1;
const task = taskRef(traceId(1));

describe.each([
  ['in one thread', {}],
  ['with a writer and a second thread', { writerScript: WRITER_SCRIPT }],
])('a live task, %s', (_where, options) => {
  async function receiving(size) {
    const temp = scratch(options);
    const engine = await temp.open();
    const { name: address } = await engine.call('live.receive', { port: 0 });
    let sent = 0;
    async function sendMore(count = 1, keys = {}) {
      const spans = Array.from({ length: count }, () => span(++sent, keys));
      expect((await send(address, spans)).status).toBe(200);
      return sent;
    }
    await sendMore(size);
    const value = (sql) => temp.withDatabase((db) => db.prepare(sql).pluck().get());
    const summarised = () => value('SELECT events FROM summaries');
    return { ...temp, engine, sendMore, value, summarised };
  }
  const listed = async (engine) => (await engine.rows())[0].events;

  test('is analysed within the commit while it is small', async () => {
    const { sendMore, summarised } = await receiving(LARGE - 2);
    expect(await sendMore()).toBe(summarised());
  });

  test('is analysed after the reply once it is large, and every query sees the batch', async () => {
    const { engine, sendMore, summarised } = await receiving(LARGE);
    expect([await sendMore(), summarised()]).toEqual([LARGE + 1, LARGE]);
    expect((await engine.stepIds(task.id)).at(-1)).toBe(spanId(LARGE + 1));
    expect(await listed(engine)).toBe(LARGE + 1);

    await sendMore();
    expect(await engine.call('imports.list', {})).toMatchObject([{ events: LARGE + 2 }]);
    await sendMore(1, { confidence: 0.1 });
    const gate = { type: 'stated', under: 0.5 };
    expect((await engine.call('gates.tally', { gate })).tasks.held).toBe(1);
    await sendMore(1, { output: 'aardvark' });
    await engine.call('search.index', {});
    expect(await engine.ids({ filter: { text: 'aardvark' } })).toEqual([task.id]);
    expect(engine.changes.filter(({ topic }) => topic === 'reanalysis')).toEqual([]);
  });

  test('is analysed though nothing asks', async () => {
    const { sendMore, summarised } = await receiving(LARGE);
    await sendMore();
    await expect.poll(summarised, { timeout: 20_000 }).toBe(LARGE + 1);
  });

  test('answers queries while its stream never pauses', async () => {
    const { engine, sendMore } = await receiving(LARGE);
    let acknowledged = await sendMore();
    const stop = new AbortController();
    async function stream() {
      while (!stop.signal.aborted) acknowledged = await sendMore();
    }
    const streaming = stream();
    for (let round = 0; round < 5; round++) {
      const before = acknowledged;
      expect(await listed(engine)).toBeGreaterThanOrEqual(before);
    }
    stop.abort();
    await streaming;
    expect(await listed(engine)).toBe(acknowledged);
  });

  test('is caught up with by the next program to open the workspace', async () => {
    const { engine, sendMore, summarised, open } = await receiving(LARGE);
    await sendMore();
    await engine.close();
    expect(summarised()).toBe(LARGE);
    expect(await listed(await open())).toBe(LARGE + 1);
  });

  test('keeps an outcome that is set while it is being analysed', async () => {
    const { engine, sendMore } = await receiving(LARGE);
    await sendMore();
    const catchingUp = engine.call('live.catchUp', {});
    await engine.call('conclusions.edit', { task, edit: { kind: 'outcome', correct: false } });
    await catchingUp;
    expect(await engine.rows()).toMatchObject([{ events: LARGE + 1, correct: false }]);
  });

  test('leaves nothing if it is deleted while it is being analysed', async () => {
    const { engine, sendMore, value, summarised } = await receiving(LARGE);
    await sendMore();
    await Promise.all([
      engine.call('live.catchUp', {}),
      engine.call('deletion.run', { tasks: [task] }),
    ]);
    await engine.settled();
    expect([summarised(), value('SELECT task FROM grown_tasks')]).toEqual([undefined, undefined]);
  });
});
