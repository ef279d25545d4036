import { expect, test } from 'vitest';
import { attemptMessages } from '../../../../../shared/task/gates/sentences.ts';
import { gateChoices } from '../../../../../shared/task/gates/suggest.ts';
import { profileOf, reviewLoad, countResults } from '../../../../../shared/task/gates/counts.ts';
import { tryGate } from '../../../../../shared/task/gates/trial.ts';
import { wordsFor } from '../../../../../shared/i18n/words.ts';
import { analyseChain } from '../../analysis/events.ts';

const under60 = { type: 'stated', under: 0.6 };
const [sure, unsure] = [{ confidence: 0.9 }, { confidence: 0.5 }];
const act = { kind: 'action' };
const review = (action, seconds = 60) => ({ kind: 'review', review: { action, seconds } });
const holding = (a, rest = {}) => ({ fields: { a, b: 1, c: 1 }, ...rest });
const start = holding(1, { kind: 'input' });
const options = (...pairs) => pairs.map(([label, confidence]) => ({ label, confidence }));
const yesNo = options(['yes', 0.6], ['no', 0.4]);
const margin = { type: 'margin', under: 0.2 };
const [atFirst, orange] = [
  { type: 'step', step: '0' },
  { type: 'tier', tier: 'orange' },
];
const stops = (id, rest = {}) => ({ result: 'held', stop: { id }, ...rest });
const [late, passed, unjudged] = ['late', 'passed', 'unjudged'].map((result) => ({ result }));

test.each([
  ['the first low figure', under60, [sure, unsure, unsure, act], stops('1', { committed: 0 })],
  ['a figure at the threshold', under60, [{ confidence: 0.6 }, act], passed],
  ['no figure', under60, [{}, act], unjudged],
  ['a stop between actions', under60, [act, unsure, act], stops('1', { committed: 1 })],
  ['an unsure action', under60, [{ ...act, ...unsure }], stops('0', { committed: 0 })],
  ['a stop after the last action', under60, [sure, act, { kind: 'output', ...unsure }], late],
  ['a stop after the last write', under60, [{ kind: 'tool', writes: ['x'] }, unsure], late],
  ['a figure only after the last action', under60, [act, sure], unjudged],
  ['a task that commits nothing', under60, [sure, unsure, { kind: 'outcome' }], stops('1')],
  ['another step’s figure', { ...under60, step: '1' }, [unsure, sure], passed],
  [
    'support',
    { type: 'supported', under: 0.6, step: '1' },
    [unsure, sure],
    stops('1', { figure: 0.5 }),
  ],
  ['a margin of exactly 0.6 − 0.4', margin, [{ alternatives: yesNo, confidence: 0.6 }], passed],
  [
    'choosing the runner-up',
    margin,
    [{ alternatives: yesNo, output: 'No' }],
    stops('0', { figure: -0.2 }),
  ],
  [
    'only rivals listed',
    margin,
    [{ ...unsure, alternatives: options(['b', 0.4]) }],
    stops('0', { figure: 0.1 }),
  ],
  ['no runner-up', margin, [{ ...unsure, alternatives: options(['a', 0.5]) }], unjudged],
  ['a change', { type: 'field' }, [start, holding(2), act], stops('1', { changed: 'a' })],
  ['a drop', { type: 'field' }, [start, { fields: { b: 1, c: 1 } }], stops('1', { dropped: 'a' })],
  ['another field’s change', { type: 'field', field: 'b' }, [start, holding(2)], passed],
  ['a named, unwatched field', { type: 'field', field: 'a' }, [holding(1), holding(2)], stops('1')],
  ['a field recorded once', { type: 'field' }, [start, { fields: { z: 1 } }, act], unjudged],
  [
    'a field never recorded',
    { type: 'field', field: 'constructor' },
    [start, holding(2)],
    unjudged,
  ],
  ['a change made by the last action', { type: 'field' }, [start, holding(2, act)], late],
  ['a task that never came to the step', { type: 'step', step: 'refund' }, [{}, act], passed],
  ['a review in time', atFirst, [{}, review('approve'), act], passed],
  ['a review after the action', atFirst, [{}, act, review('approve')], stops('0')],
  ['a rubber stamp', atFirst, [{}, review('approve', 1), act], stops('0')],
  ['an ignored rejection', atFirst, [{}, review('reject'), act], stops('0')],
  ['an approved action', orange, [review('approve'), { ...act, riskTier: 'red' }], passed],
  [
    'a decision since the approval',
    orange,
    [review('approve'), { kind: 'decision' }, { ...act, riskTier: 'red' }],
    stops('2'),
  ],
  ['a lower tier', orange, [{ riskTier: 'yellow' }, act], passed],
  ['no tier', orange, [{}, act], unjudged],
])('%s', (_name, gate, steps, expected) => {
  expect(tryGate(analyseChain(steps), gate)).toMatchObject(expected);
});

test('a workspace of seven tasks gives the figures worked by hand', () => {
  const ended = (correct) => ({ kind: 'outcome', correct });
  const tasks = [
    [unsure, act, review('reject', 600), ended(false)],
    [sure, act, unsure, ended(false)],
    [act, ended(false)],
    [unsure, review('approve', 120), act, ended(true)],
    [sure, review('approve', 1), act, ended(true)],
    [unsure, act],
    [act],
  ].map(analyseChain);
  const tally = countResults(
    tasks.map((task) => profileOf(task, under60)),
    under60,
  );

  expect(reviewLoad(tally)).toEqual({ holds: 60, seconds: 60 * 360 });
  const attempt = { gate: under60, trial: tryGate(tasks[0], under60), tally };
  expect(attemptMessages(attempt).map(wordsFor('en').say)).toEqual([
    'Stop when stated confidence is under 60% at any step.',
    'The gate stops the task at 0, where stated confidence is 50%.',
    'That is before anything was committed.',
    'Of the tasks that it can judge, it stops 1 of 2 wrong tasks, 1 of 2 right tasks and 1 of 1 whose outcome is unknown.',
    'Of the workspace’s 7 tasks, it cannot judge 2 (1 of them wrong) and stops 1 too late.',
    'The review load is 60 stops per 100 tasks that the gate can judge.',
    'Per 100 tasks, that is about 6 hours of review, at 6 minutes each (the median of 2 timed reviews in the logs).',
    expect.stringContaining('does not rerun the agent'),
  ]);
});

test('a log with no confidence is offered a review of its last action', () => {
  const task = analyseChain([{}, { ...act, name: 'refund' }, { kind: 'output' }]);
  expect(gateChoices(task).suggested).toEqual([{ type: 'step', step: 'refund' }]);
});

test('where no action is marked, earlier tool calls are not taken to be harmless', () => {
  const tool = (name) => ({ kind: 'tool', name });
  const task = analyseChain([tool('shell'), tool('python'), { kind: 'output' }]);
  const [gate] = gateChoices(task).suggested;
  expect(gate).toEqual({ type: 'step', step: 'python' });
  const sentences = attemptMessages({ gate, trial: tryGate(task, gate), tally: null });
  expect(sentences.map(wordsFor('en').say).join(' ')).toContain(
    'the tool call before the stop may already have changed something',
  );
});

test('with unmarked tool calls before the stop, nothing is said to be uncommitted', () => {
  const task = analyseChain([{ kind: 'tool' }, unsure, { kind: 'decision' }]);
  const said = attemptMessages({ gate: under60, trial: tryGate(task, under60) });
  const text = said.map(wordsFor('en').say).join(' ');
  expect(text).toContain('may already have changed something');
  expect(text).not.toContain('before anything was committed');
});
