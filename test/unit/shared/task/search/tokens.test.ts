import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldText } from '../../../../../shared/task/search/terms.ts';
import { indexTokens, runsIn, tokensOf } from '../../../../../shared/task/search/tokens.ts';

/** As the index's tokenizer reads them. */
const asRead = (text) => text.match(/[\w\P{ASCII}]+/gu) ?? [];
const indexed = (...texts) => asRead(indexTokens(texts.map(foldText))).join(' ');

test.each([
  ['Claim_type: CLM-2291, at 0.55.', 'claim _ type clm _ 2291 at 0 _ 55'],
  ['__init__ a--b _ c_-d', 'init a b c d'],
  ['It’s “done” — 86,000', 'it s done 86000 ___ 86 000'],
  [`${'a'.repeat(45)}-${'b'.repeat(41)} c`, `${'a'.repeat(40)} _ ${'b'.repeat(40)} c`],
  ['十级，伤残 x.y', '十 级 __ 伤 残 x _ y'],
])('the index reads %s', (text, tokens) => {
  expect(indexed(text)).toBe(tokens);
});

test('any text is indexed as the tokens that a query for it has', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...'aZ7 -_.:/@,"\n\0’—😀é伤ж', '123', '\uD800'),
    fc.integer({ min: 15, max: 85 }).map((length) => 'w'.repeat(length)),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const text = pieces.join('');
      const [own] = indexed(text).split(' ___ ');
      expect(own).toBe(tokensOf(runsIn(foldText(text))));
    }),
    { numRuns: 5000 },
  );
});
