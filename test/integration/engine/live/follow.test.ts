import {
  appendFileSync,
  closeSync,
  copyFileSync,
  mkdirSync,
  openSync,
  renameSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { userError, scratch } from '../scratch.ts';
import { asLines, exchanges } from './logs.ts';
import { requestOf, span, spanId, traceId } from './spans.ts';

const event = (id) => ({ task_id: 't', event_id: `e${id}` });
const line = (id) => `${JSON.stringify(event(id))}\n`;
const soon = (read) => expect.poll(read, { timeout: 20_000 });

async function following(name, lines, { folder = '', ...input } = {}) {
  const temp = scratch();
  const engine = await temp.open();
  const file = temp.log(join(folder, name), lines);
  const follow = (path) =>
    engine.call('live.follow', {
      files: engine.grant([path]).map(({ handle }) => handle),
      ...input,
    });
  await follow(folder ? join(temp.folder, folder) : file);
  const stream = async () => (await engine.call('live.list', {}))[0];
  const read = (count) => soon(async () => (await stream()).records).toBe(count);
  const lineNumbers = () => temp.dump().records.map((record) => record.line);
  const stop = async () => engine.call('live.stop', { id: (await stream()).id });
  const sizes = async () =>
    Object.fromEntries((await engine.rows()).map(({ task, events }) => [task.id, events]));
  return { ...temp, engine, file, follow, stream, read, lineNumbers, stop, sizes };
}

test('a line is read only when it is complete, even if cut inside a character', async () => {
  const { engine, file, read, stream } = await following('log.jsonl', []);
  const second = Buffer.from(line('伤残'));
  appendFileSync(file, Buffer.concat([Buffer.from(line(1)), second.subarray(0, -5)]));
  await read(1);
  appendFileSync(file, second.subarray(-5));
  await read(2);
  expect(await engine.stepIds('t')).toEqual(['e1', 'e伤残']);
  expect((await stream()).rejected).toBe(0);
});

test('records and rejections have the line numbers of the file', async () => {
  const first = Array.from({ length: 50 }, (_, n) => event(n));
  const { engine, file, read, lineNumbers } = await following('log.jsonl', ['broken', ...first]);
  await read(50);
  appendFileSync(file, `\r\nbroken too\n${line('last')}`);
  await read(51);
  expect(lineNumbers().slice(-2)).toEqual([51, 54]);
  const [{ id: importId }] = await engine.call('imports.list', {});
  expect(await engine.call('imports.rejections', { importId })).toMatchObject([
    { line: 1 },
    { line: 53 },
  ]);
});

test.each(['', 'logs'])('renaming loses and doubles nothing (folder “%s”)', async (folder) => {
  const { engine, file, read, lineNumbers } = await following('log.jsonl', [event(1)], { folder });
  await read(1);
  appendFileSync(file, line(2));
  renameSync(file, `${file}.1`);
  writeFileSync(file, line(3));
  await read(3);
  appendFileSync(`${file}.1`, line(4));
  await read(4);
  // The old file's lines come first, however late they were written.
  expect(await engine.stepIds('t')).toEqual(['e1', 'e2', 'e4', 'e3']);
  expect(lineNumbers()).toEqual([1, 2, 1, 3]);
});

test('the unfinished last line of a rotated file is read in the end', async () => {
  const { file, read } = await following('log.jsonl', [event(1)]);
  await read(1);
  appendFileSync(file, line(2).trimEnd());
  renameSync(file, `${file}.1`);
  await read(2);
});

test('truncation is noticed even when the file has regrown', async () => {
  const { engine, file, read, lineNumbers } = await following('log.jsonl', [event(1)]);
  await read(1);
  writeFileSync(file, line(2) + line(3));
  await read(3);
  expect(await engine.stepIds('t')).toEqual(['e1', 'e2', 'e3']);
  expect(lineNumbers()).toEqual([1, 1, 2]);
});

test('in a folder, copying and truncating loses and doubles nothing', async () => {
  const { engine, file, read } = await following('log.jsonl', [event(1)], { folder: 'logs' });
  await read(1);
  appendFileSync(file, line(2));
  copyFileSync(file, `${file}.1`);
  writeFileSync(file, line(3));
  await soon(async () => (await engine.stepIds('t')).sort()).toEqual(['e1', 'e2', 'e3']);
});

test('new files of any format are read, past one that cannot be', async () => {
  const { engine, folder, log, read, stream } = await following('a.jsonl', [event(1)], {
    folder: 'logs',
  });
  writeFileSync(join(folder, 'logs/b.gz'), gzipSync(line(2)));
  const traces = log('logs/more/c.jsonl', [requestOf([span(1)])]);
  await read(2);
  appendFileSync(traces, `${requestOf([span(2)])}\n`);
  await read(3);
  expect(await engine.stepIds(traceId(1))).toEqual([spanId(1), spanId(2)]);
  expect((await stream()).trouble).toMatchObject({
    key: 'live.not-lines',
    values: { path: 'logs/b.gz' },
  });
});

test('a file whose lines end in CR alone says so', async () => {
  const { file, stream } = await following('log.jsonl', []);
  appendFileSync(file, (line(1) + line(2)).replaceAll('\n', '\r'));
  await soon(async () => (await stream()).trouble?.key).toBe('live.no-line-feeds');
});

test('identical records without ids stay separate events', async () => {
  const beat = { task_id: 't', name: 'Retry' };
  const { engine, file, read } = await following('log.jsonl', [beat]);
  await read(1);
  appendFileSync(file, `${JSON.stringify(beat)}\n`);
  await read(2);
  expect(await engine.stepIds('t')).toHaveLength(2);
});

test('tasks named by their position are numbered as an import numbers them', async () => {
  const rows = Array.from({ length: 30 }, (_, n) => ({ output: `answer ${n}`, confidence: 0.5 }));
  const { engine, file, read } = await following('answers.jsonl', rows);
  await read(30);
  appendFileSync(file, `${JSON.stringify(rows[0])}\n`);
  await read(31);
  const other = await scratch().open();
  await other.add(file);
  expect(await engine.ids()).toEqual(await other.ids());
  expect(await engine.ids()).toHaveLength(31);
});

test('a missing path is refused, an empty folder is not, and nothing is followed twice', async () => {
  const { engine, file, folder, follow } = await following('log.jsonl', []);
  await expect(follow(join(folder, 'absent'))).rejects.toMatchObject(
    userError('engine.file.missing'),
  );
  mkdirSync(join(folder, 'empty'));
  await follow(join(folder, 'empty'));
  await follow(file);
  expect(await engine.call('live.list', {})).toMatchObject([
    { name: 'log.jsonl' },
    { name: 'empty' },
  ]);
});

test('a CSV file is read under its header, however late the rows come', async () => {
  const { engine, file, read, lineNumbers } = await following('log.csv', [
    'task_id,event_id,confidence',
  ]);
  appendFileSync(file, Array.from({ length: 30 }, (_, n) => `t,e${n},0.5\n`).join(''));
  await read(30);
  appendFileSync(file, 't,last,0.9\n');
  await read(31);
  expect((await engine.stepIds('t')).at(-1)).toBe('last');
  expect(lineNumbers().at(-1)).toBe(32);
});

test('conversations that resend their history stay whole in a log of several megabytes', async () => {
  const { file, read, sizes } = await following('log.jsonl', []);
  appendFileSync(file, asLines([...exchanges('a', 40, 2000), ...exchanges('b', 40, 2000)]));
  await read(80);
  expect(await sizes()).toEqual({ log: 80, 'log-2': 80 });
});

const ROTATIONS = {
  renamed: (file) => renameSync(file, `${file}.1`),
  truncated: (file) => truncateSync(file),
};

test.each(Object.keys(ROTATIONS))('conversations stay apart when a log is %s', async (way) => {
  const { file, read, sizes } = await following('log.jsonl', exchanges('a', 2));
  await read(2);
  ROTATIONS[way](file);
  appendFileSync(file, asLines(exchanges('b', 3)));
  await read(5);
  expect(await sizes()).toEqual({ log: 4, 'log~2': 6 });
});

test('following again neither merges conversations nor doubles them', async () => {
  const { file, folder, follow, read, sizes, stop } = await following(
    'log.jsonl',
    exchanges('a', 2),
    { folder: 'logs' },
  );
  await read(2);
  await stop();
  renameSync(file, `${file}.1`);
  writeFileSync(file, asLines(exchanges('b', 1)));
  await follow(join(folder, 'logs'));
  await read(3);
  await stop();
  appendFileSync(file, asLines(exchanges('b', 3).slice(1)));
  await follow(file);
  await read(3);
  expect(await sizes()).toEqual({ log: 4, 'log~2': 6 });
});

test('a log that was imported goes on in its tasks, and its successor does not', async () => {
  const { engine, file, follow, read, sizes, stop } = await following('log.jsonl', []);
  await stop();
  writeFileSync(file, asLines(exchanges('a', 1)));
  await engine.add(file);
  writeFileSync(file, asLines(exchanges('a', 2)));
  await follow(file);
  await read(2);
  writeFileSync(file, asLines(exchanges('b', 1)));
  await read(3);
  expect(await sizes()).toEqual({ log: 4, 'log~2': 2 });
});

test('logs of one name in two folders stay apart, even if they open alike', async () => {
  const say = (content) => ({ role: 'user', content });
  const { log, read, sizes } = await following('log.jsonl', [say('Hello')], { folder: 'logs' });
  await read(1);
  log('logs/other/log.jsonl', [say('Hello'), say('Goodbye')]);
  await read(3);
  expect(await sizes()).toEqual({ log: 1, 'log~2': 2 });
});

test('a record without an id is a further event after a rotation too', async () => {
  const beat = { task_id: 't', name: 'Retry' };
  const { file, read, sizes } = await following('log.jsonl', [event(1), beat]);
  await read(2);
  writeFileSync(file, asLines([beat]));
  await read(3);
  expect(await sizes()).toEqual({ t: 3 });
});

test('a saved mapping applies to a followed log, and its report says so', async () => {
  const { engine, file, log, read } = await following('log.jsonl', []);
  const [{ handle }] = engine.grant([log('first.jsonl', [{ job: 'a', n: 1 }])]);
  await engine.call('mapping.save', { files: [handle], options: { map: { task_id: 'job' } } });
  appendFileSync(file, asLines([{ job: 'b', n: 1 }]));
  await read(1);
  expect(await engine.ids()).toEqual(['b']);
  const [{ files }] = await engine.call('imports.list', {});
  expect(files[0].warnings).toMatchObject([{ key: 'files.mapping-applied' }]);
});

test('a log that is saved by replacing it with a longer copy is one log', async () => {
  const { engine, file, read, sizes } = await following('log.jsonl', exchanges('a', 1));
  await read(1);
  writeFileSync(`${file}.new`, asLines(exchanges('a', 2)));
  renameSync(`${file}.new`, file);
  await soon(sizes).toEqual({ log: 4 });
  expect((await engine.call('imports.list', {}))[0].files).toMatchObject([{ records: 2 }]);
});

test('a log written with “>” is followed past the zeros that each truncation leaves', async () => {
  const { engine, file, read, stream } = await following('log.jsonl', []);
  const writer = openSync(file, 'w');
  for (const [n, size] of [1, 3_000_000, 1].entries()) {
    truncateSync(file);
    writeSync(writer, asLines([{ ...event(n), output: 'x'.repeat(size) }]));
    await read(n + 1);
  }
  closeSync(writer);
  expect(await engine.stepIds('t')).toEqual(['e0', 'e1', 'e2']);
  expect(await stream()).toMatchObject({ rejected: 0 });
});
