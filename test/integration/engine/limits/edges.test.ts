import { gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { checkGrowth } from '../../../../importers/read/bytes/growth.ts';
import { decodeProtobufRequest } from '../../../../importers/formats/opentelemetry/otlp/protobuf.ts';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { framed, sized, spanRequest } from '../../../unit/importers/formats/protobuf.ts';
import { lines, read, step } from '../../../unit/importers/reading.ts';
import { survives } from './survives.ts';

const MB = 2 ** 20;
const keysOf = ({ rejections }) => rejections.map(({ line, reason }) => [line, reason.key]);

describe('a record', () => {
  const ofLength = (length) => {
    const empty = JSON.stringify(step('b', { output: '' }));
    return `${empty.slice(0, -2)}${'x'.repeat(length - empty.length)}"}`;
  };
  const between = (text) => `${lines(step('a'))}\n${text}\n${lines(step('c'))}`;

  test('may have 64 MB', async () => {
    expect((await read(between(ofLength(64 * MB)))).ids).toEqual(['a', 'b', 'c']);
    const { ids, rejected } = await read(between(ofLength(64 * MB + 1)));
    expect([ids, rejected]).toEqual([['a', 'c'], [[2, 'too-large']]]);
  });

  test('may have 200 levels', async () => {
    const nested = (levels) =>
      between(`{"task_id":"t","output":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`);
    expect(keysOf(await survives(nested(200)))).toEqual([]);
    expect(keysOf(await survives(nested(201)))).toEqual([[2, 'reading.too-deep']]);
  });

  test('is refused as a CSV row of more than 64 MB', async () => {
    const table = `task_id,event_id,output\nt,a,b\nt,b,${'x'.repeat(64 * MB + 9)}\n`;
    await expect(read(table)).rejects.toMatchObject({
      reason: { key: 'files.row-too-large', values: { line: 3 } },
    });
  });
});

describe('a protobuf message', () => {
  /** Padded with a field that nothing reads. */
  const ofLength = (length) => {
    const overhead = spanRequest(2, sized(99, Buffer.alloc(4 * MB))).length - 4 * MB;
    return spanRequest(2, sized(99, Buffer.alloc(length - overhead)));
  };
  const fileOf = (...messages) => readAll(memorySource('a', Buffer.concat(messages.map(framed))));

  test('may have 64 MB, packed or not', async () => {
    const [most, over, small] = [ofLength(64 * MB), ofLength(64 * MB + 1), spanRequest(3)];
    expect(most.length).toBe(64 * MB);
    expect(keysOf(await fileOf(small, most, zstdCompressSync(most)))).toEqual([]);
    expect(keysOf(await fileOf(small, over))).toEqual([[2, 'spans.lost-place']]);
    const unpacked = await fileOf(zstdCompressSync(over), small);
    expect([keysOf(unpacked), unpacked.tasks.size]).toEqual([[[1, 'spans.unpacks-too-large']], 1]);
  });

  test('may have 100 levels', () => {
    // An attribute's value is the fifth level, and each list adds two.
    const nested = (innermost) => {
      let value = innermost;
      for (let list = 0; list < 47; list++) value = sized(5, sized(1, value));
      return decodeProtobufRequest(spanRequest(2, sized(9, sized(2, value))));
    };
    expect(nested(sized(5))).toBeDefined();
    expect(nested(sized(5, sized(1)))).toBeUndefined();
  });

  test('cannot unpack without end by coming many times', async () => {
    const packed = zstdCompressSync(ofLength(32 * MB));
    await expect(fileOf(...Array(1000).fill(packed))).rejects.toThrow('files.unpacks-too-large');
  });
});

describe('a packed file', () => {
  test.each([
    [1, 256 * MB],
    [MB, 400 * MB],
  ])('of %i bytes may unpack to %i', (packed, most) => {
    expect(() => checkGrowth('a', packed, most)).not.toThrow();
    expect(() => checkGrowth('a', packed, most + 1)).toThrow('files.unpacks-too-large');
  });

  test('of 10 GB in gzip is refused on the way', async () => {
    const filler = Array(1000).fill(gzipSync(Buffer.alloc(10 * MB, 'x')));
    const bomb = Buffer.concat([gzipSync(`${lines(step('a'))}\n`), ...filler]);
    await expect(read(bomb)).rejects.toThrow('files.unpacks-too-large');
  });
});
