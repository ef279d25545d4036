import { describe, expect, test } from 'vitest';
import { claim, claimsWorkspace, day, idsOf, interval, rate, ref } from './claims.ts';
import { emptyWorkspace, HAS_IMPORTS } from './workspace.ts';

// Where both runs of each item fare alike, the eight claims are worth four observations.

test('fleet.facets gives the versions as they first ran, the agents and the period', async () => {
  const { call } = await claimsWorkspace();
  expect(await call('fleet.facets')).toEqual({
    tasks: 8,
    versions: ['old', 'new'],
    agents: ['deputy', 'judge', 'scout'],
    firstStart: day(1),
    lastStart: day(7),
  });
  expect(await (await emptyWorkspace()).call('fleet.facets')).toEqual({
    tasks: 0,
    versions: [],
    agents: [],
    firstStart: null,
    lastStart: null,
  });
});

test('a filter does not change the order of versions', async () => {
  const { call } = await claimsWorkspace();
  // From the third day, the new version is the first to run.
  const filter = { since: day(3) };
  expect(await call('hotspots.get', { filter })).toMatchObject({
    facets: { versions: ['old', 'new'], firstStart: day(3) },
    split: { versions: ['old', 'new'] },
  });
  expect((await call('repeats.get', { filter })).comparisons).toMatchObject([
    { first: 'old', second: 'new', items: 0 },
  ]);
});

test('an item’s runs are one cluster, however far apart in imports, ids and times', async () => {
  const { add, call } = await emptyWorkspace();
  // Six items, run three times. The first two always go wrong, in every way.
  for (const round of [1, 2, 3]) {
    const runs = [...'uvwxyz'].flatMap((item_id, n) => {
      const how = n < 2 ? [0.9, false, 'reject', 'Policy not found'] : [0.55, true, 'approve'];
      const steps = claim(`${round}${item_id}`, 'old', round * 7 + n, 'judge', ...how);
      return steps.map((step) => ({ ...step, item_id }));
    });
    await add(`round-${round}.jsonl`, runs);
  }

  for (const [filter, rounds] of [
    [{}, 3],
    [{ since: day(14) }, 2],
  ]) {
    const third = rate(2 * rounds, 6 * rounds, 6);
    const twoThirds = rate(4 * rounds, 6 * rounds, 6);
    const { hotspots, tools, pipeline } = await call('hotspots.get', { filter });
    expect(hotspots[0].flagged).toEqual(third);
    expect(tools[0]).toMatchObject({ errors: third, failed: third });
    expect(pipeline.handOffs[0].flagged).toEqual(third);
    expect((await call('oversight.get', { filter })).overall.overturned).toEqual(third);
    expect((await call('repeats.get', { filter })).overall).toMatchObject({
      items: 6,
      mixed: rate(0, 6, 6),
    });
    const score = { accuracy: twoThirds, independent: 6 };
    expect((await call('calibration.get', { filter })).overall).toMatchObject(score);
    expect(await call('calibration.score', { filter })).toMatchObject(score);
    expect((await call('calibration.trade', { filter, percent: 60 })).reviewed).toEqual(twoThirds);
  }
});

describe('hotspots.get', () => {
  test('ranks steps, with the runs of an item as one cluster', async () => {
    const { call } = await claimsWorkspace();
    expect((await call('hotspots.get')).hotspots).toMatchObject([
      {
        key: { name: 'decide' },
        steps: 8,
        stated: rate(8, 8, 4),
        flagged: rate(4, 8, 4),
        // Clopper and Pearson's lower bound for 2 of 4.
        atLeast: expect.closeTo(0.06759, 5),
        rise: expect.closeTo(0.35, 9),
        wrongFlagged: { count: 3, of: 4 },
        wrongUnflagged: { count: 0, of: 4 },
        sides: [rate(2, 4, 4), rate(2, 4, 4)],
        gap: { difference: 0, clear: false },
      },
    ]);
  });

  test('counts tasks of no item as independent', async () => {
    const { add, call } = await emptyWorkspace();
    const runs = [0.9, 0.9, 0.55, 0.55].flatMap((confidence, n) =>
      claim(`a${n}`, 'old', 1, 'judge', confidence, true, 'approve'),
    );
    await add(
      'loose.jsonl',
      runs.map((step) => ({ ...step, item_id: undefined })),
    );
    expect((await call('hotspots.get')).hotspots[0].flagged).toEqual(rate(2, 4, 4));
  });

  test('groups by agent or pair, and splits at a time', async () => {
    const { call } = await claimsWorkspace();
    const rows = async (input) => (await call('hotspots.get', input)).hotspots;
    expect(await rows({ by: 'agent' })).toMatchObject([
      { key: { name: 'decide', agent: 'deputy' }, flagged: { count: 2, of: 3 } },
      { key: { name: 'decide', agent: 'judge' }, flagged: { count: 2, of: 5 } },
    ]);
    expect(await rows({ by: 'pair' })).toMatchObject([
      { key: { name: 'decide', source: 'guess' }, flagged: rate(4, 8, 4) },
    ]);
    expect(await rows({ split: { at: day(4) } })).toMatchObject([
      {
        sides: [
          { count: 2, of: 3 },
          { count: 1, of: 4 },
        ],
      },
    ]);
  });

  test('counts tools, errors and the pipeline’s hand-offs', async () => {
    const { call } = await claimsWorkspace();
    const { tools, errors, pipeline } = await call('hotspots.get');
    expect(tools).toMatchObject([
      { name: 'lookup', count: 8, tasks: 8, errors: rate(2, 8, 4), failed: { count: 3, of: 7 } },
    ]);
    expect(errors).toMatchObject([
      {
        pattern: 'Policy not found',
        tools: ['lookup'],
        count: 2,
        failed: rate(2, 2, 1),
        failedOthers: { count: 1, of: 5 },
      },
    ]);
    const [{ from, to, ...handOff }] = pipeline.handOffs;
    expect([from, to].map((node) => pipeline.nodes[node].key.name)).toEqual(['guess', 'decide']);
    expect(handOff).toMatchObject({ traffic: 8, flagged: rate(4, 8, 4) });
  });
});

test('oversight.get counts reviews, with the runs of an item as one cluster', async () => {
  const { call } = await claimsWorkspace();
  expect(await call('oversight.get')).toMatchObject({
    tasks: 8,
    reviewedTasks: 8,
    overall: {
      reviews: 8,
      endings: { agreed: 6, overturned: 2, 'rubber-stamp': 0, timeout: 0 },
      overturned: rate(2, 8, 4),
      agreement: rate(6, 8, 4),
      missed: { count: 1, of: 5 },
      medianMinutes: 2,
      totalMinutes: 16,
    },
    groups: {
      step: [
        { name: 'decide', agent: 'judge', overturned: { count: 2, of: 5 } },
        { name: 'decide', agent: 'deputy', overturned: { count: 0, of: 3 } },
      ],
      reviewer: [{ name: 'Ada', reviews: 8 }],
    },
  });
});

describe('repeats.get', () => {
  test('gathers an item’s runs from every import', async () => {
    const { call } = await claimsWorkspace();
    const { overall, versions, comparisons, items } = await call('repeats.get');
    // Items a to d pass 0 of 2, 2 of 2, 1 of 2 and 1 of 1.
    expect(overall).toMatchObject({
      items: 4,
      runs: 8,
      labelled: 7,
      passAll: [
        { value: 2.5 / 4, items: 4, ...interval(2.5 / 4, 4) },
        { value: 1 / 3, items: 3 },
      ],
      passAny: [{ value: 2.5 / 4 }, { value: 2 / 3 }],
      flips: rate(1, 4, 4),
      mixed: rate(1, 3, 3),
    });
    expect(versions).toMatchObject([
      { version: 'old', passAll: [{ value: 3 / 4 }] },
      { version: 'new', passAll: [{ value: 1 / 3 }] },
    ]);
    expect(comparisons).toMatchObject([
      { first: 'old', second: 'new', items: 3, better: 0, worse: 1, gap: { difference: -1 / 3 } },
    ]);
    expect(items).toHaveLength(4);
    expect(items[0]).toMatchObject({ id: 'c', runs: 2, passed: 1, answers: 2 });
    expect(await call('repeats.get', { mostRows: 1 })).toMatchObject({
      overall,
      items: [items[0]],
    });
  });

  test('keeps suites apart', async () => {
    const { add, call } = await claimsWorkspace();
    const other = claim('a3', 'new', 8, 'judge', 0.55, true, 'approve');
    await add(
      'other.jsonl',
      other.map((step) => ({ ...step, suite: 'travel' })),
    );
    expect((await call('repeats.get')).suites).toMatchObject([
      { suite: null, overall: { items: 4, runs: 8 } },
      { suite: 'travel', overall: { items: 1, runs: 1 } },
    ]);
    const runsOf = async (suite) =>
      (await call('repeats.behind', { figure: { of: 'runs' }, suite })).tasks;
    expect(await runsOf('travel')).toEqual([ref('a3')]);
    expect(await runsOf(null)).toHaveLength(8);
  });

  test('finds a probe’s baseline outside the filter', async () => {
    const { add, call } = await claimsWorkspace();
    const probe = { type: 'delete', baseline_task_id: 'b1' };
    const importId = await add('probe.jsonl', [
      { task_id: 'p', event_id: 'e', kind: 'decision', output: 'pay', confidence: 0.9, probe },
    ]);
    const filter = HAS_IMPORTS ? { importId } : { taskId: 'p' };
    expect((await call('repeats.get', { filter })).probes).toMatchObject([
      { task: ref('p'), baseline: ref('b1'), verdict: 'failed' },
    ]);
    const figure = { of: 'failed-probes', type: 'delete' };
    expect(await call('repeats.behind', { filter, figure })).toEqual({
      tasks: [ref('p')],
      stepId: 'e',
    });
  });
});

describe('calibration', () => {
  // Three wrong decisions, then five right ones. The approval alone labels d2.
  const SCORE = {
    accuracy: { count: 5, of: 8 },
    independent: 4,
    meanConfidence: expect.closeTo((0.95 + 0.9 + 0.7 + 0.8 + 4 * 0.55) / 8, 9),
    brier: expect.closeTo((0.95 ** 2 + 0.9 ** 2 + 0.7 ** 2 + 0.2 ** 2 + 4 * 0.45 ** 2) / 8, 9),
    ece: expect.closeTo((0.95 + 0.9 + 0.7 + 0.2 + 4 * 0.45) / 8, 9),
    reading: 'too_few',
  };

  test('calibration.get scores the labelled steps', async () => {
    const { call } = await claimsWorkspace();
    const calibration = await call('calibration.get');
    expect(calibration).toMatchObject({
      overall: SCORE,
      stated: 16,
      labels: { step: { steps: 0 }, outcome: { steps: 7 }, review: { steps: 1 } },
      groups: {
        version: [
          { slice: { version: 'old' }, accuracy: rate(3, 4, 4) },
          { slice: { version: 'new' }, accuracy: rate(2, 4, 4) },
        ],
      },
    });
    expect(calibration.thresholds[75]).toEqual({ reviewed: 5, letThrough: 2 });
  });

  test('calibration.score scores a selection', async () => {
    const { call } = await claimsWorkspace();
    const accuracyOf = async (selection) =>
      (await call('calibration.score', { selection })).accuracy;
    expect(await call('calibration.score')).toMatchObject(SCORE);
    expect(await accuracyOf({ below: 60 })).toEqual(rate(4, 4, 2));
    expect(await accuracyOf({ labels: ['outcome'] })).toMatchObject({ count: 4, of: 7 });
    expect(await accuracyOf({ except: ref('a1') })).toMatchObject({ count: 5, of: 7 });
  });

  test('calibration.trade says what a threshold sends to a person', async () => {
    const { call } = await claimsWorkspace();
    expect(await call('calibration.trade', { percent: 70 })).toMatchObject({
      reviewed: rate(4, 8, 4),
      letThrough: { count: 3, of: 3 },
      wrongAmongPassed: { count: 3, of: 4 },
    });
    expect((await call('calibration.trade', { percent: 71 })).letThrough.count).toBe(2);
  });
});

test('a gate is tallied over every task, and each figure has its tasks', async () => {
  const { call } = await claimsWorkspace();
  const gate = { type: 'stated', step: 'decide', under: 0.75 };
  expect(await call('gates.tally', { gate })).toMatchObject({
    tasks: { all: 8, held: 5, wrong: 3, wrongHeld: 1, right: 4, rightHeld: 3, unknownHeld: 1 },
    reviews: { count: 8, medianSeconds: 120 },
  });
  expect(await call('gates.tasks', { gate, group: 'wrongHeld' })).toEqual([ref('c2')]);
});

test.runIf(HAS_IMPORTS)(
  'report.hotspots gives the filtered figures, and names only their sources',
  async () => {
    const { call, second } = await claimsWorkspace();
    const blocksOf = async (filter) =>
      (await call('report.hotspots', { filter })).sections.flatMap(({ blocks }) => blocks);
    const filesIn = (blocks) =>
      blocks.findLast(({ type }) => type === 'table').rows.map(([name]) => name);
    const factsIn = (blocks) => blocks.flatMap(({ facts = [] }) => facts.map(([, value]) => value));

    const whole = await blocksOf({});
    expect(JSON.stringify(factsIn(whole)[1])).toContain('3 of 4');
    expect(filesIn(whole)).toEqual(['first.jsonl', 'second.jsonl']);
    const narrowed = await blocksOf({ importId: second });
    expect(JSON.stringify(factsIn(narrowed)[1])).toContain('2 of 2');
    expect(factsIn(narrowed)).toContain('second.jsonl');
  },
);

test.runIf(HAS_IMPORTS)(
  'compare.suggest knows an item’s runs where only the whole workspace tells their suite',
  async () => {
    const { add, call } = await emptyWorkspace();
    const result = (reward, instruction) => ({
      task_id: 0,
      trial: 0,
      reward,
      info: { task: { instruction } },
      traj: [
        { role: 'system', content: '# Ferry agent policy' },
        { role: 'user', content: 'Please move my crossing.' },
        { role: 'assistant', content: 'It is moved.' },
      ],
    });
    await add('full.json', [[result(0, 'Move the crossing')]], { namespace: 'full' });
    await add('bare.json', [[result(1, undefined)]], { namespace: 'bare' });
    const taskIn = async (inNamespace) =>
      (await call('tasks.list', { filter: { inNamespace } })).rows[0].task;
    expect(await call('compare.suggest', { task: await taskIn('full') })).toMatchObject([
      { task: await taskIn('bare'), sameItem: true, correct: true },
    ]);
    const filter = { importId: (await call('imports.list'))[0].id };
    expect((await call('repeats.get')).overall).toMatchObject({ items: 1, runs: 2 });
    expect((await call('repeats.get', { filter })).overall).toMatchObject({ items: 1, runs: 1 });
  },
);

describe('a drill-down gives its tasks worst first, and the step to open', () => {
  const SIDE = { split: { versions: ['old', 'new'] }, side: 1 };
  const [GUESS, DECIDE] = [{ name: 'guess' }, { name: 'decide' }];
  const LOOKUP = { table: 'tools', id: 'lookup' };
  const reviews = (measure) => ({ figure: { of: 'reviews', measure } });

  test.each([
    ['hotspots.behind', { figure: 'flagged' }, ['a1', 'a2', 'c1', 'c2'], 'decide'],
    ['hotspots.behind', { figure: 'wrong-flagged', step: DECIDE }, ['a1', 'a2', 'c2'], 'decide'],
    ['hotspots.behind', { figure: 'flagged', within: SIDE }, ['a2', 'c2'], 'decide'],
    ['hotspots.behind-row', { ...LOOKUP, figure: 'errors' }, ['a1', 'a2'], 'lookup'],
    ['hotspots.behind-row', { ...LOOKUP, figure: 'failed', within: SIDE }, ['a2', 'c2'], 'lookup'],
    ['pipeline.behind', { to: GUESS, measure: 'wrong' }, ['a1', 'a2', 'c2'], 'guess'],
    [
      'pipeline.behind',
      { from: GUESS, to: { ...DECIDE, agent: 'deputy' }, measure: 'flagged' },
      ['c1', 'c2'],
      'decide',
    ],
    ['oversight.behind', reviews('overturned'), ['a1', 'a2'], 'review'],
    ['oversight.behind', reviews('missed'), ['c2'], 'review'],
    ['repeats.behind', { figure: { of: 'mixed' } }, ['c1', 'c2'], null],
    [
      'repeats.behind',
      { figure: { of: 'worse', first: 'old', second: 'new' } },
      ['c1', 'c2'],
      null,
    ],
    ['calibration.behind', { selection: { onlyWrong: true } }, ['a1', 'a2', 'c2'], 'decide'],
    ['calibration.behind', { selection: { atLeast: 80, below: 95 } }, ['a2', 'c1'], 'decide'],
  ])('%s %j', async (name, input, ids, step) => {
    const { call } = await claimsWorkspace();
    const opening = (tasks) => ({
      tasks: tasks.map((id) => ref(id)),
      stepId: step ? `${tasks[0]}-${step}` : undefined,
    });
    expect(await call(name, input)).toEqual(opening(ids));
    expect(await call(name, { ...input, only: ref(ids.at(-1)) })).toEqual(opening(ids.slice(-1)));
    expect(await call(name, { ...input, only: ref('b1') })).toEqual({ tasks: [] });
  });

  test('checks.behind, for the check of that name', async () => {
    const checks = [
      { type: 'never', tool: 'refund' },
      { type: 'at-most', tool: 'lookup', calls: 1 },
    ];
    const { add, call } = await claimsWorkspace({ checks });
    await add('refund.jsonl', [{ task_id: 'b2', event_id: 'paid', kind: 'tool', name: 'refund' }]);
    expect(await call('checks.kept')).toEqual([
      { check: checks[0], tasks: 1 },
      { check: checks[1], tasks: 0 },
    ]);
    expect(await call('checks.behind', { name: 'never refund' })).toEqual({
      tasks: [ref('b2')],
      stepId: 'paid',
    });
    expect(idsOf((await call('checks.behind', { name: 'lookup at most 1' })).tasks)).toEqual([]);
  });
});
