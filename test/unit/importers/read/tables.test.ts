import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { memorySource } from '../../../../importers/index.ts';
import { sampleOf } from '../../../../importers/sources/mapping/read-start.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { checkFormat, misreadCase } from '../formats/check-format.ts';
import { read } from '../reading.ts';
import { containerCase, zipOf } from './archives.ts';

const rowsOf = async (bytes) => (await sampleOf(memorySource('data', bytes))).records;
const errorOf = (bytes) =>
  read(bytes).then(
    () => 'It was read.',
    ({ reason }) => wordsFor('en', 'cli').say(reason),
  );

describe('Parquet', () => {
  test.each([
    ['Snappy', containerCase('events-snappy.parquet')],
    ['gzip', containerCase('events-gzip.parquet')],
    ['gzip around it', gzipSync(containerCase('events-snappy.parquet'))],
  ])('keeps every digit, through two row groups, with %s', async (_name, bytes) => {
    const task_id = '1798190000000000123';
    expect(await rowsOf(bytes)).toEqual([
      {
        task_id,
        event_id: '007',
        confidence: 0.55,
        timestamp: '2026-09-21T14:13:20.123456789Z',
        output: '123',
        order: '12345678901234567890123',
        day: '2026-09-21',
        span: '00f1a2b3c4d5e6f7',
        place: { town: 'Leeds', docks: [1, 2] },
        sizes: { big: '18446744073709551615' },
      },
      {
        task_id,
        event_id: 'b',
        parent_id: '007',
        timestamp: '2026-09-21T14:13:21.000000000Z',
        output: { grade: 'minor' },
        order: -5,
      },
      {
        task_id,
        event_id: 'c',
        parent_id: 'b',
        confidence: 0.95,
        timestamp: '2026-09-21T14:13:22.000000000Z',
      },
    ]);
  });

  test('Langfuse’s observations are read as Langfuse', async () => {
    const { events } = await checkFormat('langfuse', containerCase('langfuse-zstd.parquet'));
    expect(events.find(({ id }) => id === 'look')).toMatchObject({ status: 'error' });
    expect(events.find(({ id }) => id === 'grade')).toMatchObject({
      confidence: 0.55,
      tokens: 110,
    });
  });

  test('says what is wrong with a file that it cannot read', async () => {
    const whole = containerCase('events-gzip.parquet');
    for (const cut of [misreadCase('langfuse-blob.parquet'), whole.subarray(0, 2000)])
      expect(await errorOf(cut)).toMatch(/is a Parquet file, but it is cut off/);
    expect(await errorOf(Buffer.from(whole).fill(7, 20, 60))).toMatch(/from row 1 on/);
    expect(await errorOf(containerCase('events-lz4.parquet'))).toMatch(/compressed with LZ4/);
  });

  test('does not take a table whose header begins with its mark', async () => {
    expect((await read('PAR1,task_id,event_id\nx,t,a\n')).ids).toEqual(['a']);
  });
});

describe('xlsx', () => {
  test('reads cells as CSV does, under a title, from the sheets that are alike', async () => {
    expect(await rowsOf(containerCase('claims.xlsx'))).toEqual([
      {
        'Task ID': '007',
        'Event ID': '1',
        Confidence: 0.55,
        Timestamp: '2026-03-04T09:00:07',
        Output: 'Two\nlines',
        fields: { amount: 1200.5 },
      },
      {
        'Task ID': '007',
        'Event ID': '2',
        'Parent ID': '1',
        Confidence: '95%',
        Timestamp: '2026-03-04T09:00:08',
        Output: { grade: 'minor' },
      },
      {
        'Task ID': '1798190000000000123',
        'Event ID': 'a',
        Confidence: 0.7,
        Timestamp: '2026-04-01',
        Output: true,
      },
    ]);
  });

  test('names the rows and sheets that it leaves out', async () => {
    const { rejected, warnings } = await read(containerCase('claims.xlsx'));
    expect(rejected).toEqual([
      [6, 'files.id-rounded'],
      [7, 'row-of-totals'],
    ]);
    expect(warnings).toEqual([expect.stringContaining('2 sheets (Notes, Summary) were not read')]);
  });

  test.each([
    ['.xls', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /save it as xlsx or CSV/],
    ['.ods', zipOf(['mimetype', 'application/x'], ['content.xml', '<a/>']), /as xlsx or CSV/],
    ['missing parts', zipOf(['xl/workbook.xml', '<workbook/>']), /workbook .* cannot be read/],
    ['a stray cell', zipOf(['xl/workbook.xml', '<c r="XFD999999"><v>1</v></c>']), /far outside/],
  ])('refuses %s', async (_name, bytes, cause) => {
    expect(await errorOf(bytes)).toMatch(cause);
  });
});
