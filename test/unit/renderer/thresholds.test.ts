import { expect, test } from 'vitest';
import {
  readThresholds,
  typedThresholds,
} from '../../../renderer/workspace/settings/thresholds.ts';
import { DEFAULT_SETTINGS } from '../../../shared/model/settings/settings.ts';

const DEFAULTS = typedThresholds(DEFAULT_SETTINGS);

test('thresholds are typed as percentages, and come back exact', () => {
  expect(DEFAULTS).toEqual({ rise: '10', low: '60', high: '85' });
  expect(readThresholds({ rise: '７', low: '57,7', high: ' 90 % ' })).toEqual({
    shares: { rise: 0.07, low: 0.577, high: 0.9 },
    problems: {},
  });
});

test.each([
  [{ rise: '0' }, { rise: 'settings.bad-rise' }],
  [{ rise: 'ten' }, { rise: 'settings.bad-rise' }],
  [{ low: '' }, { low: 'settings.bad-percentage' }],
  [{ low: '-5' }, { low: 'settings.bad-percentage' }],
  [{ high: '101' }, { high: 'settings.bad-percentage' }],
  [{ low: '85' }, { low: 'settings.bad-order' }],
])('%j is refused', (typed, problems) => {
  expect(readThresholds({ ...DEFAULTS, ...typed }).problems).toEqual(problems);
});
