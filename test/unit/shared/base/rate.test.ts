import { expect, test } from 'vitest';
import { toCsv } from '../../../../shared/base/csv.ts';
import { stretchAt } from '../../../../shared/fleet/counters/time-cuts.ts';
import { periodCuts, periodsOf } from '../../../../shared/fleet/facts/periods.ts';
import { ClusteredSum, gapBetween } from '../../../../shared/base/statistics/rate.ts';

function rateOf(clusters) {
  const sum = new ClusteredSum();
  clusters.forEach((values, cluster) => values.forEach((value) => sum.add(cluster, value)));
  return sum.toRate();
}

const singles = (count, of) => Array.from({ length: of }, (_, n) => [Number(n < count)]);
const bounds = ({ low, high }) => [low.toFixed(4), high.toFixed(4)];

// Wilson's formula, worked by hand with z = 1.96.
test.each([
  [81, 263, ['0.2553', '0.3662']],
  [0, 20, ['0.0000', '0.1611']],
  [1, 1, ['0.2065', '1.0000']],
])('%i of %i independent steps', (count, of, expected) => {
  expect(bounds(rateOf(singles(count, of)))).toEqual(expected);
});

test('ten identical steps in each task say no more than one', () => {
  const repeated = rateOf(singles(81, 263).map(([value]) => Array(10).fill(value)));
  expect(repeated).toMatchObject({ count: 810, of: 2630 });
  expect(bounds(repeated)).toEqual(['0.2553', '0.3662']);
  expect(bounds(rateOf([Array(500).fill(1)]))).toEqual(['0.2065', '1.0000']);
});

test('partly alike steps count for something in between', () => {
  // Residuals 1, -1, 0, 0: variance (2 × 4/3) / 64 = 1/24, so 0.25 × 24 = 6 effective steps of 8.
  expect(
    bounds(
      rateOf([
        [1, 1],
        [0, 0],
        [1, 0],
        [0, 1],
      ]),
    ),
  ).toEqual(bounds(rateOf(singles(3, 6))));
});

test('nothing to count is not zero', () => {
  expect(rateOf([])).toEqual({ count: 0, of: 0, rate: null, low: null, high: null });
  expect(gapBetween(rateOf([]), rateOf(singles(1, 2)))).toBeNull();
});

test('the gap between 48 of 80 and 56 of 70', () => {
  const gap = gapBetween(rateOf(singles(48, 80)), rateOf(singles(56, 70)));
  expect([...bounds(gap), gap.clear]).toEqual(['0.0524', '0.3339', true]);
});

test('two months are cut into weeks that start on Monday', () => {
  const [first, last] = [Date.parse('2025-03-01'), Date.parse('2025-04-30')];
  const periods = periodsOf({ least: first, most: last });
  expect(periods).toEqual({ start: Date.parse('2025-02-24'), length: 7 * 86_400_000, count: 10 });
  expect(stretchAt(periodCuts(periods), last)).toBe(9);
});

test('text in a CSV never runs as a formula, and numbers stay numbers', () => {
  expect(
    toCsv({
      columns: ['a', 'b'],
      rows: [
        ['=1+1', -2],
        [' @x', null],
        ['a;=b', 'say "hi"'],
        ['＝1', '-'],
      ],
    }),
  ).toBe(`a,b\r\n'=1+1,-2\r\n' @x,\r\n"a;=b","say ""hi"""\r\n'＝1,'-\r\n`);
});
