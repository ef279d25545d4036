import { expect, test } from 'vitest';
import lock from '../../../package-lock.json' with { type: 'json' };

test('the lock file names no download address, so it installs from any registry', () => {
  expect(Object.entries(lock.packages).filter(([, { resolved }]) => resolved)).toEqual([]);
});
