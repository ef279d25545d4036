import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { corpusPath, corpusTest } from '../corpus.ts';
import { everyPage, expectSameAnswers, expectSameFigures, importedInto } from './answers.ts';
import { LAYOUTS } from './layouts.ts';
import { DAY, FIRST_START, forecastSpans, HOUR, tauBenchSpans } from './spans.ts';
import { newTeam } from './team.ts';

const SIZES = { blockSteps: 3000, sliceRows: 2500 };
const PERIODS = [{ since: FIRST_START + 3 * DAY + 5 * HOUR, until: Date.UTC(2025, 2, 15) }];
const TIME_LIMIT = 600_000;

async function inBoth(layout, spans) {
  const team = await newTeam(layout, SIZES);
  await team.source.add(spans);
  await team.scan();
  return [await team.open(), await importedInto(layout, spans)];
}

/** What each of a task's screens asks for. */
function screensOf({ task }, { task: other }) {
  const names = ['tasks.open', 'explain.get', 'compare.suggest', 'gates.choices'];
  return [
    ...names.map((name) => [name, { task }]),
    ['transcript.all', { task, size: 2000 }],
    ['compare.runs', { task, other }],
  ];
}

const searchesFor = (...texts) =>
  texts.flatMap((text) => [
    ['tasks.list', { filter: { text }, sort: 'best', limit: 1000 }],
    ['search.workspace', { text }],
  ]);

describe.each(['collector', 'Langfuse 3', 'Langfuse 4'])('in the tables of %s', (name) => {
  corpusTest(
    'the forecasts give every task, finding and figure that a file gives',
    async () => {
      const events = readFileSync(corpusPath('forecasts.jsonl'), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      const [scanned, imported] = await inBoth(LAYOUTS[name], forecastSpans(events));
      await expectSameFigures(scanned, imported, [
        {},
        { version: 'diverse_full' },
        { agent: 'pro #1' },
        ...PERIODS,
      ]);
      const audits = await everyPage(scanned, 'export.audits');
      expect(audits).toEqual(await everyPage(imported, 'export.audits'));

      // The figures that the corpus's own notes give.
      const inflated = audits.map(
        ({ findings }) => findings.filter(({ rule }) => rule === 'inflated').length,
      );
      expect([
        audits.length,
        inflated.reduce((a, b) => a + b),
        inflated.filter(Boolean).length,
      ]).toEqual([1212, 260, 208]);

      const { rows } = await imported.call('tasks.list');
      await expectSameAnswers(scanned, imported, [
        ...screensOf(rows[0], rows[99]),
        ...searchesFor('question 37003', 'rule:inflated outcome:bad'),
        ['hotspots.get', { by: 'pair' }],
        ['hotspots.behind', { figure: 'flagged' }],
        ['calibration.trade', { percent: 80 }],
        ['calibration.behind', { selection: { onlyWrong: true } }],
        ['gates.tally', { gate: { type: 'step', step: 'Revised forecast' } }],
        ['tasks.place', { task: rows[57].task }],
      ]);
    },
    TIME_LIMIT,
  );

  corpusTest(
    'so does tau-bench, as traces that resend their history',
    async () => {
      const runs = JSON.parse(readFileSync(corpusPath('tau-bench', 'gpt-4o-airline.json'), 'utf8'));
      const [scanned, imported] = await inBoth(LAYOUTS[name], runs.flatMap(tauBenchSpans));
      await expectSameFigures(scanned, imported, [{}, ...PERIODS]);
      expect(await everyPage(scanned, 'export.audits')).toEqual(
        await everyPage(imported, 'export.audits'),
      );

      const { tools, differences } = await scanned.call('hotspots.get');
      // Thinking aloud counts as reasoning, and not as a call.
      const calls = runs.flatMap(({ traj }) =>
        traj.filter(({ role, name: tool }) => role === 'tool' && tool !== 'think'),
      );
      expect(tools.reduce((sum, { errors }) => sum + errors.of, 0)).toBe(calls.length);
      expect(differences).not.toEqual([]);

      const { rows } = await imported.call('tasks.list');
      await expectSameAnswers(scanned, imported, [
        ...rows.slice(0, 3).flatMap((row) => screensOf(row, rows[50])),
        ...searchesFor(
          'HAT170',
          '"gift card" insur',
          'mia_li_3668',
          'basic economy',
          'tool:book_reservation status:error',
          '-',
        ),
        ['hotspots.behind-row', { table: 'tools', id: 'book_reservation', figure: 'errors' }],
        ['repeats.behind', { figure: { of: 'mixed' } }],
      ]);
    },
    TIME_LIMIT,
  );
});
