import { expect, test } from 'vitest';
import { fleetLines } from '../../bench/generate.ts';
import { manyPairs, scratch, taskRef, WRITER_SCRIPT } from './scratch.ts';

const THREADS = { writerScript: WRITER_SCRIPT };
const SLOW = 300_000;
/** Enough bytes and tasks to be shared between two threads, over more than one round. */
const LINES = [...fleetLines(16_000), 'not a record', ...manyPairs(2500)];
const TASKS = 3300;

function derivedRows({ withDatabase }) {
  const tables = ['records', 'rejections', 'summaries', 'task_values', 'fleet_facts', 'run_shapes'];
  return withDatabase((db) =>
    JSON.stringify(tables.map((table) => db.prepare(`SELECT * FROM ${table}`).raw().all())),
  );
}

async function changeRise(engine, rise) {
  const settings = await engine.call('settings.get', {});
  await engine.call('settings.set', { settings: { ...settings, rise } });
}

test('two threads store and derive exactly what one does', { timeout: SLOW }, async () => {
  const results = [];
  for (const temp of [scratch(), scratch(THREADS)]) {
    const engine = await temp.open();
    const { report } = await engine.add(temp.log('fleet.jsonl', LINES));
    const imported = derivedRows(temp);
    await changeRise(engine, 0.05);
    await engine.settled();
    results.push({ report: { ...report, importedAt: 0 }, imported, again: derivedRows(temp) });
  }
  const [one, two] = results;
  expect(one.report).toMatchObject({ tasks: TASKS, rejected: 1 });
  expect(two.report).toEqual(one.report);
  // Compared as booleans, because a failure would print megabytes.
  expect([two.imported === one.imported, two.again === one.again]).toEqual([true, true]);
  expect(one.again === one.imported).toBe(false);
});

test(
  'rows worked out ahead give way to settings that have changed since',
  { timeout: SLOW },
  async () => {
    const temp = scratch(THREADS);
    const engine = await temp.open();
    await engine.add(temp.log('pairs.jsonl', manyPairs(6000)));
    const underWay = new Promise((resolve) =>
      engine.onChange((change) => change.topic === 'reanalysis' && resolve()),
    );
    await changeRise(engine, 0.2);
    await underWay;
    await changeRise(engine, 0.5);
    await engine.settled();
    const { total, verdicts } = await engine.call('tasks.facets', {});
    expect([total, verdicts.laundered]).toEqual([6000, 0]);
  },
);

test.for(['reading', 'analysing'])(
  'cancelling while %s leaves nothing',
  { timeout: SLOW },
  async (when) => {
    const temp = scratch(THREADS);
    const engine = await temp.open();
    const [before, file] = [temp.dump(), temp.log('fleet.jsonl', LINES)];
    const stop = new AbortController();
    const onProgress = ({ phase, done }) => phase === when && done > 0 && stop.abort();
    await expect(engine.add(file, {}, { signal: stop.signal, onProgress })).rejects.toMatchObject({
      name: 'Cancelled',
    });
    await engine.close();
    expect(temp.dump()).toEqual(before);

    const again = await temp.open();
    expect((await again.add(file)).report.tasks).toBe(TASKS);
    expect(await again.call('tasks.open', { task: taskRef('t2499') })).not.toBeNull();
  },
);

test('a large file that cannot be read is refused by name', { timeout: SLOW }, async () => {
  const temp = scratch(THREADS);
  const { report } = await (await temp.open()).add(temp.log('noise.bin', ['\x01'.repeat(9e6)]));
  expect(report.files[0].failure).toEqual({ key: 'reading.binary', values: { file: 'noise.bin' } });
});
