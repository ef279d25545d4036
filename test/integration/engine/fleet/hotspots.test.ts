import ELK from 'elkjs/lib/elk.bundled.js';
import { expect, test } from 'vitest';
import {
  ClusteredSum,
  exactLowerBound,
  wilsonInterval,
} from '../../../../shared/base/statistics/rate.ts';
import { elkLayout } from '../../../../shared/drawing/layout.ts';
import { drawPipeline, pipelineLayoutInput } from '../../../../shared/drawing/pipeline/drawing.ts';
import { changeOf } from '../../../../shared/fleet/hotspots/counts/split.ts';
import { pickFigureStep } from '../../../../shared/fleet/hotspots/drill-down.ts';
import { hotspotsJson, hotspotsTable } from '../../../../shared/fleet/hotspots/output.ts';
import { hotspotsHeadline } from '../../../../shared/fleet/hotspots/sentences.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { fleetOf } from './fleet.ts';
import { hotspotsOf } from './in-memory.ts';
import { chainOf, plantedFleet } from './planted.ts';

const words = wordsFor('en');
const planted = await fleetOf(plantedFleet());
const share = ({ count, of }) => [count, of];
const behind = (fleet, asked) =>
  fleet.tasks.filter((task) => pickFigureStep(task, asked, fleet.agent) >= 0).length;
const handOffsOf = ({ nodes, handOffs }) =>
  handOffs.map(({ from, to, flagged }) => [
    `${nodes[from].key.name}>${nodes[to].key.name}`,
    ...share(flagged),
  ]);

function bound(count, of, clusterSize = 1) {
  const sum = new ClusteredSum();
  for (let at = 0; at < of; at++) sum.add(Math.floor(at / clusterSize), at < count);
  return exactLowerBound(sum.toRate());
}

// From SciPy: beta.ppf(0.025, count, of - count + 1).
test.each([
  [1, 1, 0.025],
  [2, 2, 0.158114],
  [1, 20, 0.001265],
  [100, 1000, 0.082105],
  [300, 1000, 0.271721],
])('%i of %i is at least %f', (count, of, expected) => {
  expect(bound(count, of)).toBeCloseTo(expected, 5);
});

test('a bound too small for a number to hold is 0', () => {
  const rate = 0.001;
  expect(exactLowerBound({ rate, ...wilsonInterval(rate, 5) })).toBe(0);
});

test('1 of 1 ranks under 100 of 1,000, and fifty steps of one task count as one', () => {
  expect(bound(1, 1)).toBeLessThan(bound(100, 1000));
  expect(bound(50, 50, 50)).toBeCloseTo(0.025, 5);
  expect([bound(0, 10), bound(0, 0)]).toEqual([0, null]);
});

test('the planted hotspot ranks first, with its figures', () => {
  const view = hotspotsOf(planted);
  expect(view.hotspots.map(({ key }) => key.name)).toEqual(['Summarise', 'One-off', 'Route']);
  expect(hotspotsJson(view).hotspots[0]).toMatchObject({
    name: 'Summarise',
    findings: 32,
    steps: 200,
    median_rise: 0.3,
    reasons: { none: 32 },
    committed: null,
    wrong_flagged: { count: 15, of: 32 },
    wrong_unflagged: { count: 1, of: 168 },
  });
  expect(view.hotspots[0].trend.slice(0, 3).map(share)).toEqual([
    [24, 24],
    [6, 24],
    [0, 24],
  ]);
  expect(view.hotspots[2].wrongFlagged.rate).toBeNull();
});

test('versions and periods are compared, with a word on the difference', () => {
  const { hotspots, split } = hotspotsOf(planted);
  expect(split).toEqual({ versions: ['v1', 'v2'] });
  expect(hotspots.map(({ gap }) => changeOf(gap))).toEqual(['lower', 'cannot-tell', 'unclear']);
  expect(hotspots[0].gap.difference).toBeCloseTo(-0.28);
  const [byTime] = hotspotsOf(planted, { split: { at: Date.UTC(2026, 0, 1, 40) } }).hotspots;
  expect(byTime.sides.map(share)).toEqual([
    [30, 40],
    [2, 160],
  ]);
});

test('each figure leads to as many tasks as it counts', () => {
  const step = { name: 'Summarise' };
  const counts = ['flagged', 'wrong-flagged', 'wrong-unflagged', 'committed', 'assessable'].map(
    (figure) => behind(planted, { figure, step }),
  );
  expect(counts).toEqual([32, 15, 1, 0, 200]);
  const within = { split: { versions: ['v1', 'v2'] }, side: 1 };
  expect(behind(planted, { figure: 'flagged', step, within })).toBe(2);
});

test('a blind spot does not look clean', async () => {
  const sights = hotspotsOf(planted).coverage.map(({ key, sight }) => [key.name, sight]);
  expect(sights.slice(0, 2)).toEqual([
    ['Relay', 'no-confidence'],
    ['Classify', 'nothing-upstream'],
  ]);
  const silent = hotspotsOf(await fleetOf(chainOf('t', [['Ask'], ['Answer']])));
  expect(hotspotsHeadline(words, silent)).toMatch(/^Cannot tell/);
  expect(hotspotsJson(silent).overall.flagged.rate).toBeNull();
  expect(hotspotsTable(silent).columns).toContain('findings');
});

test('a finding belongs to the pair and the hand-off that its doubt came by', async () => {
  const merge = (id, left, right) =>
    chainOf(id, [
      ['Left', left],
      ['Relay'],
      ['Right', right, { parent_id: null }],
      ['Merge', 0.9, { parent_id: ['s1', 's2'], kind: 'decision' }],
    ]);
  const fleet = await fleetOf([
    ...merge('a', 0.5, 0.9),
    ...merge('b', 0.5, 0.9),
    ...merge('c', 0.9, 0.5),
    ...chainOf('d', [
      ['Left', 0.9],
      ['Merge', 0.9],
    ]),
  ]);
  const { hotspots, pipeline } = hotspotsOf(fleet, { by: 'pair' });
  expect(hotspots.map((row) => [row.key.source, ...share(row.flagged), row.committed])).toEqual([
    ['Left', 2, 4, 2],
    ['Right', 1, 3, 1],
  ]);
  expect(handOffsOf(pipeline).slice(0, 2)).toEqual([
    ['Relay>Merge', 2, 3],
    ['Right>Merge', 1, 3],
  ]);
  const figure = 'flagged';
  expect(behind(fleet, { figure, step: { name: 'Merge', source: 'Right' } })).toBe(1);
  expect(behind(fleet, { figure, step: { name: 'Merge' }, from: { name: 'Relay' } })).toBe(2);
});

test('a step borrows its task’s label, unless others of its name have their own', async () => {
  const steps = [
    ['Guess', 0.5],
    ['Vote', 0.5, { correct: true }],
    ['Vote', 0.5],
    ['Retell', 0.9],
    ['End', undefined, { kind: 'outcome', correct: false }],
  ];
  const { overall } = hotspotsOf(await fleetOf(chainOf('t', steps)));
  expect([overall.wrongFlagged, overall.wrongUnflagged].map(share)).toEqual([
    [1, 1],
    [0, 1],
  ]);
});

test('an agent filter counts only that agent’s steps', () => {
  const view = hotspotsOf({ ...planted, agent: 'Route agent' }, { by: 'agent' });
  expect(view.hotspots.map(({ key }) => key)).toEqual([{ name: 'Route', agent: 'Route agent' }]);
  expect(share(view.overall.flagged)).toEqual([10, 200]);
  expect(handOffsOf(view.pipeline)).toEqual([['Summarise>Route', 10, 200]]);
});

test('a pipeline with cycles is drawn, with its rate and its blind spot', async () => {
  const steps = [['Plan', 0.5], ['Act'], ['Act'], ['Plan', 0.9], ['Plan', 0.9]];
  const { pipeline } = hotspotsOf(await fleetOf(chainOf('t', steps)));
  const layout = await elkLayout(new ELK(), pipelineLayoutInput(pipeline));
  const { boxes, lines } = drawPipeline(pipeline, layout, words, (text) => text.length * 5);
  expect(lines).toHaveLength(4);
  expect(boxes.map(({ texts, dashed }) => [texts.at(-1).text, dashed])).toEqual([
    ['1 of 2', false],
    ['cannot tell', true],
  ]);
});

test('among thousands of names the drawing stays small and keeps the hotspot', async () => {
  const steps = Array.from({ length: 2000 }, (_, at) => [`n${at}`, at === 1500 ? 0.9 : 0.5]);
  const { pipeline } = hotspotsOf(await fleetOf(chainOf('t', steps)));
  expect([pipeline.nodes.length, pipeline.whole.nodes]).toEqual([60, 2000]);
  expect(handOffsOf(pipeline)[0]).toEqual(['n1499>n1500', 1, 1]);
});

corpusTest(
  'the forecasts give the corpus’s figures',
  async () => {
    const fleet = await fleetOf(corpusPath('forecasts.jsonl'));
    const { hotspots } = hotspotsJson(hotspotsOf(fleet));
    expect(hotspots).toMatchObject([
      {
        name: 'Revised forecast',
        findings: 260,
        wrong_flagged: { count: 91, of: 260 },
        wrong_unflagged: { count: 742, of: 3356 },
      },
    ]);
    expect(behind(fleet, { figure: 'flagged' })).toBe(208);
    for (const by of ['agent', 'pair']) {
      const rows = hotspotsOf(fleet, { by }).hotspots;
      expect(rows.reduce((sum, { flagged }) => sum + flagged.count, 0)).toBe(260);
    }
  },
  60_000,
);
