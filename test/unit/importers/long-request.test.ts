import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSource } from '../../../importers/index.ts';
import { LongRequestCutter } from '../../../importers/read/json/long-request.ts';
import { RecordScanner } from '../../../importers/read/json/scanner.ts';
import { span } from '../../integration/engine/live/spans.ts';

const named = (name) => ({ attributes: [{ key: 'name', value: { stringValue: name } }] });
const spansOf = (count) =>
  Array.from({ length: count }, (_, n) => span(n + 1, { output: '"]},{[\\' }));
const REQUEST = {
  resourceSpans: [
    {
      resource: named('one'),
      scopeSpans: [
        { scope: { name: 'a' }, spans: spansOf(6), schemaUrl: '' },
        { spans: spansOf(3), scope: { name: 'after its spans' } },
      ],
    },
    { scopeSpans: [{ scope: { name: 'b' }, spans: spansOf(3) }], resource: named('last') },
    { resource: named('two'), scopeSpans: [{ scope: named('c'), spans: spansOf(6) }] },
  ],
};

function cut(text, pieceLength, partLength) {
  const cutter = new LongRequestCutter(partLength);
  let passed = '';
  for (let at = 0; at < text.length; at += pieceLength)
    passed += cutter.push(text.slice(at, at + pieceLength));
  return passed + cutter.end();
}

const placedSpans = ({ resourceSpans }) =>
  resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans.flatMap(({ scope, spans }) => spans.map((span) => ({ resource, scope, span }))),
  );

test('the parts hold every span, with its resource and scope, on as many lines', async () => {
  const lengths = [fc.integer({ min: 30, max: 900 }), fc.integer({ min: 1, max: 1200 })];
  await fc.assert(
    fc.property(...lengths, fc.constantFrom(0, 2), (pieceLength, partLength, indent) => {
      const text = JSON.stringify(REQUEST, null, indent);
      const passed = cut(text, pieceLength, partLength);
      const scanner = new RecordScanner();
      const parts = [...scanner.push(passed), ...scanner.end()];
      expect(parts.length).toBeGreaterThan(2);
      expect(parts.flatMap(({ value }) => placedSpans(value))).toEqual(placedSpans(REQUEST));
      expect(passed.split('\n').length).toBe(text.split('\n').length);
    }),
  );
});

test('other text, and what follows a broken line, is left as it is', () => {
  const whole = JSON.stringify(REQUEST);
  for (const text of [
    JSON.stringify({ events: spansOf(9) }),
    `${whole.slice(0, 20)}\n${whole}`,
    `${whole.slice(0, 25)}\n${whole}`,
  ])
    expect(cut(text, 100, 50)).toBe(text);
});

test('an export that is one object of 70 MB is read', { timeout: 120_000 }, async () => {
  const spans = Array.from({ length: 700 }, (_, n) => span(n + 1, { output: 'x'.repeat(100_000) }));
  const resource = { resource: named('one'), scopeSpans: [{ scope: { name: 'a' }, spans }] };
  async function* open() {
    yield Buffer.from(JSON.stringify({ resourceSpans: [resource] }));
  }
  const read = { records: 0, rejected: 0 };
  for await (const { records, rejected } of splitSource({ name: 'big.json', open }, {})) {
    read.records += records.length;
    read.rejected += rejected.length;
  }
  expect(read).toEqual({ records: 700, rejected: 0 });
});
