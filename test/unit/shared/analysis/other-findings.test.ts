import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { analyseTask, taintedIds } from '../../../../shared/analysis/analyse.ts';
import { findingMessage } from '../../../../shared/analysis/finding-message.ts';
import { isLaundering } from '../../../../shared/analysis/finding.ts';
import { fieldHistories } from '../../../../shared/task/view/field-history.ts';
import { settingsSchema } from '../../../../shared/model/settings/settings.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { naiveOtherFindings } from './naive-other.ts';

async function eventsOf(name) {
  const { tasks } = await readAll(
    memorySource(name, readFileSync(`assets/samples/${name}.jsonl`)),
    {},
  );
  return [...tasks.values()][0].events;
}

const analyse = (events, settings = {}, conclusions?) =>
  analyseTask(events, settingsSchema.parse(settings), [], conclusions);
const listed = ({ findings, steps }) =>
  findings.map(({ rule, step, field, resource }) =>
    [rule, steps[step].id, field ?? resource].join(' ').trim(),
  );
const injury = await eventsOf('injury-claim');
const FIELD_FINDINGS = [
  'field-changed classify claim_type',
  'field-dropped summarise disability_claim',
];

describe('the injury claim', () => {
  test('has a changed and a dropped field, in words', () => {
    const task = analyse(injury);
    expect(listed(task)).toEqual([FIELD_FINDINGS[0], 'inflated summarise', FIELD_FINDINGS[1]]);
    expect(wordsFor('en').say(findingMessage(task.findings[0], task.steps))).toBe(
      '“Identify claim type” changed claim_type from “injury” to “ordinary”.',
    );
  });

  test('has them with no confidence, caveat or subject in the log, and is still not assessable', () => {
    const task = analyse(
      injury.map((event) => ({
        ...event,
        confidence: undefined,
        alternatives: undefined,
        caveats: undefined,
        about: undefined,
      })),
    );
    expect(listed(task)).toEqual(FIELD_FINDINGS);
    expect(task.verdict).toBe('not-assessable');
  });

  test('skips a gate once the classifier is labelled orange', () => {
    expect(
      listed(analyse(injury, { steps: { 'Identify claim type': { risk_tier: 'orange' } } })),
    ).toContain('gate-skipped letter');
  });

  test('loses a field’s finding when the field is not watched', () => {
    expect(listed(analyse(injury, { unwatch: ['claim_type'] }))).toEqual([
      'inflated summarise',
      FIELD_FINDINGS[1],
    ]);
  });

  test('has a history for each field', () => {
    expect(
      fieldHistories(analyse(injury)).map(({ name, steps, values }) => [name, steps, values]),
    ).toEqual([
      ['claim_type', [0, 3, 10], ['injury', 'ordinary', 'injury']],
      ['disability_claim', [0, 4, 10], ['true', null, 'true']],
      ['amount', [0], ['86000']],
    ]);
  });

  test('a dismissed finding leaves the counts with its taint, and brings out no other', () => {
    const task = analyse(
      injury,
      {},
      {
        rulings: [
          {
            eventId: 'summarise',
            rule: 'inflated',
            field: '',
            verdict: 'dismissed',
            reason: 'Sound',
          },
        ],
      },
    );
    expect(listed(task)).toEqual(FIELD_FINDINGS);
    expect([task.verdict, taintedIds(task)]).toEqual(['none-found', []]);
    expect(task.dismissed).toMatchObject([{ rule: 'inflated', ruling: { reason: 'Sound' } }]);
  });
});

test.each([
  ['injury-claim-twin', true, []],
  ['misrouted-ticket', false, ['stripped route']],
  [
    'refund-zh',
    false,
    ['field-changed 判责 退款原因', 'inflated 方案', 'rubber-stamp 审核', 'gate-skipped 通知'],
  ],
])('the sample %s', async (name, correct, findings) => {
  const task = analyse(await eventsOf(name));
  expect([task.correct, listed(task)]).toEqual([correct, findings]);
});

test('the other findings equal a naive reading of their rules on random graphs', async () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const step = fc.record({
    back: fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 3 }),
    kind: fc.constantFrom('input', 'tool', 'tool', 'reasoning', 'decision', 'review', 'action'),
    status: fc.constantFrom('ok', 'ok', 'ok', 'timeout'),
    name: fc.constantFrom('a', 'b'),
    input: maybe(fc.constantFrom('x', 'y')),
    fields: maybe(
      fc.dictionary(fc.constantFrom('p', 'q', 'r', 's'), fc.constantFrom(1, 2, null), {
        minKeys: 1,
      }),
    ),
    riskTier: fc.constantFrom(undefined, undefined, undefined, 'green', 'orange', 'red'),
    review: fc.record({
      action: fc.constantFrom('approve', 'reject', 'change_decision'),
      seconds: maybe(fc.constantFrom(1, 3)),
    }),
    writes: maybe(fc.constantFrom(['m'], ['m', 'n'])),
    asserts: fc.constantFrom(undefined, undefined, undefined, undefined, ['m']),
  });
  const fired = new Set();
  await fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 70, size: 'max' }), (steps) => {
      const events = steps.map(({ back, ...event }, n) => ({
        ...event,
        id: `${n}`,
        parentIds: [
          ...new Set(
            [...back, 1]
              .filter((by) => by <= n)
              .slice(0, 2)
              .map((by) => `${n - by}`),
          ),
        ],
      }));
      const task = analyse(events);
      task.findings.forEach((finding) => fired.add(finding.variant ?? finding.rule));
      expect(
        listed({
          ...task,
          findings: task.findings.filter((finding) => !isLaundering(finding)),
        }).sort(),
      ).toEqual(naiveOtherFindings(events).sort());
    }),
    { seed: 4, numRuns: 600 },
  );
  expect(fired.size).toBe(9);
});
