import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { memorySource, readAll } from '../../../importers/index.ts';
import { isLookUp } from '../../../shared/model/events/event.ts';
import { corpusPath, corpusTest } from '../../corpus.ts';

/** Where our count is not the one in SOURCES.tsv, and why. */
const DISAGREEMENTS = {
  // Two commands exit with 127 and 1 under the status `success`. Neither found anything out, so
  // neither may back a rise in confidence.
  'gemini-cli-session.json': { failed: 4 },
};

corpusTest('every agent log gives the counts of SOURCES.tsv', async () => {
  const rows = parse(readFileSync(corpusPath('agents', 'SOURCES.tsv')), {
    delimiter: '\t',
    columns: true,
    quote: false,
  });
  expect(rows.length).toBeGreaterThanOrEqual(20);
  for (const { file, tasks: taskCount, tool_calls, failed_calls } of rows) {
    const content = readFileSync(corpusPath('agents', file));
    const { tasks, rejections, reading } = await readAll(memorySource('data', content));
    expect.soft(reading.format, file).not.toBe('inquest');
    expect.soft(rejections, file).toEqual([]);
    if (taskCount === 'n/a') continue;

    const calls = [...tasks.values()]
      .flatMap(({ events }) => events)
      .filter(({ kind, plumbing }) => isLookUp(kind) && !plumbing);
    const failed = calls.filter(({ status }) => status !== 'ok');
    expect.soft({ tasks: tasks.size, calls: calls.length, failed: failed.length }, file).toEqual({
      tasks: Number(taskCount),
      calls: Number(tool_calls),
      failed: Number(failed_calls),
      ...DISAGREEMENTS[file],
    });
  }
});
