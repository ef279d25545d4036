import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { buildGraph } from '../../../../../shared/analysis/graph/build-graph.ts';
import { DEFAULT_SETTINGS } from '../../../../../shared/model/settings/settings.ts';

function span(id, containerId, start, end, more = {}) {
  return {
    id,
    containerId,
    start: { ms: start },
    end: { ms: end },
    kind: 'reasoning',
    status: 'ok',
    ...more,
  };
}

function flow(events) {
  const { steps } = buildGraph(events);
  return steps.map(({ id, parents }) =>
    `${id} < ${parents
      .map((parent) => steps[parent].id)
      .sort()
      .join(' ')}`.trim(),
  );
}

test('children come between a group’s request and its result, and overlapping siblings are parallel', () => {
  expect(
    flow([
      span('run', undefined, 0, 100, { input: 'Where is my parcel?' }),
      span('answer', 'run', 60, 90),
      span('plan', 'run', 1, 10),
      span('track', 'run', 10, 50),
      span('weather', 'run', 12, 30),
    ]),
  ).toEqual([
    'run:request <',
    'plan < run:request',
    'track < plan',
    'weather < plan',
    'answer < track weather',
    'run < answer',
  ]);
});

test('a nested group’s input is not new evidence, and its repeated result is never flagged', () => {
  const task = analyseTask(
    [
      span('run', undefined, 0, 100),
      span('guess', 'run', 1, 10, { confidence: 0.5 }),
      span('writer', 'run', 20, 50, { input: 'the guess', output: 'Yes', confidence: 0.99 }),
      span('retell', 'writer', 21, 49, { output: 'yes', confidence: 0.8 }),
    ],
    DEFAULT_SETTINGS,
  );
  expect(
    task.findings.map(({ step, source }) => [task.steps[step].id, task.steps[source].id]),
  ).toEqual([['retell', 'guess']]);
});

test('a start stamped to the millisecond does not make neighbours overlap', () => {
  expect(
    flow([span('run', undefined, 0, 9), span('a', 'run', 1, 3.4), span('b', 'run', 3, 5.2)]),
  ).toEqual(['a <', 'b < a', 'run < b']);
});

test('look-ups that start in the same instant are parallel', () => {
  const tool = { kind: 'tool' };
  expect(
    flow([
      span('run', undefined, 0, 9),
      span('a', 'run', 1, 1, tool),
      span('b', 'run', 1, 1, tool),
    ]),
  ).toEqual(['a <', 'b <', 'run < a b']);
});

test('many follow many through one join', () => {
  const wave = (name, start) =>
    Array.from({ length: 50 }, (_, n) => span(`${name}${n}`, 'run', start, start + 5));
  const { steps } = buildGraph([span('run', undefined, 0, 30), ...wave('a', 1), ...wave('b', 10)]);
  expect(steps.filter(({ role }) => role === 'join')).toHaveLength(1);
  expect(steps.flatMap(({ parents }) => parents)).toHaveLength(150);
});

test('a missing container opens its group as a placeholder', () => {
  expect(flow([span('a', 'lost', 1, 2), span('b', 'lost', 3, 4)])).toEqual([
    'lost <',
    'a < lost',
    'b < a',
  ]);
});

test('a group that names a parent still has its children linked', () => {
  expect(
    flow([
      span('x', undefined, 0, 9),
      span('run', undefined, 1, 9, { parentIds: ['x'] }),
      span('a', 'run', 2, 3),
    ]),
  ).toEqual(['x <', 'a < x', 'run < a']);
});

test('any nesting, cyclic or not, gives an ordered graph in which each group follows all that it holds', async () => {
  const place = fc.integer({ min: 0, max: 14 });
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.option(place), place, place), { minLength: 1, maxLength: 12 }),
      (spans) => {
        const { steps } = buildGraph(
          spans.map(([container, start, length], id) =>
            span(`${id}`, container?.toString(), start, start + length),
          ),
        );
        expect(steps.filter(({ role }) => role === 'event')).toHaveLength(spans.length);
        steps.forEach(({ parents, group }, step) => {
          expect(parents.every((parent) => parent < step)).toBe(true);
          expect(group ?? Infinity).toBeGreaterThan(step);
        });
      },
    ),
    { seed: 3, numRuns: 1000 },
  );
});
