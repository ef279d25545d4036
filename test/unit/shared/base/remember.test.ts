import { expect, test, vi } from 'vitest';
import { remembering } from '../../../../shared/base/remember.ts';

test('a name is worked out once, even where it yields nothing, and a long text each time', () => {
  const compute = vi.fn((text) => (text === 'none' ? undefined : text.length));
  const lengthOf = remembering(compute);
  const long = 'x'.repeat(101);
  const lengths = ['a😀', 'none', 'a😀', 'none', long, long].map((text) => lengthOf(text));
  expect(lengths).toEqual([3, undefined, 3, undefined, 101, 101]);
  expect(compute.mock.calls.flat()).toEqual(['a😀', 'none', long, long]);
});

test('names that never recur do not pile up', () => {
  const compute = vi.fn((text) => text);
  const same = remembering(compute);
  for (let n = 0; n < 5000; n++) same(`name ${n}`);
  expect([same('name 0'), compute.mock.calls.length]).toEqual(['name 0', 5001]);
});
