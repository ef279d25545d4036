import { expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { passes } from '../../../../shared/analysis/steps/outcome.ts';
import { NO_CONCLUSIONS } from '../../../../shared/analysis/conclusions.ts';
import { settingsSchema } from '../../../../shared/model/settings/settings.ts';
import { scratch } from '../scratch.ts';

async function outcomeBy(outcome, content, correct = null) {
  const [{ events }] = (await readAll(memorySource('log.json', content))).tasks.values();
  const settings = settingsSchema.parse({ outcome });
  return analyseTask(events, settings, [], { ...NO_CONCLUSIONS, correct }).correct;
}

test.each([
  [1, {}, true],
  ['False', {}, false],
  ['yes', {}, true],
  [0.9, {}, null],
  [-1, {}, null],
  [0, { equals: false }, true],
  [0.5, { at_least: 0.5 }, true],
  [0.6, { at_most: 0.5 }, false],
  [4, { at_least: 1, at_most: 3 }, false],
  ['good', { at_least: 0.5 }, null],
  ['Good', { equals: 'good' }, true],
  ['poor', { equals: 'good' }, false],
  [5, { equals: '5.0' }, true],
])('a score of %j under %j gives %j', (value, condition, passed) => {
  expect(passes(value, { score: 'grade', ...condition })).toBe(passed);
});

test.each([{ at_least: 2, at_most: 1 }, { at_least: 0, equals: 1 }, { over: 1 }, { score: ' ' }])(
  '%j is refused',
  (condition) => {
    const outcome = { score: 'grade', ...condition };
    expect(settingsSchema.safeParse({ outcome }).success).toBe(false);
  },
);

test('the user’s word comes first, then the score, then the log’s outcome', async () => {
  const log = JSON.stringify({
    task_id: 't',
    kind: 'outcome',
    correct: true,
    scores: { grade: 0 },
  });
  expect(await outcomeBy({ score: 'other' }, log)).toBe(true);
  expect(await outcomeBy({ score: 'grade' }, log)).toBe(false);
  expect(await outcomeBy({ score: 'grade' }, log, true)).toBe(true);
});

test('a reward on another scale is judged by a threshold', async () => {
  const log = JSON.stringify({ messages: [{ role: 'user', content: 'Hello' }], reward: 7 });
  expect(await outcomeBy(null, log)).toBe(null);
  expect(await outcomeBy({ score: 'reward', at_least: 5 }, log)).toBe(true);
});

test.each([null, 'not-exported'])(
  'a trace’s score outranks a step’s, with the root’s parent %j',
  async (parentObservationId) => {
    const span = (id, parent) => ({
      id,
      traceId: 't',
      type: 'SPAN',
      name: id,
      parentObservationId: parent,
      startTime: '2026-01-01T10:00:00Z',
      output: id,
    });
    const score = { traceId: 't', name: 'solved', dataType: 'BOOLEAN', source: 'API' };
    const log = JSON.stringify({
      observations: [span('root', parentObservationId), span('inner', 'root')],
      scores: [
        { ...score, id: 'a', value: 0, stringValue: 'False' },
        { ...score, id: 'b', value: 1, stringValue: 'True', observationId: 'inner' },
      ],
    });
    expect(await outcomeBy({ score: 'solved' }, log)).toBe(false);
  },
);

test('a workspace lists its scores, and its outcomes follow the setting', async () => {
  const { open } = scratch();
  const engine = await open();
  await engine.add('test/fixtures/langfuse.json');
  expect(await engine.call('scores.list', {})).toContainEqual({
    name: 'helpfulness',
    tasks: 1,
    values: [{ value: 0.2, tasks: 1 }],
    range: [0.2, 0.2],
  });
  const outcome = async () => (await engine.call('tasks.list', {})).rows[0].correct;
  expect(await outcome()).toBe(null);
  await engine.call('settings.set', {
    settings: { outcome: { score: 'helpfulness', at_least: 0.5 } },
  });
  await expect.poll(outcome).toBe(false);
});
