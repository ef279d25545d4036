import { expect, test } from 'vitest';
import { memorySource } from '../../../importers/index.ts';
import { readStart } from '../../../importers/sources/mapping/read-start.ts';
import { lines, read, step } from './reading.ts';

const log = lines(step('伤残'), step('b'));
const after = (zeros, bytes) => Buffer.concat([Buffer.alloc(zeros), Buffer.from(bytes)]);

test.each([1, 2, 3, 4, 511, 65_535, 65_536, 200_001])(
  '%i zeros before a log are ignored',
  async (zeros) => {
    for (const text of [log, `\uFEFF${log}`, 'task_id,event_id\nt,伤残\nt,b\n'])
      expect(await read(after(zeros, text))).toMatchObject({
        ids: ['伤残', 'b'],
        rejected: [],
        warnings: [],
      });
  },
);

test.each([0, 2, 70_000])('UTF-16 keeps its own zeros, after %i others', async (zeros) => {
  for (const bytes of [Buffer.from(log, 'utf16le'), Buffer.from(log, 'utf16le').swap16()])
    expect((await read(after(zeros, bytes))).ids).toEqual(['伤残', 'b']);
});

test('a file of zeros alone is empty, and a binary file is still binary', async () => {
  await expect(read(Buffer.alloc(1001))).rejects.toMatchObject({
    reason: { key: 'reading.empty' },
  });
  await expect(read(after(3, [24, 1, 2, 3, 0, 0, 4]))).rejects.toMatchObject({
    reason: { key: 'reading.binary' },
  });
});

test('the preview of a mapping looks past the zeros', async () => {
  const { tasks } = await readStart(memorySource('log.jsonl', after(2 ** 21, log)), {});
  expect([...tasks.keys()]).toEqual(['t']);
});
