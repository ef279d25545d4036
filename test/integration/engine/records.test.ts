import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashOf } from '../../../electron/engine/store/derived/hash.ts';
import { pair, scratch, taskRef } from './scratch.ts';

it('stores a shared record once, and hands it over when its import is removed', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const [guess, claim] = pair('a');
  const first = await engine.add(temp.log('first.jsonl', [guess, ...pair('b')]));
  expect(await engine.stepIds('a')).toEqual(['guess']);
  const second = await engine.add(temp.log('second.jsonl', [claim, guess]));
  expect(second.report).toMatchObject({ launderedTasks: 1, files: [{ records: 2, repeated: 1 }] });
  expect(temp.dump().records).toHaveLength(4);
  expect(await engine.stepIds('a')).toEqual(['guess', 'claim']);
  expect(await engine.ids({ filter: { importId: second.report.id } })).toEqual(['a']);

  await engine.call('imports.remove', { importId: first.report.id });
  expect(await engine.rows()).toMatchObject([{ task: { id: 'a' }, verdict: 'laundered' }]);
  expect(await engine.call('tasks.open', { task: taskRef('b') })).toBeNull();
  expect((await engine.step('a', 'guess')).records).toMatchObject([
    { file: 'second.jsonl', line: 2 },
  ]);

  await engine.call('imports.remove', { importId: second.report.id });
  expect(Object.values(temp.dump()).flat()).toEqual([]);
});

it('after any imports and removals, holds just what the remaining files hold', async () => {
  const temp = scratch();
  const record = fc.record({
    task_id: fc.constantFrom('a', 'b'),
    name: fc.constantFrom('x', 'y', 'z'),
  });
  const files = fc.array(fc.tuple(fc.array(record, { minLength: 1, maxLength: 6 }), fc.boolean()), {
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(files, async (logs) => {
      const engine = await temp.open({ path: null });
      const ids = [];
      for (const [n, [records]] of logs.entries())
        ids.push(
          (await engine.add(temp.log('log.jsonl', [...records, ...pair(`own${n}`)]))).report.id,
        );
      const most = new Map();
      for (const [n, [records, removed]] of logs.entries()) {
        if (removed) await engine.call('imports.remove', { importId: ids[n] });
        else
          for (const [key, twins] of Map.groupBy(records, ({ task_id, name }) => task_id + name))
            most.set(key, Math.max(most.get(key) ?? 0, twins.length));
      }
      const rows = await engine.rows();
      for (const id of ['a', 'b']) {
        const expected = [...most].reduce((sum, [key, n]) => sum + (key[0] === id ? n : 0), 0);
        expect(rows.find(({ task }) => task.id === id)?.events ?? 0).toBe(expected);
      }
      await engine.close();
    }),
    { seed: 2, numRuns: 60 },
  );
});

it('counts a repeated record with an id once, and keeps both of two that clash', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const [guess, claim] = pair('a');
  const { report } = await engine.add(
    temp.log('a.jsonl', [guess, guess, claim, { ...claim, confidence: 0.4 }]),
  );
  expect(report).toMatchObject({ events: 3, warnedTasks: 1, files: [{ records: 4, repeated: 1 }] });
});

it('keeps two records whose hashes collide', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const [guess, claim] = pair('a');
  await engine.add(temp.log('guess.jsonl', [guess]));
  temp.withDatabase((db) =>
    db.prepare('UPDATE records SET hash = ?').run(hashOf(JSON.stringify(claim))),
  );
  await engine.add(temp.log('claim.jsonl', [claim]));
  await engine.add(temp.log('again.jsonl', [claim, '']));
  expect(await engine.stepIds('a')).toEqual(['guess', 'claim']);
});

it('keeps file order when an excerpt is imported before or after the whole', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const steps = ['p', 'q', 'r', 's'].map((event_id) => ({ task_id: 'a', event_id }));
  for (const part of [steps.slice(2), steps, steps.slice(0, 1)])
    await engine.add(temp.log('a.jsonl', part));
  expect(await engine.stepIds('a')).toEqual(['p', 'q', 'r', 's']);
});

it('reads a record with the options of its newest import', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const file = temp.log('a.jsonl', pair('a', 0.5, 1));
  const confidence = async () => (await engine.step('a', 'claim')).event.confidence;
  const read = async (scale) => (await engine.add(file, { options: { scale } })).report.id;
  await read('unit');
  await read('percent');
  expect(await confidence()).toBe(0.01);
  expect(await engine.rows()).toMatchObject([{ verdict: 'none-found' }]);
  const importId = await read('unit');
  expect(await confidence()).toBe(1);
  await engine.call('imports.remove', { importId });
  expect(await confidence()).toBe(0.01);
});

it('keeps namespaces apart', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const file = temp.log('a.jsonl', pair('a'));
  await engine.add(file, { namespace: 'staging' });
  await engine.add(file);
  expect((await engine.rows()).map(({ task }) => task)).toEqual([
    taskRef('a'),
    taskRef('a', 'staging'),
  ]);
});

it('keeps order and counts where a repeat falls among many new records', async () => {
  const temp = scratch();
  const engine = await temp.open();
  const events = Array.from({ length: 230 }, (_, n) => ({ task_id: 'a', event_id: `e${n}` }));
  const unnamed = { task_id: 'a', name: 'again' };
  const lines = events.toSpliced(70, 0, events[3]).toSpliced(160, 0, unnamed, unnamed);
  const { report } = await engine.add(temp.log('log.jsonl', lines));
  expect(report.files).toMatchObject([{ records: 233, repeated: 1 }]);
  expect(temp.dump().records.map(({ key, position, text }) => [key, position, text])).toEqual(
    lines
      .map((line, position) => [position, JSON.stringify(line)])
      .toSpliced(70, 1)
      .map((row, index) => [index + 1, ...row]),
  );
});
