import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../importers/sources/read-all.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { fixture } from './check-format.ts';

const file = JSON.parse(fixture('tau2.json'));
const eventsOf = async (content) => {
  const { tasks } = await readAll(memorySource('results.json', content));
  return Object.fromEntries([...tasks].map(([id, { events }]) => [id, events]));
};
const read = (value) => eventsOf(JSON.stringify(value));
const FIRST = 'task-1-trial-0@results';
const SECOND = 'task-2-trial-0@results';
const roaming = {
  name: 'enable_roaming',
  arguments: { line: 'L7', note: 'abroad' },
  compare_args: ['line'],
};

test('a simulation takes its policy, model, suite and expected actions from its file', async () => {
  const tasks = await read(file);
  const events = tasks[FIRST];
  expect(events.map(({ kind, name, status }) => `${kind} ${name} ${status}`)).toEqual([
    'reasoning System prompt ok',
    'input User message ok',
    'tool enable_roaming error',
    'output Assistant reply ok',
    'input User’s own tool call ok',
    'input User message ok',
    'outcome Outcome ok',
  ]);
  expect(events[4].extra).toEqual({ result: 'Restarted' });
  expect(events.flatMap(({ tokens }) => tokens ?? [])).toEqual([110, 126]);
  expect(events.flatMap(({ cost }) => cost ?? [])).toEqual([0.25]);
  expect(events.at(-1)).toMatchObject({
    correct: false,
    itemId: '1',
    suite: 'tau2-bench phones',
    version: 'invented-model',
  });
  expect(events.at(-1).input).toEqual({
    instruction: 'You have no signal abroad.\n\nYour line is L7.',
    expected_actions: [roaming],
    expected_user_actions: [{ name: 'restart_phone', arguments: {} }],
  });
  expect(tasks[SECOND].at(-1)).toMatchObject({
    input: { expected_actions: [] },
    output: { reward: 0, termination_reason: 'agent_error' },
  });
});

test.each([
  ['the tasks come last', { simulations: file.simulations, info: file.info, tasks: file.tasks }],
  ['megabytes come before the runs', { padding: 'x'.repeat(2 ** 21), ...file }],
])('it reads the same when %s', async (_, value) => {
  expect(await read(value)).toEqual(await read(file));
});

test('a simulation stored alone keeps its ids, and expects only what its checks list', async () => {
  const [alone, whole] = [await read(file.simulations), await read(file)];
  expect(alone[FIRST].map(({ id }) => id)).toEqual(whole[FIRST].slice(1).map(({ id }) => id));
  expect(alone[FIRST].at(-1)).toMatchObject({
    correct: false,
    suite: 'tau2-bench results.json',
    input: { expected_actions: [roaming] },
  });
  expect(alone[SECOND].at(-1).input).toBeUndefined();
});

test('any graded chat may list its expected actions', async () => {
  const messages = [{ role: 'user', content: 'Hello' }];
  const { results } = await read({ messages, correct: true, expected_actions: [roaming] });
  expect(results.at(-1).input).toEqual({ expected_actions: [roaming] });
});

for (const [name, passed, runs] of [
  ['airline-gpt-4.1.json', 10, 20],
  ['airline-gpt-4.1-tuned.json', 13, 20],
  ['airline-qwen2.5-7b.json', 9, 50],
] as const)
  corpusTest(`${name} passes ${passed} of ${runs}`, async () => {
    const tasks = await eventsOf(readFileSync(corpusPath(`tau2-bench/${name}`)));
    const outcomes = Object.values(tasks).map((events) => events.at(-1));
    expect(outcomes.filter(({ correct }) => correct)).toHaveLength(passed);
    expect(outcomes.filter(({ input }) => input.expected_actions)).toHaveLength(runs);
  });
