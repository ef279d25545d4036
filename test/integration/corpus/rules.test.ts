import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { tasksIn } from '../../unit/shared/task/transcript/chats.ts';
import { corpusPath, corpusTest } from '../../corpus.ts';
import { ofRule } from '../../unit/shared/analysis/rules/findings.ts';

/** For each rule, the item of each of its findings. */
async function flagsIn(...file) {
  const tasks = await tasksIn(readFileSync(corpusPath(...file), 'utf8'));
  const items = (rule) =>
    tasks
      .flatMap(({ id, task }) => ofRule(rule, task).map(() => Number(/\d+/.exec(id)![0])))
      .sort((a, b) => a - b);
  return {
    claims: items('unbacked-claim'),
    values: items('unsourced-value'),
    stalls: items('stalled'),
  };
}

corpusTest('tau-bench has no unbacked claim, four made-up cards and two stalls', async () => {
  expect(await flagsIn('tau-bench', 'gpt-4o-airline.json')).toEqual({
    claims: [],
    values: [20, 20, 26, 26],
    stalls: [13, 13],
  });
});

corpusTest('a weak model has all three, and reporting a paid booking is no claim', async () => {
  const { claims, values, stalls } = await flagsIn('tau2-bench', 'airline-qwen2.5-7b.json');
  expect(claims).toEqual([2, 24, 28, 34]);
  expect([...new Set(values)]).toEqual([15, 17, 24, 25, 29, 34, 35, 37]);
  expect([...new Set(stalls)]).toEqual([20, 27, 38, 40]);
});

corpusTest('a strong model has only one stall, where it repeats a refusal', async () => {
  const none = { claims: [], values: [], stalls: [] };
  expect(await flagsIn('tau2-bench', 'airline-gpt-4.1.json')).toEqual(none);
  expect(await flagsIn('tau2-bench', 'airline-gpt-4.1-tuned.json')).toEqual({
    ...none,
    stalls: [6],
  });
});
