import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { corpusPath, corpusTest } from '../../corpus.ts';
import { analyseContent } from '../../unit/importers/formats/check-format.ts';

/** Files that show a vocabulary and hold no trace. */
const NOT_TRACES = /^genai\/attrs-|^otlp\/spec-events-logs/;

/**
 * In a coding agent's session a tool call and its result are two entries and one step, so there are
 * fewer steps than entries. What must match there is the number of entries that reached a step.
 */
const countOf = (file, events) =>
  file.startsWith('coding-agent/')
    ? new Set(events.flatMap(({ records }) => records)).size
    : events.length;

/** A viewer's test data: three lines are not objects, one is no entry, and two entries are malformed. */
const REJECTED = new Map([['coding-agent/edge-cases.jsonl', 6]]);

const FORMATS = [
  [/^otlp\/|^openinference\/|^generated\/otlp/, 'otlp'],
  [/^genai\//, 'otel-sdk'],
  [/^generated\/mlflow/, 'mlflow'],
];
const formatOf = (file) => FORMATS.find(([name]) => name.test(file))?.[1] ?? file.split('/')[0];

function sources() {
  const [header, ...rows] = readFileSync(corpusPath('traces', 'SOURCES.tsv'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

corpusTest('SOURCES.tsv lists every trace file', () => {
  const files = readdirSync(corpusPath('traces'), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.includes('/'));
  expect(files.toSorted()).toEqual(
    sources()
      .map(({ file }) => file)
      .toSorted(),
  );
});

corpusTest(
  'every trace file is detected and gives the counts of SOURCES.tsv',
  async () => {
    for (const { file, traces, unique } of sources()) {
      if (NOT_TRACES.test(file)) continue;
      const { tasks, rejections, reading } = await analyseContent(
        readFileSync(corpusPath('traces', file)),
      );
      const events = [...tasks.values()].flatMap((task) => task.events);
      expect.soft(reading.format, `${file}: format`).toBe(formatOf(file));
      expect.soft(tasks.size, `${file}: traces`).toBe(Number(traces));
      expect.soft(rejections.length, `${file}: rejected`).toBe(REJECTED.get(file) ?? 0);
      if (unique === '-') expect.soft(events.length, `${file}: events`).toBeGreaterThan(1);
      else expect.soft(countOf(file, events), `${file}: events`).toBe(Number(unique));
    }
  },
  60_000,
);
