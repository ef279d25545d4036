import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { surveyFiles } from '../../../../electron/engine/ingest/files/files.ts';
import { memorySource } from '../../../../importers/index.ts';
import { entryObject } from '../../../../importers/read/zip/entry-object.ts';
import { pair, userError, scratch } from '../scratch.ts';
import { lines } from '../../../unit/importers/reading.ts';
import { containerCase, STORED, zipOf, ZSTD } from '../../../unit/importers/read/archives.ts';

const log = (task) => lines(...pair(task));

async function setUp(bytes, name = 'logs.zip') {
  const temp = scratch();
  const path = join(temp.folder, name);
  writeFileSync(path, bytes);
  const engine = await temp.open({ path: null });
  const outcomes = async () =>
    (await engine.add(path)).report.files.map((file) => [
      file.name,
      file.failure?.key ?? file.format,
    ]);
  return { ...temp, path, engine, outcomes };
}

async function survey(path) {
  const passedOver = [];
  const { signal } = new AbortController();
  const files = await surveyFiles([path], null, signal, (name) => passedOver.push(name));
  return { names: files.map(({ name }) => name), passedOver };
}

describe('a zip of logs', () => {
  test('imports like a folder, each entry in its own format', async () => {
    const frames = [log('z').slice(0, 30), log('z').slice(30)].map((part) =>
      zstdCompressSync(part),
    );
    const { engine, outcomes, path } = await setUp(
      zipOf(
        ['./理赔/a.jsonl', log('a')],
        ['理赔/', ''],
        ['b.gz', gzipSync(log('b')), { method: STORED }],
        ['frames', log('z'), { method: ZSTD, packed: Buffer.concat(frames) }],
        ['stored.parquet', containerCase('langfuse-zstd.parquet'), { method: STORED }],
        ['claims.xlsx', containerCase('claims.xlsx')],
      ),
    );
    expect(await outcomes()).toEqual([
      ['logs.zip/b.gz', 'inquest'],
      ['logs.zip/claims.xlsx', 'inquest'],
      ['logs.zip/frames', 'inquest'],
      ['logs.zip/stored.parquet', 'langfuse'],
      ['logs.zip/理赔/a.jsonl', 'inquest'],
    ]);
    expect((await engine.ids()).sort()).toEqual([
      '007',
      '1798190000000000123',
      'a',
      'b',
      't1',
      'z',
    ]);
    expect((await engine.add(path)).outcome).toBe('unchanged');
  });

  test('may be zip64', async () => {
    const { outcomes } = await setUp(containerCase('zip64.zip'));
    expect(await outcomes()).toEqual([['logs.zip/wide.jsonl', 'inquest']]);
  });

  test('loses only the entries that cannot be read', async () => {
    const { engine, outcomes } = await setUp(
      zipOf(
        ['bzip2', log('a'), { method: 12 }],
        ['changed', log('b'), { crc: 1 }],
        ['garbled', log('c'), { packed: Buffer.from('not deflate') }],
        ['good', log('good')],
        ['inner.zip', zipOf(['log', log('d')])],
        ['longer', log('e'), { size: 10 }],
      ),
    );
    expect((await outcomes()).map(([, outcome]) => outcome)).toEqual([
      'containers.zip-method',
      'containers.zip-damaged',
      'containers.zip-damaged',
      'inquest',
      'containers.zip-nested',
      'containers.zip-damaged',
    ]);
    expect(await engine.ids()).toEqual(['good']);
  });

  test.each([
    ['containers.zip-cut-off', zipOf(['a', log('a')]).subarray(0, -30), 'logs.zip'],
    ['containers.zip-encrypted', containerCase('encrypted.zip'), 'logs.zip/wide.jsonl'],
    ['containers.zip-empty', zipOf(['README.md', 'Hello']), 'logs.zip'],
    ['files.unpacks-too-large', zipOf(['a', log('a'), { size: 2 ** 30 }]), 'logs.zip'],
  ])('is refused with %s', async (key, bytes, file) => {
    const { engine, path } = await setUp(bytes);
    await expect(engine.add(path)).rejects.toMatchObject(userError(key, { file }));
  });
});

test('an entry of a claimed archive is one object, or is skipped by name', async () => {
  expect(await entryObject(memorySource('a.eval/1.json', '{"id": 1}\n'), 2)).toMatchObject({
    value: { id: 1 },
    line: 3,
  });
  expect(await entryObject(memorySource('a.eval/1.json', '{"id": '), 0)).toMatchObject({
    reason: { key: 'containers.entry-not-object', values: { file: 'a.eval/1.json' } },
  });
});

describe('files that are no logs are ignored, and named', () => {
  const misread = (name) =>
    fileURLToPath(new URL(`../../../cases/misread/${name}`, import.meta.url));

  test('in a folder', async () => {
    expect(await survey(misread('windows-folder'))).toEqual({
      names: ['windows-folder/log.jsonl'],
      passedOver: ['windows-folder/desktop.ini'],
    });
    expect((await survey(misread('langfuse-blob'))).passedOver).toEqual([
      'langfuse-blob/DEPRECATION_NOTICE.txt',
    ]);
  });

  test('in a zip', async () => {
    const others = ['__MACOSX/._a', '__MACOSX/._b', 'x/Thumbs.db', 'x/_SUCCESS', '~$a.xlsx'];
    const { path } = await setUp(zipOf(...[...others, '_journal/a'].map((name) => [name, 'x'])));
    expect(await survey(path)).toEqual({
      names: ['logs.zip/_journal/a'],
      passedOver: ['__MACOSX', 'x/Thumbs.db', 'x/_SUCCESS', '~$a.xlsx'].map(
        (name) => `logs.zip/${name}`,
      ),
    });
  });
});

describe('the mapping dialog', () => {
  const options = { map: { task_id: 'run', event_id: 'step', confidence: 'sureness' } };

  test('samples and previews the start of a table inside a zip', async () => {
    const { engine, path } = await setUp(
      zipOf(['a.jsonl', log('a')], ['x/steps.parquet', containerCase('unmapped-duckdb.parquet')]),
    );
    const file = { files: [engine.grant([path])[0].handle], name: 'logs.zip/x/steps.parquet' };
    expect((await engine.call('mapping.shape', file)).guess).toMatchObject({ task_id: 'run' });
    expect(await engine.call('mapping.preview', { ...file, options })).toMatchObject({
      partial: true,
      tasks: 1000,
      eventsWithConfidence: 2000,
    });
    await expect(
      engine.call('mapping.shape', { ...file, name: 'logs.zip/other' }),
    ).rejects.toMatchObject({ reason: { key: 'engine.file.notGranted' } });
  });

  test('previews a short workbook whole', async () => {
    const { engine, path } = await setUp(containerCase('claims.xlsx'), 'claims.xlsx');
    const files = [engine.grant([path])[0].handle];
    expect(await engine.call('mapping.preview', { files, options: {} })).toMatchObject({
      partial: false,
      events: 3,
      rejected: 2,
    });
  });
});

test.each(['zip64.zip', 'claims.xlsx', 'events-snappy.parquet'])(
  'a followed folder says that %s cannot be followed, and reads its logs',
  async (name) => {
    const { engine, folder, log: write } = await setUp(containerCase(name), name);
    write('log.jsonl', pair('t'));
    await engine.call('live.follow', { files: [engine.grant([folder])[0].handle] });
    await expect
      .poll(() => engine.call('live.list', {}), { timeout: 20_000 })
      .toMatchObject([{ records: 2, trouble: { key: 'live.not-lines' } }]);
  },
);
