import { expect, test } from 'vitest';
import { opened } from '../../../../../shared/base/json.ts';
import { findQuotation } from '../../../../../shared/export/excerpts/quotations.ts';

const SAID =
  'We are **unable** to refund $105.\n\nBalance: -20. It’s “final”. İzmir: 已退款一百元。';
const RESULT = '{"id": "ORD-7", "lines": ["first\\nsecond"], "paid": false}';
const find = (output, quote) => findQuotation([opened(output)], quote);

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
  [RESULT, 'first\\nsecond', 'first\\nsecond'],
  [SAID, '$105.\\n\\nBalance', '$105. Balance'],
  ['Use 2**10, then rm -rf * here', 'use 2**10', 'Use 2**10'],
  ['Use 2**10, then rm -rf * here', 'rm -rf *', 'rm -rf *'],
  [{ path: 'C:\\new\\report.txt' }, 'C:\\new\\report.txt', 'C:\\new\\report.txt'],
  ['C:\\new\\report.txt', 'report.txt', 'report.txt'],
  [
    'Use _only_ the __original__ card',
    'Use only the original card',
    'Use _only_ the __original__ card',
  ],
  ['cafe\u0301 au lait', 'caf\u00e9', 'caf\u00e9'],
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
  ['price = 12*3', 'price = 123'],
  ['we can’t refund', 'we can'],
  ['It is non-refundable', 'refundable'],
  ['Balance: -50 dollars', '50 dollars'],
])('%j does not hold %j', (output, quote) => {
  expect(find(output, quote)).toBeUndefined();
});
