import { expect, test } from 'vitest';
import { packBlocks } from '../../../../shared/fleet/roll-ups/pack-blocks.ts';

const DAY = 86_400_000;

/** Each task is `[day, item?]` and has one step. Gives each block's days. */
function packed(...tasks) {
  const members = tasks.map(([day, item = null], key) => ({
    key,
    item,
    start: day && day * DAY,
    steps: 1,
  }));
  return packBlocks(members, { fewest: 3, most: 4 }).map((block) =>
    block.map(({ key }) => tasks[key][0]),
  );
}

test('quiet days share a block, but none across a busy day', () => {
  expect(packed([1], [2], [2], [3], [4], [4], [4], [5])).toEqual([[1, 2, 2], [3], [4, 4, 4], [5]]);
});

test('a day with too many tasks is cut evenly, in order of time', () => {
  expect(packed([1.5], [1.1], [1.4], [1.2], [1.6], [1.3])).toEqual([
    [1.1, 1.2, 1.3],
    [1.4, 1.5, 1.6],
  ]);
});

test('an item is never cut, and stands apart if it spans days, as tasks with no time do', () => {
  expect(packed(...Array(6).fill([1, 'often']))).toEqual([[1, 1, 1, 1, 1, 1]]);
  expect(packed([1], [1, 'lasting'], [null], [2], [9, 'lasting'])).toEqual([
    [1, 2],
    [1, 9, null],
  ]);
});
