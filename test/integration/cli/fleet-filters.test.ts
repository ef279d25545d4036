import { expect, test } from 'vitest';
import { newUser, toLines } from './run-cli.ts';

const input = toLines(
  [
    ['2025-03-01T23:59:59Z', 'v1', 'scout'],
    ['2025-03-02T00:00:00Z', 'v1', 'judge'],
    ['2025-03-02T23:59:59Z', 'v2', 'judge'],
    ['2025-03-03T00:00:00Z', 'v2', 'judge'],
  ].map(([timestamp, version, agent]) => ({
    task_id: timestamp,
    timestamp,
    version,
    agent,
    confidence: 0.8,
    correct: true,
  })),
);

test.each([
  [['--since', '2025-03-02', '--until', '2025-03-02'], 2],
  [['--until', '2025-03-02T00:00:00Z'], 1],
  [['--agent', 'judge', '--agent-version', 'v1'], 1],
  [['--task', '2025-03-03T00:00:00Z'], 1],
])('a view filtered by %j counts %i', async (args, count) => {
  expect((await newUser().json(['calibration', '-', ...args], { input })).overall.n).toBe(count);
});

test.each([
  [['--task', 'absent'], 'There is no task with the id “absent”'],
  [['--agent', 'jugde'], 'No step names the agent “jugde”'],
  [['--agent-version', 'v3'], 'No task records the version “v3”'],
  [['--import', 'absent'], 'No import has the name or number “absent”'],
  [['--since', '02/03/2025'], 'Write it as 2025-03-01'],
  [['--since', '2025-02-30'], 'Write it as 2025-03-01'],
  [['--since', '2025-03-03', '--until', '2025-03-01'], '--since must come before --until'],
])('a view refuses %j', async (args, sentence) => {
  const { code, stderr } = await newUser().run(['calibration', '-', ...args], { input });
  expect([code, stderr]).toEqual([2, expect.stringContaining(sentence)]);
});

test('every CSV ends with the filters that it was made under', async () => {
  const { run, write } = newUser();
  const log = write('log.jsonl', input);
  const lines = async (...args) =>
    (await run([...args, log, '--csv'])).stdout.trimEnd().split('\r\n');
  const FILTERS = 'filter_since,filter_until,filter_version,filter_agent,filter_import,filter_task';
  const filter =
    '--since 2025-03-02 --until 2025-03-02 --agent judge --agent-version v2 --import log.jsonl';

  const [heading, ...rows] = await lines('calibration', '--labels', 'step', ...filter.split(' '));
  expect(heading).toMatch(new RegExp(`^by,group,n,.*,filter_labels,filter_steps,${FILTERS}$`));
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows)
    expect(row).toMatch(
      /,step,,2025-03-02T00:00:00.000Z,2025-03-03T00:00:00.000Z,v2,judge,log.jsonl,$/,
    );
  for (const view of ['hotspots', 'oversight', 'repeats'])
    expect((await lines(view))[0].endsWith(`,${FILTERS}`), view).toBe(true);
});

test('an empty view blames the filters only when they are the cause', async () => {
  const { run } = newUser();
  const BLAMED = 'The filters leave nothing to show';
  const more = toLines([
    { task_id: 'a', item_id: 'x', output: 'pay', reviewer: 'A', human_decision: 'deny' },
    { task_id: 'b', item_id: 'x', output: 'pay' },
  ]);
  const printed = async (log, ...args) => (await run([...args, '-'], { input: log })).stdout;

  for (const view of ['hotspots', 'calibration', 'oversight', 'repeats'])
    expect(await printed(input + more, view, '--since', '2030-01-01'), view).toContain(BLAMED);
  expect(await printed(input + more, 'oversight', '--agent-version', 'v1')).toContain(BLAMED);
  expect(await printed(input, 'calibration', '--step', 'absent')).toContain(BLAMED);
  expect(await printed(input, 'oversight', '--agent-version', 'v1')).not.toContain(BLAMED);
});
