import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Gunzipped } from '../../../importers/read/bytes/gzip.ts';
import { memorySource, readAll } from '../../../importers/index.ts';
import { lines, read, step } from './reading.ts';

const CLEAN =
  'task_id,event_id,parent_id,confidence,output\nt,a,,0.55,café\nt,b,a,0.9,"yes, sure"\n';

describe('tables', () => {
  test('skips a row of totals, but not a task of that name', async () => {
    const { tasks, rejected } = await read(`${CLEAN}Total,c,,0.5,\nTotal,,,1.45,\n`);
    expect([tasks, rejected]).toEqual([{ t: ['a', 'b'], Total: ['c'] }, [[5, 'row-of-totals']]]);
  });

  test.each([
    [
      'tabs',
      'task_id\tevent_id\tparent_id\tconfidence\toutput\nt\ta\t\t0.55\tcafé\nt\tb\ta\t0.9\tyes, sure',
    ],
    [
      'semicolons and decimal commas',
      'task_id;event_id;parent_id;confidence;output\r\nt;a;;0,55;café\r\nt;b;a;0,9;yes, sure\r\n',
    ],
    ['sep=', `sep=,\n${CLEAN}`],
    ['title rows', `Agent log,,,,\nExported,1 March\n\n${CLEAN}`],
    [
      'header case and percentages',
      CLEAN.replace('task_id,event_id', ' Task ID ,EVENT-ID')
        .replace('0.55', '55%')
        .replace('0.9', '90 %'),
    ],
    [
      'a repeated header and empty rows',
      CLEAN.replace('t,b', `,,,,\n${CLEAN.split('\n')[0]}\nt,b`),
    ],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['a row of units', CLEAN.replace('\n', '\n,,-,%,\n')],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['gzip', gzipSync(CLEAN)],
  ])('reads %s as the clean file', async (_, content) => {
    const { events, rejected, warnings } = await read(content);
    expect(events).toMatchObject([
      { id: 'a', confidence: 0.55, output: 'café' },
      { id: 'b', parentIds: ['a'], confidence: 0.9, output: 'yes, sure' },
    ]);
    expect([rejected, warnings]).toEqual([[], []]);
  });

  test('keeps every digit of an id, and refuses one that a spreadsheet rounded', async () => {
    const { ids, rejected } = await read(
      'task_id,event_id\nt,007\nt,1798189073548948758\nt,1.79819E+18\n',
    );
    expect(ids).toEqual(['007', '1798189073548948758']);
    expect(rejected).toEqual([[4, 'files.id-rounded']]);
  });

  test('reads JSON and lists in cells, and a mark within an id as part of it', async () => {
    const { events } = await read(
      `task_id,event_id,parent_id,evidence,fields.sum\nt,c,a; b,"['p1', 'p2']",12\nt,x|2,x|1,"[{""id"": ""p3""}]",\n`,
    );
    expect(events).toMatchObject([
      { parentIds: ['a', 'b'], evidence: [{ text: 'p1' }, { text: 'p2' }], fields: { sum: 12 } },
      { parentIds: ['x|1'], evidence: [{ id: 'p3' }] },
    ]);
  });

  test('skips a row that does not fit, at the line where it starts', async () => {
    const { ids, rejected } = await read(`${CLEAN}t,c,b,0.5,"two\nlines"\nt,d,c,0,5,no\nt,e,d,0.`);
    expect(ids).toEqual(['a', 'b', 'c']);
    expect(rejected).toEqual([
      [6, 'files.row-long'],
      [7, 'files.row-short'],
    ]);
    expect((await read(`${CLEAN}t,c,b,0.5,"open\n`)).rejected).toEqual([
      [4, 'files.quote-unclosed'],
    ]);
  });

  test('does not take JSON under a title for a table', async () => {
    const { ids } = await read(`# Agent, version\n${lines(step('a'), step('b'))}`);
    expect(ids).toEqual(['a', 'b']);
  });

  test('says that --score does not apply to plain events', async () => {
    expect((await read(CLEAN, { scores: ['quality'] })).warnings).toEqual([
      expect.stringContaining('--map confidence='),
    ]);
  });

  test('offers rows to every format', async () => {
    const { reading, tasks } = await readAll(
      memorySource(
        'export.csv',
        'id,traceId,type,name,startTime,parentObservationId,output\n' +
          'o1,tr,SPAN,run,2025-03-01T09:00:00.000Z,,\n' +
          'o2,tr,GENERATION,answer,2025-03-01T09:00:01.000Z,o1,Yes\n',
      ),
    );
    expect(reading.format).toBe('langfuse');
    expect(tasks.get('tr').events).toMatchObject([{ id: 'o1' }, { id: 'o2', containerId: 'o1' }]);
  });
});

describe('gzip', () => {
  const packed = gzipSync(lines(...Array.from({ length: 2000 }, (_, n) => step(`e${n}`))));

  test('keeps what a cut-off stream holds, and says so', async () => {
    const { ids, warnings } = await read(packed.subarray(0, packed.length / 2));
    expect(ids.length).toBeGreaterThan(500);
    expect(warnings[0]).toContain('breaks off');
  });

  test('refuses a stream whose checksum is wrong', async () => {
    const damaged = Buffer.from(packed).fill(0, packed.length - 8, packed.length - 4);
    await expect(read(damaged)).rejects.toThrow('files.gzip-damaged');
  });

  test('stops unpacking what grows out of all proportion', async () => {
    const source = new Gunzipped(memorySource('a.gz', gzipSync(Buffer.alloc(2e7, ' '))), 1e6);
    await expect(Array.fromAsync(source.open())).rejects.toThrow('files.unpacks-too-large');
  });
});
