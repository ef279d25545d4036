import { expect, test } from 'vitest';
import { coverageOf } from '../../../electron/engine/store/clickhouse/database/coverage.ts';

/** In tens of minutes. */
const periods = (ends) =>
  ends.map(([since, until]) => ({ since: since * 600_000, until: until * 600_000 }));
const shard = (index, count, asked, done = asked) => ({
  index,
  count,
  asked: periods(asked),
  done: periods(done),
});

test.each([
  ['no scan', [], [], true],
  ['a whole scan', [shard(0, 1, [[0, 9]])], [[0, 9]], false],
  ['a scan that stopped early', [shard(0, 1, [[0, 9]], [[0, 4]])], [[0, 4]], true],
  [
    'two periods',
    [
      shard(0, 1, [
        [0, 3],
        [6, 9],
      ]),
    ],
    [
      [0, 3],
      [6, 9],
    ],
    false,
  ],
  ['a shard that has not run', [shard(0, 2, [[0, 9]])], [], true],
  [
    'shards that began a moment apart',
    [shard(0, 2, [[0, 8]]), shard(1, 2, [[0, 9]])],
    [[0, 8]],
    false,
  ],
  [
    'a period that one shard has not had',
    [
      shard(0, 2, [
        [0, 3],
        [60, 90],
      ]),
      shard(1, 2, [[0, 3]]),
    ],
    [[0, 3]],
    true,
  ],
  [
    'a shard that was never started again',
    [shard(0, 2, [[0, 900]]), shard(1, 2, [[0, 9]])],
    [[0, 9]],
    true,
  ],
  [
    'a stopped shard, and then one whole scan',
    [shard(0, 2, [[0, 8]], []), shard(0, 1, [[0, 9]])],
    [[0, 9]],
    false,
  ],
])('%s', (_, shards, scanned, unfinished) => {
  expect(coverageOf(shards)).toEqual({ scanned: periods(scanned), unfinished });
});
