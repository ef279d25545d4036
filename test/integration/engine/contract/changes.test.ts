import { describe, expect, test } from 'vitest';
import {
  claim,
  claimsWorkspace,
  EVERY_CLAIM,
  FIRST_FILE,
  idsOf,
  rate,
  ref,
  SECOND_FILE,
} from './claims.ts';
import { CHECKED, covered, exactly, narrowedTo } from './questions.ts';
import { emptyWorkspace, HAS_IMPORTS } from './workspace.ts';

// Each test asks before the change too, so that whatever a store keeps of an answer is out of date.

const flaggedIn = async ({ call }) => (await call('hotspots.get')).hotspots[0].flagged;

/** How many claims went wrong, as each command has it. */
async function wrongClaims({ call }) {
  const { accuracy } = await call('calibration.score');
  const { items } = await call('repeats.get');
  return [
    (await call('hotspots.get')).tools[0].failed.count,
    accuracy.of - accuracy.count,
    items.reduce((sum, { labelled, passed }) => sum + labelled - passed, 0),
    (await call('gates.tally', { gate: { type: 'step', step: 'decide' } })).tasks.wrong,
    (await call('tasks.list', { filter: { outcomes: ['wrong'] } })).total,
  ];
}
const allSay = (count) => Array(5).fill(count);

describe('answers follow', () => {
  test('imports as they come and go', async () => {
    const workspace = await emptyWorkspace();
    const { add, call } = workspace;
    await call('settings.set', { settings: CHECKED });
    expect(await covered(workspace)).toEqual(exactly([]));

    const first = await add('first.jsonl', FIRST_FILE);
    expect(await covered(workspace)).toEqual(exactly(['a1', 'b1', 'c1', 'd1']));
    await add('second.jsonl', SECOND_FILE);
    expect(await covered(workspace)).toEqual(exactly(EVERY_CLAIM));
    expect(await flaggedIn(workspace)).toEqual(rate(4, 8, 4));

    await call('imports.remove', { importId: first });
    expect(await covered(workspace)).toEqual(exactly(['a2', 'b2', 'c2', 'd2']));
    expect(await covered(workspace, { importId: first })).toEqual(narrowedTo([]));
    expect((await call('fleet.facets')).versions).toEqual(['new']);
  });

  test('a task that a later import adds to', async () => {
    const workspace = await claimsWorkspace();
    expect(await wrongClaims(workspace)).toEqual(allSay(3));
    const importId = await workspace.add('late.jsonl', [
      { task_id: 'd2', event_id: 'late', parent_id: 'd2-review', kind: 'outcome', correct: false },
    ]);
    expect(await wrongClaims(workspace)).toEqual(allSay(4));
    expect(await flaggedIn(workspace)).toEqual(rate(4, 8, 4));
    await workspace.call('imports.remove', { importId });
    expect(await wrongClaims(workspace)).toEqual(allSay(3));
  });

  test('deletions, also when as many tasks then arrive', async () => {
    const workspace = await claimsWorkspace(CHECKED);
    const { add, call } = workspace;
    expect(await covered(workspace)).toEqual(exactly(EVERY_CLAIM));
    await call('deletion.run', { tasks: [ref('a1'), ref('a2')] });
    expect(await covered(workspace)).toEqual(exactly(EVERY_CLAIM.slice(2)));
    expect(await flaggedIn(workspace)).toEqual(rate(2, 6, 3));

    await call('deletion.run', { tasks: [ref('d2')] });
    await add('third.jsonl', claim('e1', 'new', 8, 'judge', 0.9, true, 'approve'));
    expect(await covered(workspace)).toEqual(exactly(['b1', 'b2', 'c1', 'c2', 'd1', 'e1']));
  });

  test('an outcome that is marked, and taken back', async () => {
    const workspace = await claimsWorkspace();
    const { call } = workspace;
    const mark = (correct) =>
      call('conclusions.edit', { task: ref('b1'), edit: { kind: 'outcome', correct } });
    const missed = async () => (await call('oversight.get')).overall.missed.count;
    expect([await wrongClaims(workspace), await missed()]).toEqual([allSay(3), 1]);
    await mark(false);
    expect([await wrongClaims(workspace), await missed()]).toEqual([allSay(4), 2]);
    expect(await flaggedIn(workspace)).toEqual(rate(4, 8, 4));
    await mark(null);
    expect([await wrongClaims(workspace), await missed()]).toEqual([allSay(3), 1]);
  });

  test('an outcome that changes what another run is compared with', async () => {
    const { add, call } = await emptyWorkspace();
    const run = (task_id, amount, correct) => [
      { task_id, item_id: 'i', event_id: 'pay', name: 'pay', kind: 'action', input: { amount } },
      { task_id, event_id: 'end', parent_id: 'pay', kind: 'outcome', correct },
    ];
    await add('runs.jsonl', [...run('over', 900, false), ...run('exact', 90, undefined)]);
    const differences = async () =>
      (await call('hotspots.get', { filter: { taskId: 'over' } })).differences;
    expect(await differences()).toEqual([]);
    await call('conclusions.edit', {
      task: ref('exact'),
      edit: { kind: 'outcome', correct: true },
    });
    expect(await differences()).toMatchObject([
      { against: 'passing', kind: 'changed', tool: 'pay', argument: 'amount', tasks: 1 },
    ]);
    await call('deletion.run', { tasks: [ref('exact')] });
    expect(await differences()).toEqual([]);
  });

  test('the settings, with no wait between the change and the question', async () => {
    const { call } = await claimsWorkspace();
    const flagged = async () => idsOf((await call('hotspots.behind', { figure: 'flagged' })).tasks);
    expect(await flagged()).toEqual(['a1', 'a2', 'c1', 'c2']);
    await call('settings.set', { settings: { rise: 0.35 } });
    expect(await flagged()).toEqual(['a1', 'a2']);
    expect(await flaggedIn({ call })).toEqual(rate(2, 8, 4));

    await call('settings.set', { settings: CHECKED });
    expect((await call('checks.behind', { name: 'no look-ups' })).tasks).toHaveLength(8);
    expect(await call('checks.kept')).toMatchObject([{ tasks: 8 }]);
    expect(await flagged()).toHaveLength(4);
  });

  test('a score that is chosen as the outcome', async () => {
    const workspace = await claimsWorkspace();
    const { add, call } = workspace;
    const scored = (task_id, fairness) => ({ task_id, event_id: 'grade', scores: { fairness } });
    await add('grades.jsonl', [scored('b1', 2), scored('b2', 2), scored('d1', 5)]);
    expect(await call('scores.list')).toEqual([
      {
        name: 'fairness',
        tasks: 3,
        values: [
          { value: 2, tasks: 2 },
          { value: 5, tasks: 1 },
        ],
        range: [2, 5],
      },
    ]);
    expect(await wrongClaims(workspace)).toEqual(allSay(3));
    await call('settings.set', { settings: { outcome: { score: 'fairness', at_least: 3 } } });
    expect(await wrongClaims(workspace)).toEqual(allSay(5));
  });
});

test('answers are the same after the workspace is opened again', async () => {
  const workspace = await claimsWorkspace(CHECKED);
  const before = await workspace.call('hotspots.get');
  await workspace.reopen();
  expect(await covered(workspace)).toEqual(exactly(EVERY_CLAIM));
  expect(await workspace.call('hotspots.get')).toEqual(before);
});

describe.runIf(HAS_IMPORTS)('an import that is not complete', () => {
  /** Enough to be analysed in several batches. */
  const MANY = 1500;
  const BIG_FILE = [
    { task_id: 'd2', event_id: 'late', kind: 'outcome', correct: false, scores: { fairness: 1 } },
    ...Array.from({ length: MANY }, (_, n) =>
      claim(`z${n}`, 'next', 9, 'intern', 0.9, false, 'approve'),
    ).flat(),
  ];

  test.each([
    ['reading', ({ phase }) => phase === 'reading'],
    ['analysing', ({ phase }) => phase === 'analysing'],
    ['removing', ({ phase, done, total }) => phase === 'analysing' && done === total],
  ])('is in no answer while %s, nor once it is cancelled', async (phase, isTimeToCancel) => {
    const workspace = await claimsWorkspace(CHECKED);
    const { add, call } = workspace;
    const ask = () =>
      Promise.all([
        covered(workspace),
        call('fleet.facets'),
        call('tasks.choices'),
        call('scores.list'),
        call('calibration.score'),
      ]);
    const before = await ask();
    expect(before[0]).toEqual(exactly(EVERY_CLAIM));

    const cancelling = new AbortController();
    let meanwhile;
    const onProgress = (progress) => {
      if (progress.done === 0) return;
      if (progress.phase === phase) meanwhile ??= ask();
      if (isTimeToCancel(progress)) cancelling.abort();
    };
    await expect(
      add('big.jsonl', BIG_FILE, {}, { signal: cancelling.signal, onProgress }),
    ).rejects.toMatchObject({ name: 'Cancelled' });
    expect(await meanwhile).toEqual(before);
    expect(await ask()).toEqual(before);
  });

  test('appears all at once', async () => {
    const { add, call } = await claimsWorkspace();
    const count = async () => (await call('fleet.facets')).tasks;
    const counts = [];
    const onProgress = ({ phase, done }) => {
      if (phase === 'analysing' && done > 0) counts.push(count());
    };
    await add('big.jsonl', BIG_FILE, {}, { onProgress });
    expect(new Set(await Promise.all([...counts, count()]))).toEqual(new Set([8, 8 + MANY]));
  });
});
