import { describe, expect, test } from 'vitest';
import { cardMaker } from '../../../../shared/drawing/cards.ts';
import { flagsOf, knownAt } from '../../../../shared/task/replay/known.ts';
import { arrivalsOf, momentAt, WHOLE_TASK } from '../../../../shared/task/view/moment.ts';
import { findSuspects } from '../../../../shared/task/suspects/suspects.ts';
import { headlineSoFar } from '../../../../shared/task/view/headline.ts';
import { stepTime } from '../../../../shared/task/view/step-words.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { draw, viewOf } from '../../../unit/shared/drawing/views.ts';
import { scratch, taskRef } from '../scratch.ts';

const words = wordsFor('en');
const at = (view, position) => momentAt(view.steps, position, view.steps.length - 1);

async function opened(file, id) {
  const engine = await scratch().open();
  await engine.add(file);
  const task = taskRef(id);
  return { engine, task, view: await engine.call('tasks.open', { task }) };
}

/** Invented steps that rest on nothing, each from a start to an end in seconds. */
const timed = (spans, more = (_n) => ({})) =>
  viewOf(spans.length, (n) => ({
    parentIds: [],
    start: { ms: spans[n][0] * 1000 },
    end: { ms: spans[n][1] * 1000 },
    ...more(n),
  }));

describe('a result', () => {
  const arrivals = (...spans) => [...arrivalsOf(timed(spans).steps)];

  test('comes with its step where steps go one at a time', () => {
    expect(arrivals([1, 2], [2, 5], [7, 9])).toEqual([0, 1, 2]);
    expect(arrivals([1, 2.0005], [2, 5])).toEqual([0, 1]);
  });

  test('waits for the steps that began while it ran', () => {
    expect(arrivals([1, 9], [2, 3], [4, 5], [10, 11])).toEqual([3, 1, 2, 3]);
  });

  test('is not shown beside a step that began without it, even if that step ends later', () => {
    expect(arrivals([1, 5], [2, 9], [10, 11])).toEqual([2, 2, 2]);
  });

  test('of a group comes with those of all that it holds', () => {
    const view = timed(
      [
        [1, 9],
        [1, 5],
        [2, 8],
      ],
      (n) => ({ output: `said ${n}`, parentIds: undefined, containerId: n > 0 ? 's0' : undefined }),
    );
    expect(view.steps.map(({ id }) => id)).toEqual(['s1', 's2', 's0']);
    expect([...arrivalsOf(view.steps)]).toEqual([2, 2, 2]);
    expect(at(view, 2)).toBe(WHOLE_TASK);
  });

  test('that outlasts the last step keeps the replay from its end', async () => {
    const { view } = await opened('test/cases/faults/replay-order.jsonl', 'slow');
    const gists = (moment) => knownAt(view, moment).steps.map(({ gist }) => gist);
    expect(gists(at(view, 1))).toEqual(['go', undefined]);
    expect(gists(at(view, 2))).toEqual(['go', undefined, 'paid']);
    expect(gists(WHOLE_TASK)).toEqual(['go', 'FRAUD FOUND', 'paid']);
  });
});

test('a citation has its text only once that was given', async () => {
  const { engine, task, view } = await opened('test/cases/faults/replay-order.jsonl', 'late-ev');
  const cited = async (moment?) =>
    (await engine.call('tasks.step', { task, stepId: 'a', moment })).evidence[0].text;
  expect(await cited(at(view, 0))).toBeUndefined();
  expect(await cited()).toBe('LATER TEXT the doc was forged');
});

test('the injury claim is known step by step', async () => {
  const { view } = await opened('test/cases/injury-claim.jsonl', 'injury-claim');
  const known = (position) => knownAt(view, at(view, position));
  const keys = (position) => headlineSoFar(known(position)).map(({ key }) => key);
  expect(known(0)).toMatchObject({ correct: null, findings: [], verdict: 'none-found' });
  expect(JSON.stringify(known(2))).not.toMatch(/ordinary|Deny|Summarise/i);
  expect(findSuspects(known(2)).suspects).toEqual([]);
  expect(keys(2)).toEqual(['headline.nothing-so-far']);
  expect(keys(3)).toEqual(['finding.field-changed']);
  expect(keys(7)).toEqual(['headline.inflated']);
  expect(keys(8)).toEqual(['headline.inflated', 'headline.commit']);
  expect(known(10).correct).toBeNull();
  expect(known(11)).toBe(view);

  expect([8, 9, 10].map((index) => stepTime(words, view.steps, index))).toEqual([
    '09:00:22',
    '4 Mar, 09:00:22',
    '4 Mar, 11:00:22',
  ]);
});

test('a loop is not counted ahead, and a stack names no step that is still to come', () => {
  const loop = viewOf(9, () => ({ kind: 'tool', name: 'get', input: 'same', output: 'x' }));
  expect(loop.findings).toMatchObject([{ rule: 'retry-loop', calls: 9 }]);
  expect(knownAt(loop, at(loop, 2)).findings).toMatchObject([{ calls: 3 }]);

  const long = viewOf(400, (n) => ({ name: n > 200 ? 'Later' : 'Earlier' }));
  const cards = draw(long).nodes.map((node) => cardMaker(words, long)(node, at(long, 100)));
  expect(JSON.stringify(cards)).not.toContain('Later');
});

corpusTest('no real conversation tells of a later step, or of a call never made', async () => {
  const engine = await scratch().open();
  await engine.add(corpusPath('tau-bench/gpt-4o-airline.json'));
  const { rows } = await engine.call('tasks.list', { limit: 60 });
  let missing = 0;
  for (const { task } of rows) {
    const view = await engine.call('tasks.open', { task });
    missing += flagsOf(view).filter(({ from }) => from === view.steps.length).length;
    for (let position = 0; position < view.steps.length - 1; position++) {
      const known = knownAt(view, at(view, position));
      const named = headlineSoFar(known).flatMap(({ values }) =>
        Object.values(values).flatMap((value) => value['step'] ?? []),
      );
      const suspected = findSuspects(known).suspects.map(({ step }) => step);
      expect(Math.max(0, ...named, ...suspected)).toBeLessThanOrEqual(position);
      expect(known.comparison.differences.map(({ kind }) => kind)).not.toContain('missing');
    }
  }
  expect(missing).toBeGreaterThan(0);
});
