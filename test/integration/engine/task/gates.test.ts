import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attemptSchema } from '../../../../shared/task/gates/gate.ts';
import { attemptMessages } from '../../../../shared/task/gates/sentences.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { manyPairs, pair, scratch, taskRef } from '../scratch.ts';

const under = (threshold) => ({ type: 'stated', under: threshold });

test('a gate on claim_type stops the injury claim at classify, and outlives the import', async () => {
  const { open } = scratch();
  const engine = await open();
  await engine.add('test/cases/injury-claim.jsonl');
  const task = taskRef('injury-claim');
  const { suggested } = await engine.call('gates.choices', { task });
  expect(suggested).toEqual([
    { type: 'field', field: 'claim_type' },
    { ...under(0.6), step: 'Identify claim type' },
  ]);
  const [gate] = suggested;
  const trial = await engine.call('gates.try', { task, gate });
  expect(trial).toMatchObject({ result: 'held', stop: { id: 'classify' }, committed: 0 });
  const attempt = { gate, trial, tally: await engine.call('gates.tally', { gate }) };
  await engine.call('gates.save', { task, attempt });
  const [{ id }] = await engine.call('imports.list', {});
  await engine.call('imports.remove', { importId: id });
  expect((await engine.call('gates.tally', { gate })).tasks.all).toBe(0);

  const later = await open();
  const tried = await later.call('gates.tried', { task });
  expect(tried).toMatchObject(attempt);
  expect(tried.sentences.map(wordsFor('en').say)).toContain(
    'The gate stops the task at Identify claim type, where claim_type changed.',
  );
  expect(await later.call('gates.tried', { task: taskRef(task.id, 'other') })).toBeNull();
  await later.call('gates.save', { task, attempt: null });
  expect(await later.call('gates.tried', { task })).toBeNull();
});

test('the figures follow the threshold and new records', async () => {
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(log('a.jsonl', [...pair('a', 0.5), ...pair('b', 0.7)]));
  const held = (threshold) => engine.call('gates.tasks', { gate: under(threshold), group: 'held' });
  expect(await held(0.6)).toEqual([taskRef('a')]);
  expect(await held(0.8)).toEqual([taskRef('a'), taskRef('b')]);
  await engine.add(
    log('b.jsonl', [{ task_id: 'b', event_id: 'z', parent_id: 'claim', confidence: 0.2 }]),
  );
  expect(await held(0.3)).toEqual([taskRef('b')]);
});

test('the figures follow an outcome that the user marks', async () => {
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(log('a.jsonl', pair('a')));
  const tally = async () => (await engine.call('gates.tally', { gate: under(0.6) })).tasks;
  expect(await tally()).toMatchObject({ unknownHeld: 1, wrongHeld: 0 });
  await engine.call('conclusions.edit', {
    task: taskRef('a'),
    edit: { kind: 'outcome', correct: false },
  });
  expect(await tally()).toMatchObject({ unknownHeld: 0, wrongHeld: 1 });
});

test('a cancelled replay leaves no partial figures behind', async () => {
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(log('a.jsonl', manyPairs(500)));
  const controller = new AbortController();
  const call = engine.call('gates.tally', { gate: under(0.6) }, { signal: controller.signal });
  controller.abort();
  await expect(call).rejects.toMatchObject({ name: 'Cancelled' });
  expect((await engine.call('gates.tally', { gate: under(0.6) })).tasks.held).toBe(500);
});

corpusTest(
  'the forecasts give the counts that a plain reading of the file does',
  async () => {
    const file = corpusPath('forecasts.jsonl');
    const events = readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const tasks = [...Map.groupBy(events, (event) => event.task_id).values()];
    const engine = await scratch().open();
    await engine.add(file);
    for (const threshold of [0.6, 0.8]) {
      const held = tasks.filter((task) => task.some(({ confidence }) => confidence < threshold));
      const ending = (among, correct) =>
        among.filter((task) => task.at(-1).correct === correct).length;
      expect((await engine.call('gates.tally', { gate: under(threshold) })).tasks).toMatchObject({
        all: tasks.length,
        held: held.length,
        wrong: ending(tasks, false),
        wrongHeld: ending(held, false),
        rightHeld: ending(held, true),
      });
    }
  },
  60_000,
);

test.each([
  [{ type: 'margin', under: 0.2 }],
  [under(0.6)],
  [{ type: 'supported', under: 0.6 }],
  [{ type: 'tier', tier: 'red' }],
  [{ type: 'field', field: 'amount' }],
])(
  'wrong tasks that %j cannot judge are counted apart from those it lets through',
  async (gate) => {
    const { log, open } = scratch();
    const engine = await open();
    const doubtful = { confidence: 0.5, alternatives: { pay: 0.5, deny: 0.45 }, risk_tier: 'red' };
    const task = (task_id, correct, first = {}, second = {}) =>
      [first, { kind: 'decision', output: 'pay', ...second }, { kind: 'outcome', correct }].map(
        (step) => ({ task_id, name: 'Step', ...step }),
      );
    await engine.add(
      log('a.jsonl', [
        ...task(
          'held',
          false,
          { kind: 'input', fields: { amount: 1 } },
          { ...doubtful, fields: { amount: 2 } },
        ),
        ...['a', 'b', 'c'].flatMap((id) => task(id, id === 'c')),
      ]),
    );
    const tally = await engine.call('gates.tally', { gate });
    const said = attemptMessages({ gate, trial: { result: 'passed' }, tally })
      .map(wordsFor('en').say)
      .join(' ');
    expect(said).toContain('stops 1 of 1 wrong task, 0 of 0 right tasks');
    expect(said).toContain('cannot judge 3 (2 of them wrong)');
  },
);

test('counts that were saved before unjudged tasks were counted apart say what they counted', () => {
  const tasks = {
    all: 9,
    wrong: 6,
    wrongHeld: 1,
    right: 3,
    rightHeld: 0,
    unknown: 0,
    unknownHeld: 0,
    judged: 1,
    unjudged: 8,
    held: 1,
    late: 0,
  };
  const attempt = attemptSchema.parse({
    gate: under(0.6),
    trial: { result: 'passed' },
    tally: { tasks, reviews: null },
  });
  expect(attemptMessages(attempt).map(wordsFor('en').say).join(' ')).toContain(
    'Counting tasks that it cannot judge, it stops 1 of 6 wrong tasks',
  );
});
