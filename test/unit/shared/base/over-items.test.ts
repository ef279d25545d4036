import { expect, test } from 'vitest';
import { meanOfShares, pairedGap } from '../../../../shared/base/statistics/over-items.ts';

// The expected values were worked out in Python.
const near = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

test('the interval of a mean share counts each item once', () => {
  expect(meanOfShares([1, 0.75, 0.5, 0.5, 0.25, 1, 0, 0.75])).toEqual({
    value: 0.59375,
    items: 8,
    ...near(0.28196, 0.84472),
  });
});

test('a few items that nearly all pass leave room for doubt', () => {
  expect(meanOfShares([0.99, ...Array(11).fill(1)]).low).toBeLessThan(0.76);
});

test('a paired difference has Bonett and Price’s interval', () => {
  const differences = [...Array(8).fill(0.5), ...Array(10).fill(0), -0.25, -0.25];
  expect(pairedGap(differences)).toEqual({
    difference: 0.175,
    clear: false,
    ...near(-0.02062, 0.3388),
  });
});

test('one item says nothing of a difference', () => {
  expect(pairedGap([1])).toEqual({ difference: 1, low: -1, high: 1, clear: false });
});

test('as in a sign test, it takes six items that all improve to be sure', () => {
  expect([1, 5, 6].map((items) => pairedGap(Array(items).fill(1)).clear)).toEqual([
    false,
    false,
    true,
  ]);
});
