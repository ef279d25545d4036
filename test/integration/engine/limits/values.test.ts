import { gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { embeddedJson } from '../../../../shared/base/json.ts';
import { scratch, taskRef } from '../scratch.ts';
import { framed, sized, spanRequest } from '../../../unit/importers/formats/protobuf.ts';
import { lines, read, step } from '../../../unit/importers/reading.ts';

// The real limits take gigabytes to reach.
vi.mock('../../../../shared/base/limits.ts', async (real) => ({
  ...(await real()),
  RECORD_VALUES: 1000,
  TASK_VALUES: 5000,
}));

const zeros = (count) => Array(count).fill(0);
const TOO_MANY = 'The record holds more than 1,000 values, the most that one record may hold.';

describe('a record of many tiny values', () => {
  // The three members of the step are values too.
  const ofValues = (count) => step('b', { output: zeros(count - 3) });

  test('is skipped past the limit, and the next is read', async () => {
    expect((await read(lines(ofValues(1000)))).ids).toEqual(['b']);
    const { ids, rejected, causes } = await read(
      gzipSync(lines(step('a'), ofValues(1001), step('c'))),
    );
    expect([ids, rejected, causes]).toEqual([['a', 'c'], [[2, 'too-many-values']], [TOO_MANY]]);
  });

  test.each([
    ['over many lines', JSON.stringify([step('a'), ofValues(1001)], null, 1)],
    ['in Python’s quotes', lines(step('a'), ofValues(1001)).replaceAll('"', "'")],
    ['that is a list', JSON.stringify([step('a'), zeros(1001)])],
    ['that is a row', `task_id,event_id\nt,a\nt,b${','.repeat(1000)}\n`],
  ])('%s is skipped too', async (_name, text) => {
    expect(await read(text)).toMatchObject({ ids: ['a'], causes: [TOO_MANY] });
  });

  test('is not one whose text has many commas', async () => {
    expect((await read(lines(step('a', { output: '\\", ['.repeat(2000) })))).ids).toEqual(['a']);
  });

  test('stays text inside a string', async () => {
    const text = JSON.stringify({ confidence: 0.5, data: zeros(1001) });
    expect(embeddedJson(text)).toBeUndefined();
    const [event] = (await read(lines(step('a', { output: text })))).events;
    expect([event.output, event.confidence]).toEqual([text, undefined]);
  });

  const attributes = spanRequest(2, ...zeros(1001).map(() => sized(9)));
  const json = JSON.stringify({ resourceSpans: zeros(1001).map(() => ({})) });

  test('is skipped in a file of protobuf messages', async () => {
    const messages = [attributes, zstdCompressSync(json), spanRequest(3)].map(framed);
    const { rejections, tasks } = await readAll(memorySource('a', Buffer.concat(messages)));
    const reason = { key: 'reading.too-many-values' };
    expect([rejections, tasks.size]).toMatchObject([[1, 2].map((line) => ({ line, reason })), 1]);
  });

  test('is refused by the receiver', async () => {
    const { name } = await (await scratch().open()).call('live.receive', { port: 0 });
    for (const [type, body] of [
      ['json', json],
      ['x-protobuf', attributes],
    ]) {
      const headers = { 'content-type': `application/${type}` };
      const reply = await fetch(name, { method: 'POST', headers, body });
      expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining(TOO_MANY)]);
    }
  });
});

test.each([
  ['its records', zeros(900)],
  ['its strings', JSON.stringify(zeros(900))],
])('a task with too many values in %s is kept, and not analysed', async (_name, output) => {
  const { open, log } = scratch();
  const engine = await open();
  const steps = zeros(6).map((_, index) => step(`e${index}`, { output }));
  await engine.add(log('a.jsonl', steps.slice(1)));
  expect(await engine.stepIds('t')).toHaveLength(5);
  await engine.add(log('b.jsonl', steps));
  expect((await engine.call('tasks.open', { task: taskRef('t') })).warnings).toMatchObject([
    { key: 'engine.taskTooManyValues' },
  ]);
});
