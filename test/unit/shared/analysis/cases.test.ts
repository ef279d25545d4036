import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { analyseTask, lowConfidenceIds, taintedIds } from '../../../../shared/analysis/analyse.ts';
import { LAUNDERING_RULES } from '../../../../shared/analysis/laundering/laundering-finding.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';

const casePath = (name) => join(import.meta.dirname, '../../../cases', name);

async function analyseFile(path) {
  const { tasks, rejections } = await readAll(memorySource(basename(path), readFileSync(path)));
  expect(rejections).toEqual([]);
  return new Map([...tasks].map(([id, { events }]) => [id, analyseTask(events, DEFAULT_SETTINGS)]));
}

function launderingIn({ findings, steps }) {
  return findings
    .filter(({ rule }) => LAUNDERING_RULES.includes(rule))
    .map(({ rule, step, source, from, to, reason }) => ({
      rule,
      event_id: steps[step].id,
      source_event_id: steps[source].id,
      from,
      to,
      reason,
    }));
}

describe('the worked cases', async () => {
  const expected = JSON.parse(readFileSync(casePath('expected.json'), 'utf8'));
  const tasks = new Map([
    ...(await analyseFile(casePath('laundering.jsonl'))),
    ...(await analyseFile(casePath('injury-claim.jsonl'))),
  ]);

  it('each have an expected result', () => {
    expect([...tasks.keys()].sort()).toEqual(Object.keys(expected).sort());
  });

  it.each(Object.keys(expected))('%s', (id) => {
    const task = tasks.get(id);
    expect({
      why: expected[id].why,
      verdict: task.verdict,
      findings: launderingIn(task),
      tainted: taintedIds(task),
      low_confidence: lowConfidenceIds(task),
    }).toEqual(expected[id]);
  });
});

describe('other carriers of confidence', () => {
  it.each([
    ['envelopes.json', [['laundered', 'inflated m2 m1 none']]],
    ['predictions.jsonl', [['laundered', 'stripped route classify none'], ['not-assessable']]],
    ['metadata.jsonl', [['laundered', 'inflated 答复 草稿 recycled']]],
    ['reviews.jsonl', [['none-found']]],
  ])('%s', async (file, expected) => {
    const tasks = await analyseFile(casePath(`carriers/${file}`));
    const results = [...tasks.values()].map((task) => [
      task.verdict,
      ...launderingIn(task).map(
        (each) => `${each.rule} ${each.event_id} ${each.source_event_id} ${each.reason}`,
      ),
    ]);
    expect(results).toEqual(expected);
  });
});

corpusTest('real forecasts give the figures in docs/reference/rule-accuracy.md', async () => {
  const tasks = [...(await analyseFile(corpusPath('forecasts.jsonl')))];
  const laundered = tasks.filter(([, task]) => task.verdict === 'laundered');
  const rules = laundered.flatMap(([, task]) => launderingIn(task).map(({ rule }) => rule));
  expect([tasks.length, laundered.length]).toEqual([1212, 208]);
  expect(rules).toEqual(Array(260).fill('inflated'));
  expect(laundered.filter(([id]) => id.endsWith('_info'))).toEqual([]);

  const revisions = { flagged: { wrong: 0, all: 0 }, unflagged: { wrong: 0, all: 0 } };
  for (const [, { steps, judgements }] of tasks) {
    steps.forEach(({ name, event }, index) => {
      if (name !== 'Revised forecast' || event.correct === undefined) return;
      const count = judgements[index].finding ? revisions.flagged : revisions.unflagged;
      count.all++;
      if (!event.correct) count.wrong++;
    });
  }
  expect(revisions).toEqual({
    flagged: { wrong: 91, all: 260 },
    unflagged: { wrong: 742, all: 3356 },
  });
});
