import { gzipSync, zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findStatement } from '../../../../importers/common/confidence/statements.ts';
import { readFigure, toShare } from '../../../../shared/model/events/confidence.ts';
import { readInstant, writeInstant } from '../../../../shared/model/events/time.ts';
import { readAmount } from '../../../../shared/model/events/values.ts';
import { scratch, taskRef } from '../scratch.ts';
import { framed, sized, spanRequest } from '../../../unit/importers/formats/protobuf.ts';
import { read } from '../../../unit/importers/reading.ts';
import { damage, damaged, INHERITED, runs } from './mutations.ts';
import { survives } from './survives.ts';

/** Text made of the pieces that a parser looks for, and of others. */
const soup = (pieces) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...pieces.split('|')), weight: 5 },
        { arbitrary: fc.nat(120).map(String), weight: 3 },
        { arbitrary: fc.string({ unit: 'binary', maxLength: 2 }), weight: 1 },
      ),
    )
    .map((parts) => parts.join(''));

const cell = soup(`"|,|\n|;|{"a":|[|}|${INHERITED.join('|')}`);
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const tableOf = (column, cells) =>
  [
    `task_id,event_id,output,${column}`,
    ...cells.map((text, row) => `t,e${row},${quoted(text)},x`),
    '',
  ].join('\n');
const table = fc.tuple(
  fc.constantFrom(
    ...INHERITED,
    '__proto__.polluted',
    'fields.__proto__.polluted',
    'constructor.prototype.polluted',
  ),
  fc.array(cell, { minLength: 1 }),
);

test('CSV: every row is stored, whatever its cells and columns hold', async () => {
  await fc.assert(
    fc.asyncProperty(table, async ([column, cells]) => {
      const { tasks, rejections } = await survives(tableOf(column, cells));
      expect(rejections).toEqual([]);
      expect(tasks.get('t').events.map(({ id }) => id)).toEqual(cells.map((_, row) => `e${row}`));
    }),
    runs(100),
  );
});

const requests = [2, 3].map((id) =>
  spanRequest(id, sized(5, 'Step'), sized(9, sized(1, '__proto__.a'), sized(2, sized(1, 'b')))),
);

test.each([
  ['CSV', Buffer.from(tableOf('agent', ['a', 'b\nc', '{"d":"e"}']))],
  ['gzip', gzipSync(tableOf('agent', ['a', 'b']))],
  ['bare protobuf', Buffer.concat(requests)],
  ['framed protobuf', Buffer.concat(requests.map(framed))],
  ['zstd', Buffer.concat(requests.map((request) => framed(zstdCompressSync(request))))],
])('damaged %s gives a task or says why not', async (_name, whole) => {
  expect((await survives(whole)).tasks.size).toBe(1);
  await fc.assert(
    fc.asyncProperty(damage, async (cuts) => {
      const found = await survives(damaged(whole, cuts));
      if (!found) return;
      const said = found.rejections.length + Object.keys(found.reading.skipped).length;
      expect(found.tasks.size + said).toBeGreaterThan(0);
    }),
    runs(100),
  );
});

test('a time is absent, or real and the same when written and read again', async () => {
  const rest = soup('-|/|.|:|T| |Z|+|e|2025|01|99999999999|March|PM|UTC|年|月|日');
  const start = fc.constantFrom('', '2025-03-01', '2025-03-01T14:05', '1/2/2025 ', '17408379');
  const written = fc.tuple(start, rest).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(fc.oneof(written, fc.double(), fc.maxSafeInteger()), (value) => {
      const instant = readInstant(value);
      if (!instant) return;
      expect(Number.isFinite(instant.ms)).toBe(true);
      expect(readInstant(writeInstant(instant))?.ms).toBe(instant.ms);
    }),
    runs(2000),
  );
});

test('a number is absent or finite, and a confidence lies between 0 and 1', async () => {
  await fc.assert(
    fc.property(fc.oneof(soup('-|+|.|,|e|e999|%| |$|５|Infinity|0x'), fc.double()), (value) => {
      expect(Number.isFinite(readAmount(value) ?? 0)).toBe(true);
      const figure = readFigure(value);
      const share = (figure && toShare(figure, 'percent')) ?? 0;
      expect(share >= 0 && share <= 1).toBe(true);
    }),
    runs(2000),
  );
});

test('a statement of confidence always has a figure that can be read', async () => {
  const start = fc.constantFrom('Confidence: ', 'I am ', '置信度', '<confidence>', '');
  const rest = soup('%|/10| out of 5|.|,| |\n| sure|confidence |about |high (|```|"|的把握');
  await fc.assert(
    fc.property(start, rest, (opening, text) => {
      const statement = findStatement(opening + text);
      if (statement) expect(Number.isFinite(readFigure(statement.figure)?.number)).toBe(true);
    }),
    runs(2000),
  );
});

// A pattern that backtracks would take hours over one of these.
test.each([' ', '1', 'a', '"', '<', '(', '-', '/*', 'confidence '])(
  'a long run of “%s” holds up no parser',
  async (piece) => {
    const run = `${piece.repeat(1_000_000 / piece.length)}!`;
    const record = {
      task_id: 't',
      timestamp: run,
      cost: run,
      output: `Confidence 1${run}`,
      [run]: 1,
    };
    const text = [record, { task_id: 't', confidence: run }].map((each) => JSON.stringify(each));
    const { events, rejected } = await read([...text, `{'a': ${run}}`].join('\n'));
    expect(events.length + rejected.length).toBe(3);
  },
);

test('any query is searched for as text', async () => {
  const { open, log } = scratch();
  const engine = await open();
  await engine.add(log('a.jsonl', [{ task_id: 't', output: 'plain words' }]));
  await fc.assert(
    fc.asyncProperty(
      soup(`"|'|*|%|_|\\|(|^|:|-|\0| OR | NOT |NEAR(|伤|\ud800|__proto__`),
      async (query) => {
        const text = `absent ${query}`;
        expect((await engine.call('search.workspace', { text })).total).toBe(0);
        expect((await engine.call('search.workspace', { text: query })).total).toBeLessThan(2);
        const { steps, partial } = await engine.call('search.steps', { task: taskRef('t'), text });
        expect(partial).toBe(steps.length > 0);
      },
    ),
    runs(150),
  );
});
