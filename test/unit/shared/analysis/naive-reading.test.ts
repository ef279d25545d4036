import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyseTask, lowConfidenceIds, taintedIds } from '../../../../shared/analysis/analyse.ts';
import { VERDICTS } from '../../../../shared/analysis/finding.ts';
import { LAUNDERING_RULES } from '../../../../shared/analysis/laundering/laundering-finding.ts';
import { readNaively } from './naive.ts';
import { randomEvents, randomSettings } from './random-tasks.ts';

// For a longer hunt: INQUEST_SEED=7 INQUEST_EFFORT=20 npx vitest run naive-reading --testTimeout 0
const SEED = Number(process.env.INQUEST_SEED ?? 1);
const EFFORT = Number(process.env.INQUEST_EFFORT ?? 1);

const RULES_AND_EXCEPTIONS = [
  ...LAUNDERING_RULES,
  'off-topic',
  'failed',
  'unverified',
  'nudged',
  'recycled',
  'none',
  'peer left out',
  'candidate left out',
  'belief from alternatives',
  'commit on an unrelated doubt',
  'inflated again',
  'rise already flagged',
  'tainted',
  'taint answered',
  'modest enough to escape taint',
  'nudge of filler',
  'nudge that repeats',
  'question in return',
  'input with a new word',
  'answer to a question',
  'answer to a request to confirm',
  'answer to an unrecorded step',
  'receipt left out',
  'write stripped',
  'write caveat-dropped',
  'write flagged with an empty receipt',
  'failed write commits nothing',
  'stated, yet not assessable',
];

function analysed(events, settings) {
  const task = analyseTask(events, settings);
  const [tainted, low] = [new Set(taintedIds(task)), new Set(lowConfidenceIds(task))];
  const idOf = (index) => task.steps[index]?.id;
  const findings = new Map(
    task.findings
      .filter(({ rule }) => LAUNDERING_RULES.includes(rule))
      .map(({ step, rule, source, from, to, reason }) => [
        step,
        { rule, source: idOf(source), from, to, reason },
      ]),
  );
  return {
    verdict: task.verdict,
    steps: task.steps.map(({ id }, index) => ({
      id,
      finding: findings.get(index),
      source: idOf(task.judgements[index].source),
      ceiling: task.judgements[index].ceiling ?? undefined,
      supported: task.judgements[index].supported ?? undefined,
      tainted: tainted.has(id),
      assessable: task.judgements[index].assessable,
      nudge: task.judgements[index].isNudge,
      low: low.has(id),
    })),
  };
}

/** Returns the rules and exceptions that fired. */
async function compare(tasks, runs) {
  const fired = new Set();
  await fc.assert(
    fc.property(tasks, randomSettings, (events, settings) => {
      const expected = readNaively(events, settings, (what) => fired.add(what));
      expect(analysed(events, settings)).toEqual(expected);
    }),
    { seed: SEED, numRuns: runs * EFFORT },
  );
  return fired;
}

describe('the analysis equals a naive reading of the rules', () => {
  it('on small tasks', async () => {
    const fired = await compare(
      fc.oneof(
        randomEvents(2, 12),
        randomEvents(2, 8, { calm: 1 }),
        randomEvents(2, 10, { calm: 1, chatty: true }),
      ),
      4500,
    );
    expect([...RULES_AND_EXCEPTIONS, ...VERDICTS].filter((what) => !fired.has(what))).toEqual([]);
  });

  // Sets change shape past 32 and 256 members, and large ones remember their answers.
  it.each([
    ['with long quiet stretches', randomEvents(40, 250, { calm: 30 }), 40],
    [
      'where much is learnt on other subjects',
      randomEvents(40, 250, { calm: 6, topical: true }),
      40,
    ],
    ['with many messages and writes', randomEvents(40, 250, { calm: 6, chatty: true }), 20],
    ['of hundreds of quiet steps', randomEvents(300, 600, { calm: 200 }), 5],
    ['of hundreds of steps and items', randomEvents(300, 600, { calm: 80, topical: true }), 5],
  ])('on tasks %s', async (_, tasks, runs) => {
    expect([...(await compare(tasks, runs))]).toEqual(
      expect.arrayContaining(['inflated', 'tainted', 'peer left out']),
    );
  });
});
