import { expect, test } from 'vitest';
import { newTotal, Range } from '../../../../shared/fleet/counters/counter.ts';
import { Histogram } from '../../../../shared/fleet/counters/histogram.ts';
import { Rows } from '../../../../shared/fleet/counters/rows.ts';
import { cutsWithin, stretchAt } from '../../../../shared/fleet/counters/time-cuts.ts';
import { seeded } from '../../../bench/generate.ts';

const NO_SHIFT = { period: 0, side: 0 };
const stored = (counter) => JSON.parse(JSON.stringify(counter.save()));

function histogramOf(...parts) {
  const whole = new Histogram();
  for (const values of parts) {
    const part = new Histogram();
    for (const value of values) part.add(value);
    whole.merge(stored(part));
  }
  return whole;
}

test('the median of nothing is not zero', () => {
  const medians = [[], [10, 9], [3, 1, 2]].map((values) => histogramOf(values).median());
  expect(medians).toEqual([null, 9.5, 2]);
});

test('merged histograms give the median, total and order of all their values', () => {
  const random = seeded(5);
  for (let round = 0; round < 200; round++) {
    const part = () =>
      Array.from({ length: random() * 9 }, () => Math.floor(random() * (round + 1)));
    const parts = [part(), part(), [round]];
    const all = parts.flat().sort((a, b) => a - b);
    const whole = histogramOf(...parts);
    expect([whole.median(), whole.total(), [...whole.sorted()]]).toEqual([
      (all[(all.length - 1) >> 1] + all[all.length >> 1]) / 2,
      all.reduce((sum, value) => sum + value),
      all,
    ]);
  }
});

test('a range leaves out what is absent', () => {
  const range = new Range();
  range.merge(stored(new Range()));
  for (const value of [5, null, 2]) range.add(value);
  expect([range.least, range.most]).toEqual([2, 5]);
});

test('rows stand as they first occur, in whatever order their blocks are merged', () => {
  const [early, late, whole] = [new Rows(newTotal), new Rows(newTotal), new Rows(newTotal)];
  for (const id of ['b', '__proto__']) early.at(id, 1, 'early').value++;
  for (const id of [null, '__proto__', 'b']) late.at(id, 7, 'late').value++;
  for (const part of [late, early]) whole.merge(stored(part), NO_SHIFT);
  expect(whole.list().map(({ id, about, counts }) => [id, about, counts.value])).toEqual([
    ['b', 'early', 2],
    ['__proto__', 'early', 2],
    [null, 'late', 1],
  ]);
});

test('a time on a cut is in the later period, and a block keeps only the cuts that part it', () => {
  const cuts = { period: [10, 20, 30], side: [20] };
  expect([null, 9, 10, 35].map((time) => stretchAt(cuts.period, time))).toEqual([-1, 0, 1, 3]);
  expect(cutsWithin(cuts, 20, 29)).toEqual({
    cuts: { period: [], side: [] },
    shift: { period: 2, side: 1 },
  });
  expect(cutsWithin(cuts, 15, 30)).toEqual({
    cuts: { period: [20, 30], side: [20] },
    shift: { period: 1, side: 0 },
  });
});
