import { EventEmitter, once } from 'node:events';
import { appendFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { pair, scratch, taskRef } from '../scratch.ts';
import { logsOfEveryFormat } from './logs.ts';

const RUNS = { seed: 2025, numRuns: 3, endOnFailure: true };
/** A short log is read afresh whenever it grows. This much takes one past that stage. */
const PADDING = `${' '.repeat(2 ** 18)}\n`;
const follower = new EventEmitter();

// The follower tells when it rests, and looks again at once.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original();
  const setTimeout = (_ms, ...rest) => {
    follower.emit('rest');
    return timers.setTimeout(1, ...rest);
  };
  return { ...timers, setTimeout };
});

async function write(file, bytes) {
  appendFileSync(file, bytes);
  // The first look may have begun before the writing.
  await once(follower, 'rest');
  await once(follower, 'rest');
}

/** A record's key in the database is no part of the result. */
const withoutKeys = (view) =>
  JSON.parse(JSON.stringify(view, (key, item) => (key === 'records' ? undefined : item)));

async function resultOf(engine) {
  const tasks = {};
  for (const id of await engine.ids())
    tasks[id] = withoutKeys(await engine.call('tasks.open', { task: taskRef(id) }));
  const [{ id: importId, files }] = await engine.call('imports.list', {});
  return {
    tasks,
    files: files.map(({ sha256: _, followed: __, ...report }) => report),
    rejections: await engine.call('imports.rejections', { importId }),
  };
}

async function imported(name, content) {
  const temp = scratch();
  const [engine, file] = [await temp.open({ path: null }), temp.log(name, [])];
  appendFileSync(file, content);
  await engine.add(file);
  return resultOf(engine);
}

async function followed(name, pieces) {
  const temp = scratch();
  const [engine, file] = [await temp.open({ path: null }), temp.log(name, [])];
  const [{ id }] = await engine.call('live.follow', { files: [engine.grant([file])[0].handle] });
  for (const piece of pieces) await write(file, piece);
  const [{ trouble, records }] = await engine.call('live.list', {});
  await engine.call('live.stop', { id });
  const result = await resultOf(engine);
  expect({ trouble, records }).toEqual({ records: result.files[0].records });
  return result;
}

/** `from` leaves out the padding, in which most cuts would otherwise fall. */
async function checkCuts(name, content, from) {
  const bytes = Buffer.from(content);
  const expected = await imported(name, bytes);
  const inCharacters = [...bytes.keys()].filter((at) => at > from && bytes[at] >> 6 === 2);
  const cut = fc.oneof(
    { weight: 4, arbitrary: fc.noBias(fc.integer({ min: from, max: bytes.length })) },
    fc.constantFrom(from, ...inCharacters),
  );
  const property = fc.asyncProperty(fc.array(cut, { minLength: 3, maxLength: 8 }), async (cuts) => {
    const ends = [...cuts.toSorted((a, b) => a - b), bytes.length];
    const pieces = ends.map((end, n) => bytes.subarray(ends[n - 1] ?? 0, end));
    expect(await followed(name, pieces)).toEqual(expected);
  });
  await fc.assert(property, RUNS);
}

async function checkLog({ name, opening, rest }) {
  await checkCuts(name, opening + rest, 0);
  if (opening)
    await checkCuts(name, opening + PADDING + rest, Buffer.byteLength(opening + PADDING));
}

test.each(logsOfEveryFormat())('$name, followed in any pieces, is what its import is', checkLog);

test('so is a task file', async () => {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('pair.jsonl', pair('t')));
  const { content } = await engine.call('taskFile.write', { task: taskRef('t'), redaction: {} });
  await checkLog({ name: 'task.jsonl', opening: '', rest: content });
});
