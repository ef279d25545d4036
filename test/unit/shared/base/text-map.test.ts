import { expect, test } from 'vitest';
import { TextMap } from '../../../../shared/base/text-map.ts';

test.each([0, 5000])('texts with %i more characters are told apart, even with one hash', (more) => {
  const map = new TextMap();
  // The first two have the same FNV-1a hash, whatever follows them.
  const values = ['costarring', 'liquid', 'other', 'liquid', 'costarring'].map((word, at) => {
    const text = () => word + '.'.repeat(more);
    return map.ensure(text(), text, () => at);
  });
  expect(values).toEqual([0, 1, 2, 1, 0]);
});
