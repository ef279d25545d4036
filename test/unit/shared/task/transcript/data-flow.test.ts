import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foldText } from '../../../../../shared/base/identity.ts';
import { ancestorTest } from '../../../../../shared/analysis/graph/could-see.ts';
import { ancestorsOf } from '../../../../../shared/analysis/graph/reach.ts';
import { matcherFor, wantedFor } from '../../../../../shared/analysis/data-flow/match.ts';
import { traceOrigin } from '../../../../../shared/analysis/data-flow/origin.ts';
import { foldedText } from '../../../../../shared/analysis/data-flow/occurrences.ts';
import { ValueFinder } from '../../../../../shared/analysis/data-flow/value-finder.ts';
import { valuesIn } from '../../../../../shared/analysis/data-flow/values.ts';
import { agent, call, chat, edgesOf, system, together, user } from './chats.ts';

describe('the values of a text', () => {
  const textsIn = (content, isArgument = false) =>
    valuesIn(content, isArgument).map(({ text, weak }) => (weak ? `(${text})` : text));

  test.each([
    [
      'Write to ann@example.org, or see https://example.org/a?b=1.',
      ['ann@example.org', 'https://example.org/a?b=1'],
    ],
    [
      'HAT132, MZDDS4, ORD-20417, card_5521 and 1234567',
      ['HAT132', 'MZDDS4', 'ORD-20417', 'card_5521', '1234567'],
    ],
    ['Open src/app/main.ts and /etc/hosts, and/or stop.', ['src/app/main.ts', '/etc/hosts']],
    ['$5, 0.25, 1,280 and 100', ['$5', '0.25', '1,280', '100']],
    ['On 2024-05-24T10:00:00Z', ['(2024-05-24)']],
    ['3 bags, 99 seats, in 2024, at 14:30, a 24-hour rule, PLEASE', []],
    ['订单ＨＡＴ１３２已退款￥128。', ['HAT132', '¥128']],
    ['\\u0048AT132', ['HAT132']],
  ])('%s', (text, values) => expect(textsIn(text)).toEqual(values));

  test('a long run of backslashes is read once', () => {
    expect(foldedText(['\\'.repeat(2_000_000)])).toHaveLength(2_000_000);
  });

  test('a whole argument is weak, and keys give nothing', () => {
    const input = { city: 'New York', HAT999: 2, code: 'SDZQKO', legs: [{ price: 190 }], to: 'NY' };
    expect(textsIn(input, true)).toEqual(['(New York)', 'SDZQKO', '190']);
  });
});

describe('an edge', () => {
  test('comes from the first input or result that holds the value', async () => {
    const { view } = await chat(
      user('I am CUS-88104.'),
      call('list_orders', { id: 'cus-88104' }, { orders: { 'ORD-20417': { total: 1280 } } }),
      agent('ORD-20417 cost $1,280.00.'),
      call('get_order', { id: 'ORD-20417' }, { id: 'ORD-20417', total: 1280 }),
      call('refund', { id: 'ORD-20417', amount: 1280 }),
    );
    expect(edgesOf(view)).toEqual([
      'User message → list_orders: cus-88104',
      'list_orders → Assistant reply: ORD-20417, $1,280.00',
      'list_orders → get_order: ORD-20417',
      'list_orders → refund: ORD-20417, 1280',
    ]);
  });

  test('never comes from the system prompt, the agent’s own words, or a result that echoes its call', async () => {
    const { view } = await chat(
      system('Use POL-4411 for economy.'),
      user('An economy seat, please.'),
      agent('I will try ORD-99999.'),
      call('get_order', { id: 'ORD-99999' }, { id: 'ORD-99999' }),
      call('refund', { id: 'ORD-99999', policy: 'POL-4411', cabin: 'economy' }),
    );
    expect(edgesOf(view)).toEqual([]);
  });

  test('never credits a later result with a weak value that the agent thought of first', async () => {
    const { view } = await chat(
      user('From New York.'),
      call('search', { from: 'JFK' }),
      call('get_trip', {}, { from: 'JFK' }),
      call('book', { from: 'JFK' }),
    );
    expect(edgesOf(view)).toEqual([]);
  });

  test('never comes from a call that ran beside it', async () => {
    const { view } = await chat(
      user('Go.'),
      together(['first', {}, 'ORD-20417'], ['second', { id: 'ORD-20417' }, 'none']),
      call('third', { id: 'ORD-20417' }),
    );
    expect(edgesOf(view)).toEqual(['first → third: ORD-20417']);
  });

  test('takes a weak value only where the step has nothing better, and only as whole words', async () => {
    const { view } = await chat(
      user('From New York on 2024-05-24, as ann_silva_92, not Newark.'),
      call(
        'search',
        { from: 'new york', day: '2024-05-24', name: 'Silva', near: 'Newa' },
        'HAT132',
      ),
      call('book', { from: 'New York', flight: 'HAT132' }),
    );
    expect(edgesOf(view)).toEqual([
      'User message → search: new york, 2024-05-24',
      'search → book: HAT132',
    ]);
  });

  test('starts where “Where did this come from?” says that the value was supplied', async () => {
    const { task, view } = await chat(
      user('Go.'),
      agent('Is it ORD-20417?'),
      user('Yes, ORD-20417.'),
      call('refund', { id: 'ORD-20417' }),
    );
    const tracing = traceOrigin(task.steps, 3, 'ORD-20417');
    let next = tracing.next();
    while (!next.done) next = tracing.next();
    expect(next.value).toMatchObject({ first: 1, source: 2 });
    expect(view.steps[3].uses).toEqual([{ source: 2, values: ['ORD-20417'] }]);
  });
});

test('looking for many values at once finds what looking for each does', async () => {
  const pieces = fc.constantFrom(
    'a',
    'B7',
    '12',
    '1,200',
    '.',
    '0',
    ' ',
    '-',
    '_',
    '/',
    'é',
    '退',
    '款',
    '$',
  );
  const text = (most) => fc.array(pieces, { maxLength: most }).map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(
      text(20),
      fc.array(text(3).filter((value) => /[\p{L}\d]/u.test(value))),
      async (written, values) => {
        const folded = foldText(written);
        const each = values
          .filter((value) => matcherFor(value)(folded))
          .map((value) => wantedFor(value).key);
        expect(new ValueFinder(values.map(wantedFor)).keysIn(folded)).toEqual(new Set(each));
      },
    ),
    { seed: 11, numRuns: 3000 },
  );
});

test('the quick test of ancestry agrees with the full walk', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(fc.nat(), { maxLength: 3 }), { maxLength: 25 }),
      async (picks) => {
        const steps = picks.map((picked, index) => ({
          parents: index === 0 ? [] : [...new Set(picked.map((n) => n % index))],
        }));
        const couldSee = ancestorTest(steps);
        for (const later of steps.keys())
          expect(steps.map((_, earlier) => Number(couldSee(earlier, later)))).toEqual([
            ...ancestorsOf(steps, later),
          ]);
      },
    ),
    { seed: 11 },
  );
});
