import { expect, test } from 'vitest';
import { describeCalibration } from '../../../../shared/fleet/calibration/describe.ts';
import { calibrationJson, calibrationTable } from '../../../../shared/fleet/calibration/output.ts';
import { binOf } from '../../../../shared/fleet/calibration/score.ts';
import { wholePercent } from '../../../../shared/fleet/calibration/selection.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { fleetOf } from './fleet.ts';
import { calibrationOf, scoreOf, tradeAt } from './in-memory.ts';

const near = (value) => expect.closeTo(value, 4);
const decide = (id, confidence, correct?, more = {}) => ({
  task_id: id,
  event_id: 'decide',
  kind: 'decision',
  name: 'Decide',
  confidence,
  correct,
  ...more,
});
const many = (prefix, count, right, confidence, more = {}) =>
  Array.from({ length: count }, (_, at) => decide(`${prefix}${at}`, confidence, at < right, more));
const FOUR = [
  decide('a', 0.7, true, { agent: '__proto__' }),
  decide('b', 0.7, false),
  decide('c', 0.9, true),
  decide('d', 0.6, true),
  decide('unlabelled', 0.1),
];

test('edges are exact, however the figure was reached', () => {
  expect([0, 0.1, 0.3, 0.6, 0.7, 1 - 0.9, 0.8 - 0.1, 0.69999, 0.9, 1].map(binOf)).toEqual([
    0, 1, 3, 6, 7, 1, 7, 6, 9, 9,
  ]);
  for (let percent = 0; percent <= 100; percent++)
    expect(wholePercent(percent / 100)).toBe(percent);
});

test('scores, fit and thresholds match a case worked on paper', async () => {
  const fleet = await fleetOf(FOUR);
  const json = calibrationJson(calibrationOf(fleet));
  // Brier is (.09 + .49 + .01 + .16) / 4, and ECE is (.4 + .4 + .1) / 4.
  expect(json.overall).toMatchObject({
    n: 4,
    accuracy: 0.75,
    mean_confidence: near(0.725),
    brier: near(0.1875),
    ece: near(0.225),
    reading: 'too_few',
  });
  expect(json.steps_with_confidence).toBe(5);
  expect(json.isotonic).toEqual([
    { from: 0.6, to: 0.7, n: 3, accuracy: 2 / 3 },
    { from: 0.9, to: 0.9, n: 1, accuracy: 1 },
  ]);
  expect(json.by_agent).toMatchObject([
    { agent: null, n: 3 },
    { agent: '__proto__', n: 1 },
  ]);
  expect(json.thresholds.slice(70, 72)).toEqual([
    { threshold: 0.7, reviewed: 1, errors_let_through: 1 },
    { threshold: 0.71, reviewed: 3, errors_let_through: 0 },
  ]);
  expect(tradeAt(fleet, {}, 70)).toMatchObject({
    reviewed: { count: 1, of: 4 },
    letThrough: { count: 1, of: 1 },
    wrongAmongPassed: { count: 1, of: 3 },
  });
  expect(calibrationOf({ ...fleet, agent: '__proto__' }).overall.accuracy.of).toBe(1);
  const others = scoreOf(fleet, { atLeast: 65, below: 76, except: { namespace: '', id: 'a' } });
  expect(others.accuracy).toMatchObject({ count: 0, of: 1 });
});

test('with no labels the figures are null, never 0', async () => {
  const calibration = calibrationOf(await fleetOf([decide('a', 0.9)]));
  expect(calibrationJson(calibration).overall).toMatchObject({
    n: 0,
    accuracy: null,
    mean_confidence: null,
    brier: null,
    ece: null,
  });
  expect(calibrationTable(calibration).rows[0].slice(0, 4)).toEqual(['overall', null, 0, null]);
});

test('each source of labels can be switched off', async () => {
  const after = (id, more) => ({ task_id: id, event_id: 'after', parent_id: 'decide', ...more });
  const fleet = await fleetOf([
    decide('own', 0.9, true),
    decide('outcome', 0.8),
    after('outcome', { kind: 'outcome', correct: false }),
    decide('review', 0.4),
    after('review', { kind: 'review', human_action: 'reject' }),
  ]);
  const stated = (...labels) => calibrationOf(fleet, { labels }).overall.meanConfidence;
  expect([stated('step'), stated('outcome'), stated('review'), stated()]).toEqual([
    0.9,
    0.8,
    0.4,
    null,
  ]);
  expect(calibrationOf(fleet, { labels: ['review'] }).labels).toEqual({
    step: { steps: 1, used: false },
    outcome: { steps: 1, used: false },
    review: { steps: 1, used: true },
  });
});

test('drift is called only when it is clear, and the worse version leads', async () => {
  const drifting = async (rightLater) =>
    calibrationOf(
      await fleetOf([
        ...many('old', 100, 90, 0.9, { version: '1', timestamp: '2025-03-03T09:00:00Z' }),
        ...many('new', 100, rightLater, 0.9, { version: '2', timestamp: '2025-03-12T09:00:00Z' }),
      ]),
    );
  const worse = await drifting(50);
  expect(worse.drift).toMatchObject({ earlier: near(0), later: near(0.4), clear: true });
  expect(worse.groups.version.map(({ slice, reading }) => [slice.version, reading])).toEqual([
    ['2', 'overconfident'],
    ['1', 'unclear'],
  ]);
  expect(describeCalibration(wordsFor('en'), worse)).toBe(
    'Overconfident: on average a step says 90% and is right 70% of the time.',
  );
  expect((await drifting(86)).drift.clear).toBe(false);
});

test('many runs of one item are too few to judge', async () => {
  const fleet = await fleetOf(many('run', 50, 5, 0.9, { item_id: 'same' }));
  expect(calibrationOf(fleet).overall).toMatchObject({ independent: 1, reading: 'too_few' });
});

corpusTest(
  'the forecasts give the figures worked out in Python',
  async () => {
    const json = calibrationJson(calibrationOf(await fleetOf(corpusPath('forecasts.jsonl'))));
    expect(json.overall).toMatchObject({
      n: 7242,
      accuracy: near(0.7618),
      mean_confidence: near(0.7835),
      brier: near(0.1715),
      ece: near(0.03034),
    });
    expect(json.bins.map(({ n, right }) => [n, right])).toEqual([
      [733, 417],
      [1397, 908],
      [1306, 962],
      [1672, 1343],
      [2134, 1887],
    ]);
    expect(json.thresholds[80]).toEqual({
      threshold: 0.8,
      reviewed: 3436,
      errors_let_through: 576,
    });
  },
  60_000,
);
