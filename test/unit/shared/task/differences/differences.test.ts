import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { againstExpected } from '../../../../../shared/task/differences/against-expected.ts';
import { PassingRuns } from '../../../../../shared/task/differences/against-passing.ts';
import { callsOf } from '../../../../../shared/task/differences/calls.ts';
import {
  differenceInBrief,
  differencePhrase,
} from '../../../../../shared/task/differences/sentences.ts';
import { settingsSchema } from '../../../../../shared/model/settings/settings.ts';
import { phraseMessage } from '../../../../../shared/analysis/phrase.ts';
import { viewArguments } from '../../../../../shared/task/transcript/arguments.ts';
import { compareRows } from '../../../../../shared/task/transcript/expected-column.ts';
import { wordsFor } from '../../../../../shared/i18n/words.ts';

/** Each call is `[name, input, status?]`. */
function run(calls, expected?, settings = {}) {
  const events = calls.map(([name, input, status = 'ok'], index) => ({
    id: `c${index}`,
    kind: 'tool',
    name,
    input,
    status,
  }));
  const expected_actions = expected?.map((one) =>
    Array.isArray(one) ? { name: one[0], arguments: one[1] } : one,
  );
  events.push({
    id: 'end',
    kind: 'outcome',
    status: 'ok',
    extra: expected && { expected_actions },
  });
  const task = analyseTask(events, settingsSchema.parse(settings));
  return callsOf(task.steps, task.settings);
}

const told = (differences) =>
  differences.map(({ kind, tool, arguments: all }) =>
    [kind, tool, ...all.map(({ path, got, want }) => `${path}:${got}>${want}`)].join(' '),
  );
const expected = (calls, actions, settings?) =>
  told(againstExpected(run(calls, actions, settings)));
const passing = (calls, ...references) =>
  told(new PassingRuns(references.map((its) => run(its))).differencesOf(run(calls)));

describe('against the expected actions', () => {
  test.each([
    [
      'letter case, width and a number’s spelling',
      { id: 'ａb12', n: '5.50' },
      { id: 'AB12', n: 5.5 },
    ],
    [
      'the order of a list',
      { legs: [{ no: 'A1' }, { no: 'B2' }] },
      { legs: [{ no: 'B2' }, { no: 'A1' }] },
    ],
    ['further arguments', { id: 1, note: 'x' }, { id: 1 }],
    [
      'nulls and prose',
      { id: 1, why: 'it came in pieces' },
      { id: 1, why: 'the shade has a crack', card: null },
    ],
    ['Chinese prose', { why: '灯罩送到的时候已经碎了' }, { why: '客户说收到的台灯有裂缝' }],
    ['JSON held in text', '{"id": 7}', { id: 7 }],
    ['arguments that were not recorded', undefined, { id: 7 }],
  ])('no difference is made by %s', (_, got, want) => {
    expect(expected([['refund', got]], [['refund', want]])).toEqual([]);
  });

  test.each([
    [
      { legs: [{ no: 'A1' }, { no: 'C3' }] },
      { legs: [{ no: 'A1' }, { no: 'B2' }] },
      'legs.no:C3>B2',
    ],
    [{ ids: ['A', 'A'] }, { ids: ['A'] }, 'ids:A>'],
    [{}, { id: 7 }, 'id:>7'],
    [{ zip: '007' }, { zip: '7' }, 'zip:007>7'],
    [
      { id: '9007199254740993' },
      { id: '9007199254740992' },
      'id:9007199254740993>9007199254740992',
    ],
    [{ to: '1 Long Lane, Flat 2' }, { to: '1 Long Lane' }, 'to:1 Long Lane, Flat 2>1 Long Lane'],
  ])('%j for %j shows only the values that differ', (got, want, shown) => {
    expect(expected([['refund', got]], [['refund', want]])).toEqual([`changed refund ${shown}`]);
  });

  test('reads, hand-offs, scratchpads, failed calls and the user’s own actions are left out', () => {
    const made = [
      ['get_order', { id: 1 }],
      ['transfer_to_human', {}],
      ['refund', { id: 1 }, 'error'],
    ];
    const actions = [
      ['find_user', {}],
      ['escalate', {}],
      ['think', {}],
      { name: 'reboot', requestor: 'user' },
    ];
    expect(expected(made, actions)).toEqual([]);
  });

  test('a tool of unknown effect is compared, until it is labelled as a read', () => {
    expect(expected([['weather', {}]], [['tides', {}]])).toEqual([
      'extra weather',
      'missing tides',
    ]);
    const steps = { weather: { effect: 'read' }, tides: { effect: 'read' } };
    expect(expected([['weather', {}]], [['tides', {}]], { steps })).toEqual([]);
  });

  test('an action answers for one call, and a changed call is set beside the nearest', () => {
    const [one, two] = [
      ['pay', { to: 'A', sum: 1 }],
      ['pay', { to: 'B', sum: 2 }],
    ];
    expect(expected([one, one], [one])).toEqual(['extra pay to:A> sum:1>']);
    expect(expected([['pay', { to: 'B', sum: 9 }]], [one, two])).toEqual([
      'changed pay sum:9>2',
      'missing pay to:>A sum:>1',
    ]);
    expect(expected([one, two], [['pay', {}], one])).toEqual([]);
  });

  test('only the arguments that an action names as counting are compared', () => {
    const action = { name: 'pay', arguments: { to: 'A', sum: 1 }, compare_args: ['to'] };
    expect(expected([['pay', { to: 'A', sum: 9 }]], [action])).toEqual([]);
  });

  test('an empty list expects nothing, and an absent or unreadable one says nothing', () => {
    expect(expected([['pay', {}]], [])).toEqual(['extra pay']);
    expect(run([['pay', {}]]).expected).toBeNull();
    expect(run([['pay', {}]], [{ what: 'pay' }]).expected).toBeNull();
  });

  test('a missing call counts the tool’s failures since it last worked', () => {
    const calls = [
      ['pay', { n: 1 }, 'error'],
      ['pay', { n: 1 }],
      ['pay', { n: 2 }, 'error'],
      ['pay', { n: 2 }, 'timeout'],
    ];
    expect(
      againstExpected(
        run(calls, [
          ['pay', { n: 1 }],
          ['pay', { n: 2 }],
        ]),
      ),
    ).toMatchObject([{ kind: 'missing', step: null, failures: { count: 2, step: 3 } }]);
  });
});

describe('against the runs that ended well', () => {
  const pay = (input) => ['pay', input];

  test('a call differs only if it differs from every reference', () => {
    const references = [[pay({ to: ['A', 'B'] })], [pay({ to: ['A', 'C'] })]];
    expect(passing([pay({ to: ['C', 'A'] })], ...references)).toEqual([]);
    expect(passing([pay({ to: ['C', 'D'] })], ...references)).toEqual(['changed pay to:D>A']);
  });

  test('a path that the references disagree on, or that one side lacks, is ignored', () => {
    const references = [[pay({ to: 'A', key: 'k1' })], [pay({ to: 'A', key: 'k2' })]];
    expect(passing([pay({ to: 'A', key: 'k3', memo: 'x' })], ...references)).toEqual([]);
    expect(passing([pay({ to: 'B', key: 'k3' })], ...references)).toEqual(['changed pay to:B>A']);
  });

  test('a call is missing only if every reference made more', () => {
    const [a, b] = [pay({ to: 'A' }), pay({ to: 'B' })];
    expect(passing([], [a], [])).toEqual([]);
    expect(passing([a], [a, b], [b, a, b])).toEqual(['missing pay to:>B']);
    expect(passing([['void', {}]], [], [])).toEqual(['extra void']);
    expect(passing([a])).toEqual([]);
  });

  test('the calls that differ are those of a plain reading of the rule', async () => {
    const value = fc.constantFrom('x', 'y', 'z');
    const calls = fc.array(
      fc.tuple(
        fc.constantFrom('pay', 'ship'),
        fc.record({ a: value, b: value }, { requiredKeys: [] }),
      ),
      { maxLength: 4 },
    );
    const kinds = new Set();
    await fc.assert(
      fc.property(calls, fc.array(calls, { minLength: 1, maxLength: 3 }), (made, references) => {
        const of = (tool, list) => list.filter(([name]) => name === tool).map(([, input]) => input);
        function ignored(tool, path) {
          const sets = references
            .map((list) => of(tool, list).flatMap((input) => input[path] ?? []))
            .filter((set) => set.length);
          return sets.some((one) =>
            sets.some((other) => !one.some((each) => other.includes(each))),
          );
        }
        const differing = made.flatMap(([tool, input], step) =>
          of(tool, references.flat()).every((other) =>
            ['a', 'b'].some(
              (path) =>
                input[path] && other[path] && input[path] !== other[path] && !ignored(tool, path),
            ),
          )
            ? step
            : [],
        );
        const short = (tool) =>
          Math.max(
            0,
            Math.min(...references.map((list) => of(tool, list).length)) - of(tool, made).length,
          );

        const found = new PassingRuns(references.map((list) => run(list))).differencesOf(run(made));
        found.forEach(({ kind }) => kinds.add(kind));
        expect(found.flatMap(({ step }) => step ?? [])).toEqual(differing);
        expect(found.filter(({ step }) => step === null)).toHaveLength(
          short('pay') + short('ship'),
        );
        for (const one of found) if (one.kind === 'changed') expect(one.arguments).not.toEqual([]);
      }),
      { seed: 12, numRuns: 500 },
    );
    expect(kinds.size).toBe(3);
  });
});

test.each([
  [
    [['pay', { order: 'ORD-1001' }]],
    [['pay', { order: 'ORD-2002' }]],
    '“pay” sent order ORD-1001 where ORD-2002 was expected.',
    'ORD-1001 sent, ORD-2002 expected',
  ],
  [
    [['pay', { bags: 2 }]],
    [['pay', { bags: 0 }]],
    '“pay” sent bags 2 where 0 was expected.',
    'bags 2, not 0',
  ],
  [
    [['pay', { ids: ['a', 'b'] }]],
    [['pay', { ids: ['a'] }]],
    '“pay” also sent ids b, which was not expected.',
    'ids differs',
  ],
  [
    [['pay', {}]],
    [['pay', { ids: ['a', 'b'] }]],
    '“pay” left out ids a, b, which were expected.',
    'ids differs',
  ],
  [
    [['pay', { n: 1, order: 'ORD-1001' }]],
    [],
    'The call of “pay” with ORD-1001 was not expected.',
    'Extra: pay',
  ],
  [[], [['pay', {}]], 'A call of pay was expected, but not made.', 'Missing: pay'],
  [[['pay', {}, 'error']], [['pay', {}]], '“pay” was expected, but failed.', 'pay failed'],
])(
  'a difference is told in a sentence and in brief: %j for %j',
  (calls, actions, sentence, brief) => {
    const [difference] = againstExpected(run(calls, actions));
    const said = phraseMessage(differencePhrase(difference), () => 'pay');
    expect([said, differenceInBrief(difference)].map(wordsFor('en').say)).toEqual([
      sentence,
      brief,
    ]);
    expect(wordsFor('zh').say(said)).toMatch(/pay.*。$/);
  },
);

test('the expected column marks the row that differs, not another with the same date', () => {
  const sent = {
    legs: [
      { no: 'A1', day: 'Mon' },
      { no: 'C3', day: 'Mon' },
    ],
    memo: 'x',
  };
  const wanted = {
    legs: [
      { no: 'A1', day: 'Mon' },
      { no: 'B2', day: 'Tue' },
    ],
    card: 'K9',
  };
  const [difference] = againstExpected(run([['book', sent]], [['book', wanted]]));
  const rows = compareRows(viewArguments(sent, [], 0).rows, difference);
  expect(
    rows.map(({ row, differing, want, compared }) => [row.name, differing, want, compared]),
  ).toEqual([
    ['legs 1', [], [], true],
    ['legs 2', [0, 1], ['B2', 'Tue'], true],
    ['memo', [], [], false],
    ['card', [], ['K9'], true],
  ]);
});
