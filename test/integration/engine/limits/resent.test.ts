import { expect, test, vi } from 'vitest';
import { searchLoop } from '../../../bench/agent-runs.ts';
import * as shapes from '../../../bench/trace-shapes.ts';
import { scratch } from '../scratch.ts';

// The real limits take gigabytes to reach.
vi.mock('../../../../shared/base/limits.ts', async (real) => ({
  ...(await real()),
  TASK_MEGABYTES: 1,
  TASK_STORED_MEGABYTES: 4,
  TASK_VALUES: 30_000,
}));

async function imported(lines) {
  const { open, log } = scratch({ indexing: true });
  const engine = await open();
  const { report } = await engine.add(log('run.jsonl', [...lines]));
  const [{ task }] = await engine.rows();
  return { engine, report, task };
}

test.each([
  ['OTLP', shapes.otlpLines],
  ['requests and responses', shapes.requestLines],
  ['Langfuse', shapes.langfuseLines],
])('a run as %s that is too large only by what it resends is analysed', async (_name, linesOf) => {
  const run = searchLoop(60);
  const { engine, report, task } = await imported(linesOf(run));
  expect(report.files[0].bytes).toBeGreaterThan(2 ** 21);
  expect(report).toMatchObject({ toolCalls: 60, eventsWithConfidence: 60, tooLarge: [] });

  await expect.poll(() => engine.call('search.unindexed', {}), { timeout: 60_000 }).toBe(0);
  expect(await engine.ids({ filter: { text: run.at(-2).content.slice(0, 60) } })).toEqual([
    task.id,
  ]);

  const { steps } = await engine.call('tasks.open', { task });
  const prompts = await Promise.all(
    steps.slice(-3).map(({ id }) => engine.call('transcript.prompt', { task, stepId: id })),
  );
  const { messages } = prompts.findLast(Boolean);
  expect(messages.map(({ isNew }) => isNew)).toEqual([...Array(117).fill(false), true, true]);
});

const asked = (content) => [
  { role: 'user', content },
  { role: 'assistant', content: 'Yes' },
];
const unlike = (count, text) =>
  Array.from({ length: count }, (_, n) => asked(`${n} ${text}`)).flat();
/** Each step keeps the whole of the history that it was given. */
const toolsGiven = (history, count) =>
  Array.from({ length: count }, (_, n) => ({
    id: `t${n}`,
    traceId: 'trace',
    projectId: 'project',
    type: 'TOOL',
    startTime: '2025-03-01T09:00:00Z',
    input: history,
  }));

test.each([
  ['stores too much', shapes.otlpLines(searchLoop(90)), 'taskTooLarge', { megabytes: 4 }],
  [
    'holds too much text',
    shapes.otlpLines(unlike(2, 'x'.repeat(600_000))),
    'taskTooLarge',
    { megabytes: 1 },
  ],
  [
    'holds too many values',
    shapes.otlpLines(unlike(2, ','.repeat(16_000))),
    'taskTooManyValues',
    { most: 30_000 },
  ],
  [
    'has too much in its events',
    toolsGiven(asked('x'.repeat(100_000)), 12),
    'taskTooLarge',
    { megabytes: 1 },
  ],
])('a run that %s names the limit', async (_name, lines, key, values) => {
  const { engine, report } = await imported(lines);
  const reason = { key: `engine.${key}`, values };
  expect(report).toMatchObject({ events: 0, tooLarge: [reason] });
  await expect(engine.call('export.events', {})).rejects.toMatchObject({ reason });
  await expect.poll(() => engine.call('search.unindexed', {}), { timeout: 60_000 }).toBe(0);
});
