import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../../importers/index.ts';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { compareRuns } from '../../../../../shared/task/compare/compare.ts';
import { foldRows, firstDivergenceOf } from '../../../../../shared/task/compare/lines.ts';
import { diffSteps } from '../../../../../shared/task/compare/word-diff.ts';
import { DEFAULT_SETTINGS } from '../../../../../shared/model/settings/settings.ts';
import { wordsFor } from '../../../../../shared/i18n/words.ts';
import { analyseChain, event } from '../../analysis/events.ts';
import { corpusPath, corpusTest } from '../../../../corpus.ts';

const call = (name, input?, rest = {}) => ({ kind: 'tool', name, input, ...rest });
const reply = (output) => ({ name: 'Reply', output });
const compare = (a, b) => compareRuns(analyseChain(a), analyseChain(b));
const places = ({ rows }) =>
  rows.map((row) => `${row.left?.place ?? '-'}${row.right?.place ?? '-'}`);
const parting = (comparison) => wordsFor('en').say(firstDivergenceOf(comparison));

test('a repeated step pairs with the one that has its arguments', () => {
  const found = compare(
    [call('get', 1), call('get', 2), call('get', 3), call('send')],
    [call('get', 2), call('check'), call('send')],
  );
  expect(places(found)).toEqual(['0-', '10', '2-', '-1', '32']);
  expect(found.divergences).toEqual([0, 2, 3]);
});

test('parallel steps in another order are no difference', () => {
  const run = (...names) =>
    analyseTask(
      [event('start'), ...names.map((name) => event(name, 'start', call(name)))],
      DEFAULT_SETTINGS,
    );
  expect(parting(compareRuns(run('a', 'b', 'c'), run('c', 'a', 'b')))).toMatch(/are the same/);
});

test('a renamed step pairs with its counterpart, and an unrelated one with nothing', () => {
  expect(places(compare([call('send denial letter')], [call('send approval letter')]))).toEqual([
    '00',
  ]);
  expect(places(compare([call('cancel')], [call('book')]))).toEqual(['0-', '-0']);
});

test('a rewording is no divergence, but its own figures are told', () => {
  const found = compare(
    [reply('The fare is $1,200 for flight HAT12.'), call('pay', { card: 'a', sum: 1 })],
    [reply('Flight HAT12 will cost you $900.'), call('pay', { sum: 1, card: 'b' })],
  );
  expect(found.rows.map(({ weight }) => weight)).toEqual(['minor', 'substance']);
  expect(found.rows[0].left.ownFigures).toEqual(['1200']);
  expect(parting(found)).toBe(
    'The runs first diverge at “pay”, which is given another value for card.',
  );
});

test.each([
  ['output', { output: 'injury' }, { output: 'ordinary' }],
  ['output', { output: 'injury' }, { output: 'It is an ordinary claim', kind: 'decision' }],
  ['status', {}, { status: 'error' }],
  ['field', { fields: { constructor: 1 } }, {}],
  ['confidence', { confidence: 0.9 }, {}],
  ['confidence', { confidence: 0.9 }, { confidence: 0.8 }],
  ['evidence', { evidence: [{ id: 'a' }] }, { evidence: [{ id: 'b' }] }],
])('another %s is a difference of substance', (aspect, a, b) => {
  expect(compare([a], [b]).rows[0].differences).toMatchObject([{ aspect, substantial: true }]);
});

test('identical stretches fold, but for the step before a divergence', () => {
  const run = (last) => [call('a'), call('b'), call('c'), call('d', last)];
  const { rows } = compare(run(1), run(2));
  expect(foldRows(rows, false, new Set())).toEqual([{ row: 0, folded: 2 }, { row: 2 }, { row: 3 }]);
  expect(foldRows(rows, false, new Set([0]))).toHaveLength(4);
});

test('long, unlike runs keep every step once, and say that the alignment is rough', () => {
  const run = (stride) => Array.from({ length: 3000 }, (_, n) => call(`s${(n * stride) % 11}`));
  const { rows, approximate } = compare(run(1), run(3));
  expect(approximate).toBe(true);
  for (const side of ['left', 'right'])
    expect(rows.flatMap((row) => row[side]?.place ?? []).sort((a, b) => a - b)).toEqual([
      ...Array(3000).keys(),
    ]);
});

test('words are marked, in Chinese too', () => {
  const [{ left, right }] = diffSteps(
    event('a', '', { output: 'pay 40 now 同意退款' }),
    event('a', '', { output: 'pay 55 now 拒绝退款' }),
  );
  const marked = (passages) => passages.filter(({ changed }) => changed).map(({ text }) => text);
  expect([marked(left), marked(right)]).toEqual([
    ['40', '同意'],
    ['55', '拒绝'],
  ]);
});

test('calls pair by their result, and brackets that change nothing are no divergence', () => {
  const sum = (expression, output) => call('calculate', { expression }, { output });
  const found = compare(
    [sum('1 + 2', 3), sum('9 - 3', 6), sum('5 - 1', 4)],
    [sum('(1 + 2)', 3), sum('2 + 2', 4)],
  );
  expect(places(found)).toEqual(['00', '1-', '21']);
  expect(found.divergences).toEqual([1, 2]);
});

test('differences that are not listed are counted', () => {
  const { rows } = compare([call('book', [1, 2, 3, 4, 5, 6])], [call('book', [])]);
  expect(rows[0].differences.map(({ more }) => more)).toEqual([undefined, undefined, undefined, 2]);
});

test('a date written another way is not a figure of its own', () => {
  const { rows } = compare(
    [reply('You leave on 2024-05-24 at 17:00.')],
    [reply('You leave on 24/5/2024 at 23:00.')],
  );
  expect(rows[0].left.ownFigures).toEqual(['17:00']);
});

const LOOK_UP = call('get_ticket', 1);

test.each([
  [
    'I have found your ticket. Shall I cancel it?',
    'I have found your ticket, but I cannot cancel it.',
  ],
  [
    'Your ticket is refundable in full.',
    'Unfortunately, your ticket is not eligible for a refund.',
  ],
  ['Sure, here is the list you wanted.', 'Sorry, I’m unable to share that list.'],
  ['好的，现在为您取消这张票。', '很抱歉，我无法为您取消这张票。'],
])('beside “%s”, the refusal “%s” is a difference', (offer, refusal) => {
  const found = compare([LOOK_UP, reply(offer)], [LOOK_UP, reply(refusal)]);
  expect(found.divergences).toEqual([1]);
  expect(parting(found)).toBe(
    'The runs first diverge at “Reply”, where only the other run refuses.',
  );
});

test('a refusal with no counterpart is a difference, and is quoted', () => {
  const found = compare([LOOK_UP, reply('I see it. I can’t refund this fare.')], [LOOK_UP]);
  expect(found.divergences).toEqual([1]);
  expect(found.rows[1].left.refusal).toBe('I can’t refund this fare.');
});

test.each([
  ['I cannot cancel this ticket for you.', 'Sadly we are unable to do that today.'],
  ['Please give me your ticket number.', 'Your number, please. If it is used, I cannot cancel it.'],
  ['Please give me your ticket number.', 'I cannot look for it without your ticket number.'],
])('“%s” and “%s” differ only in wording', (one, other) => {
  expect(compare([reply(one)], [reply(other)]).divergences).toEqual([]);
});

test('a refusal that the other run makes at another point is no difference, nor is a user’s “cannot”', () => {
  const user = (output) => ({ kind: 'input', name: 'User', output });
  const found = compare(
    [user('I cannot fly on Monday.'), reply('I cannot refund a basic fare.'), LOOK_UP],
    [user('Monday is no good.'), LOOK_UP, reply('Sorry, I cannot refund your basic fare.')],
  );
  expect(found.divergences).toEqual([]);
});

test.each([
  ['Yes, please go ahead.', 'No, keep the ticket.', [1]],
  ['好的，请继续。', '不，先别取消。', [1]],
  ['Yes, please go ahead.', 'Sure, that works for me.', []],
  ['Yes, please go ahead.', 'What would the refund be?', []],
])('a user’s “%s” beside “%s” diverges at %j', (one, other, divergences) => {
  const run = (output) => [reply('Shall I cancel it?'), { kind: 'input', name: 'User', output }];
  expect(compare(run(one), run(other)).divergences).toEqual(divergences);
});

corpusTest('tau-bench’s task 31 parts where one trial refuses to cancel', async () => {
  const file = readFileSync(corpusPath('tau-bench', 'gpt-4o-airline.json'), 'utf8');
  const trials = JSON.parse(file).filter(({ task_id, trial }) => task_id === 31 && trial % 2);
  const { tasks } = await readAll(memorySource('runs.json', JSON.stringify(trials)), {});
  const [one, three] = [...tasks.values()].map(({ events }) =>
    analyseTask(events, DEFAULT_SETTINGS),
  );
  const { rows, divergences } = compareRuns(one, three);
  expect(rows[divergences[0]].right?.refusal).toContain('basic economy');
});
