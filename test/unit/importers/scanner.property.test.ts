import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordScanner } from '../../../importers/read/json/scanner.ts';
import { read, step } from './reading.ts';

const RUNS = { seed: 2025, numRuns: 300 };

function scan(text, sizes = [text.length], longest = undefined) {
  const scanner = new RecordScanner(longest);
  const found = [];
  for (let at = 0, turn = 0; at < text.length; turn++) {
    found.push(...scanner.push(text.slice(at, (at += sizes[turn % sizes.length]))));
  }
  return [...found, ...scanner.end()];
}

const sizes = fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 1 });
const outputs = fc.array(fc.jsonValue({ maxDepth: 2 }), {
  minLength: 1,
  maxLength: 40,
  size: 'max',
});
const toSteps = (values) => values.map((output, index) => step(`s${index}`, { output }));
const fragment = fc.oneof(
  fc.constantFrom(
    ...'{}[]",:\'\\\n “',
    '\n{',
    '//',
    '/*',
    '*/',
    '{"events":[',
    '{"a":',
    'x'.repeat(700),
  ),
  fc.json({ maxDepth: 1 }),
  fc.constant('\n{"event_id":"a"}\n'),
);

test('any text gives the same result in any chunks', async () => {
  const soup = fc.array(fragment, { maxLength: 150, size: 'max' });
  await fc.assert(
    fc.property(
      fc.constantFrom('', '{"id":1}\n', '[{"id":1},'),
      soup,
      sizes,
      (start, parts, cuts) => {
        const text = start + parts.join('');
        expect(scan(text, cuts, 2000)).toEqual(scan(text, undefined, 2000));
      },
    ),
    RUNS,
  );
});

test('every layout gives back every record', async () => {
  const layout = fc.constantFrom(
    (records) => records.map((record) => JSON.stringify(record)).join('\n'),
    (records) => records.map((record) => JSON.stringify(record, null, '\t')).join(''),
    (records) => JSON.stringify(records),
    (records) => JSON.stringify({ data: records }, null, 2),
  );
  await fc.assert(
    fc.property(outputs, layout, sizes, (values, write, cuts) => {
      const records = toSteps(values);
      expect(scan(write(records), cuts).map(({ value }) => value.event_id)).toEqual(
        records.map((record) => record.event_id),
      );
    }),
    RUNS,
  );
});

test('with lines cut at random, each whole line is stored and each cut one reported', async () => {
  await fc.assert(
    fc.asyncProperty(
      outputs,
      fc.array(fc.integer({ min: 1, max: 90 }), { size: 'medium' }),
      async (values, lengths) => {
        const whole = toSteps(values).map((record) => JSON.stringify(record));
        const written = whole.map((line, index) => line.slice(0, lengths[index]));
        const cut = written.flatMap((line, index) => (line === whole[index] ? [] : [index + 1]));
        const { ids, rejected } = await read(written.join('\n'));
        expect(rejected.map(([line]) => line)).toEqual(cut);
        expect(ids).toHaveLength(whole.length - cut.length);
      },
    ),
    RUNS,
  );
});

test('a record over the limit is refused, and the next is read', () => {
  const text = `{"id":1}\n{"output":"${'x'.repeat(9000)}"}\n{"id":2}`;
  const found = scan(text, [100], 2000).map(({ line, reason }) => [line, reason?.key]);
  expect(found).toEqual([
    [1, undefined],
    [2, 'reading.too-large'],
    [3, undefined],
  ]);
});
