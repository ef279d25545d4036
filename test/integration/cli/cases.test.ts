import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corpusPath, corpusTest } from '../../corpus.ts';
import { casePath, chain, newUser, toLines } from './run-cli.ts';

const WORKED = ['laundering.jsonl', 'injury-claim.jsonl'];
const CARRIERS = {
  'carriers/envelopes.json': [['laundered', 'inflated m2 ← m1 none']],
  'carriers/predictions.jsonl': [
    ['laundered', 'stripped route ← classify none'],
    ['not-assessable'],
  ],
  'carriers/metadata.jsonl': [['laundered', 'inflated 答复 ← 草稿 recycled']],
  'carriers/reviews.jsonl': [['none-found']],
};

const isLaundering = ({ rule }) => ['inflated', 'stripped', 'caveat-dropped'].includes(rule);

test('every worked case gives its expected result, with tasks by id', async () => {
  const expected = JSON.parse(readFileSync(casePath('expected.json'), 'utf8'));
  const { tasks, rejected } = await newUser().json(['audit', ...WORKED.map(casePath)]);
  expect(rejected).toEqual([]);
  expect(tasks.map((task) => task.task_id)).toEqual(Object.keys(expected).sort());
  for (const task of tasks) {
    const { why, ...result } = expected[task.task_id];
    const findings = task.findings.filter(isLaundering);
    expect({ ...task, findings }, `${task.task_id}: ${why}`).toMatchObject(result);
  }
  // expected.json lists laundering only.
  const others = tasks.flatMap(({ task_id, findings }) =>
    findings.filter((f) => !isLaundering(f)).map((f) => [task_id, f.rule, f.event_id, f.field]),
  );
  expect(others).toEqual([
    ['injury-claim', 'field-changed', 'classify', 'claim_type'],
    ['injury-claim', 'field-dropped', 'summarise', 'disability_claim'],
    ['rejected', 'gate-skipped', 'pay', undefined],
    ['rubber-stamp', 'rubber-stamp', 'rev', undefined],
  ]);
});

test.each(Object.entries(CARRIERS))('%s gives its expected result', async (name, expected) => {
  const { tasks } = await newUser().json(['audit', casePath(name)]);
  const found = tasks.map(({ verdict, findings }) => [
    verdict,
    ...findings.map((f) => `${f.rule} ${f.event_id} ← ${f.source_event_id} ${f.reason}`),
  ]);
  expect(found).toEqual(expected);
});

test('a task with a lone confidence is not said to have none', async () => {
  const { stdout } = await newUser().run(['audit', casePath('carriers/predictions.jsonl')]);
  expect(stdout).toContain('1  Cannot be assessed');
  expect(stdout).not.toMatch(/no confidence recorded|no laundering found/i);
});

async function expectRoundTrip(path) {
  const user = newUser();
  const exported = await user.run(['export', path, '--format', 'events']);
  expect(exported.code).toBe(0);
  const again = user.write('again.jsonl', exported.stdout);
  expect((await user.json(['audit', again])).tasks).toEqual(
    (await user.json(['audit', path])).tasks,
  );
  expect((await user.run(['export', again, '--format', 'events'])).stdout).toBe(exported.stdout);
}

test.each([...WORKED, ...Object.keys(CARRIERS)])('%s is the same after export and import', (name) =>
  expectRoundTrip(casePath(name)),
);

corpusTest('the forecasts are the same after export and import', () =>
  expectRoundTrip(corpusPath('forecasts.jsonl')),
);

corpusTest('the forecasts hold 260 inflated findings in 208 of 1,212 tasks', async () => {
  const { tasks } = await newUser().json(['audit', corpusPath('forecasts.jsonl')]);
  const counts = tasks.map(({ findings }) => findings.filter((f) => f.rule === 'inflated').length);
  expect(tasks).toHaveLength(1212);
  expect(counts.reduce((sum, count) => sum + count)).toBe(260);
  expect(counts.filter(Boolean)).toHaveLength(208);
});

test('a chain of 20,000 steps imports and audits', async () => {
  const user = newUser();
  await user.json(['import', user.write('chain.jsonl', toLines(chain('long', 20_000)))]);
  const [task] = (await user.json(['audit'])).tasks;
  expect(task).toMatchObject({
    events: 20_000,
    findings: [{ rule: 'inflated', event_id: 's1', source_event_id: 's0' }],
    low_confidence: ['s0'],
  });
  expect(task.tainted).toHaveLength(19_998);
});
