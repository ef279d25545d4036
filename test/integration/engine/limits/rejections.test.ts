import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pair, scratch } from '../scratch.ts';

const bad = (count) => Array(count).fill('{"note":1}');
const sizeOf = (rows) => JSON.stringify(rows).length;

test('a file keeps its first 2,000 rejections, and counts the rest', async () => {
  const { open, log, dump } = scratch();
  const engine = await open();
  const files = [log('a', [...pair('t'), ...bad(9000)]), log('b', [...pair('u'), ...bad(1)])];
  const { report } = await engine.add(files);
  expect(report).toMatchObject({ rejected: 9001, keptRejections: 2001 });
  expect(dump().rejections).toHaveLength(2001);
  expect(
    await engine.call('imports.rejections', { importId: report.id, offset: 1999 }),
  ).toMatchObject([
    { file: 'a', line: 2002 },
    { file: 'b', line: 3 },
  ]);
});

test('an import of many files keeps 10,000', async () => {
  const { open, log } = scratch();
  const files = Array.from({ length: 12 }, (_, n) => log(`f${n}`, [...pair(n), ...bad(900)]));
  const { report } = await (await open()).add(files);
  expect(report).toMatchObject({ rejected: 10_800, keptRejections: 10_000 });
});

test('a followed file keeps as many, however they arrive', async () => {
  const { open, log, dump } = scratch();
  const engine = await open();
  const file = log('a', [...pair('t'), ...bad(1400)]);
  await engine.call('live.follow', { files: [engine.grant([file])[0].handle] });
  const rejected = async () => (await engine.call('imports.list', {}))[0]?.rejected;
  await expect.poll(rejected).toBe(1400);
  appendFileSync(file, `${bad(1400).join('\n')}\n`);
  await expect.poll(rejected).toBe(2800);
  expect(dump().rejections).toHaveLength(2000);
});

test('what a rejection or a warning quotes is cut short', async () => {
  const { open, log, dump } = scratch();
  const padding = '_'.repeat(50_000);
  await (
    await open()
  ).add(
    log('a', [
      { task_id: 't', event_id: 'a', [`cost${padding}`]: 'much' },
      { task_id: 't', event_id: 'b', [`confidence${padding}`]: 'much' },
    ]),
  );
  const { rejections, sources } = dump();
  expect([rejections.length, JSON.parse(sources[0].report).warnings.length]).toEqual([1, 1]);
  expect(sizeOf([rejections, sources])).toBeLessThan(5000);
});

test('only so many types of skipped record are named', async () => {
  const { open, log } = scratch();
  const said = {
    type: 'user',
    uuid: 'u',
    sessionId: 's',
    message: { role: 'user', content: 'Hi' },
  };
  const others = Array.from({ length: 500 }, (_, n) => ({ type: `${n}`.padEnd(900, 'x') }));
  const { skipped } = (await (await open()).add(log('a', [said, ...others]))).report.files[0];
  expect(Object.values(skipped).reduce((sum, count) => sum + count)).toBe(500);
  expect(sizeOf(skipped)).toBeLessThan(5000);
});
