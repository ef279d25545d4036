import { expect, test } from 'vitest';
import { findQuotation } from '../../../../../shared/export/excerpts/quotations.ts';

const SAID =
  'We are **unable** to refund $105.\n\nBalance: -20. It’s “final”. İzmir: 已退款一百元。';
const RESULT = '{"id": "ORD-7", "lines": ["first\\nsecond"], "paid": false}';
const find = (output, quote) =>
  findQuotation({ id: 'e', kind: 'output', status: 'ok', output }, quote);

test.each([
  [SAID, 'we are unable to refund $105', 'We are unable to refund $105'],
  [SAID, 'refund $105. Balance', 'refund $105. Balance'],
  [SAID, '…It\'s "final"...', 'It’s “final'],
  [SAID, '退款一百', '退款一百'],
  [RESULT, '"id": "ORD-7"', '"id":"ORD-7"'],
  [RESULT, 'paid: false', '"paid":false'],
  [RESULT, 'first second', 'first second'],
  [RESULT, 'second', 'second'],
  [[], '[]', '[]'],
])('%j holds %j, in its own words', (output, quote, own) => {
  expect(find(output, quote)).toBe(own);
});

test.each([
  [SAID, 'able to refund'],
  [SAID, 'refund $10'],
  [SAID, 'Balance: 20'],
  [SAID, 'We are … to refund'],
  [SAID, 'We are to refund'],
  [SAID, '**'],
  [SAID, '.'],
  [RESULT, 'paid: true'],
  [RESULT, 'ORD-77'],
])('%j does not hold %j', (output, quote) => {
  expect(find(output, quote)).toBeUndefined();
});
