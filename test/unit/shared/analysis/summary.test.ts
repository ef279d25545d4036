import { expect, test } from 'vitest';
import { reviewSeconds } from '../../../../shared/analysis/steps/labelled-step.ts';
import { gistOf } from '../../../../shared/base/text.ts';
import { headlineOf } from '../../../../shared/task/view/headline.ts';
import { summariseTask } from '../../../../shared/task/view/summarise.ts';
import { viewTask } from '../../../../shared/task/view/task-view.ts';
import { analyseChain } from './events.ts';

test('after low confidence come bad outcomes, then failed steps, then the rest', () => {
  const severities = [
    [{ confidence: 0.6 }],
    [{ kind: 'outcome', correct: false }],
    [{ kind: 'tool', status: 'error' }],
    [{ confidence: 0.9 }],
  ].map((steps) => summariseTask(analyseChain(steps)).severity);
  expect(severities).toEqual([...new Set(severities)].sort((a, b) => b - a));
});

test.each([
  [
    [{ confidence: 0.9 }, { kind: 'output' }],
    ['headline.none-found', 'headline.lone'],
  ],
  [[{}, { confidence: 0.9 }], ['headline.nothing-to-compare']],
  [
    [{ kind: 'retrieval' }, { confidence: 0.9 }],
    ['headline.no-action', 'headline.nothing-to-compare'],
  ],
  [[{ confidence: 0.9 }, { confidence: 0.9 }], ['headline.none-found']],
])('the headline of %j says whether a rise could be seen', (steps, keys) => {
  const view = viewTask({ namespace: '', id: 't' }, analyseChain(steps));
  expect(headlineOf(view).map(({ key }) => key)).toEqual(keys);
});

test.each([
  ['two seconds apart', 60_000, 62_000, 2],
  ['equal to the second', 61_000, 61_000, 0],
  ['equal, and given to the minute', 60_000, 60_000, undefined],
  ['in the wrong order', 62_000, 61_000, undefined],
])('the length of a review whose times are %s', (_name, start, end, seconds) => {
  expect(reviewSeconds({ start: { ms: start }, end: { ms: end } })).toBe(seconds);
});

test('a gist shows the letters that JSON in a string escapes', () => {
  expect(gistOf(String.raw`["\u4f24", "\\u4f24"]`)).toBe(String.raw`["伤", "\\u4f24"]`);
});
