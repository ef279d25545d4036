import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inventFleet } from '../../../../electron/host/samples/invented-fleet.ts';
import { simpleLayout } from '../../../../shared/drawing/layout.ts';
import { pipelineSvg } from '../../../../shared/export/report/audit/pipeline-svg.ts';
import { planMap } from '../../../../shared/fleet/hotspots/pipeline/plan.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { fleetOf, inLogOrder } from './fleet.ts';
import { hotspotsOf, pickerOf } from './in-memory.ts';
import { drawn, faultsOf } from './pipeline-geometry.ts';
import { chainOf } from './planted.ts';

/** The card's width in windows of 1440 and 1100 pixels. */
const WIDTHS = [1366, 1026];
const SLOW = 180_000;

const pipelineOf = (fleet, options?) => hotspotsOf(fleet, options).pipeline;
const nameOf = (key) => key.name ?? key;
const trafficOf = ({ nodes, handOffs }) =>
  Object.fromEntries(
    handOffs.map(({ from, to, traffic }) => [
      `${nameOf(nodes[from].key)}>${nameOf(nodes[to].key)}`,
      traffic,
    ]),
  );
const cardOf = ({ boxes }, name) => boxes.find(({ asks }) => asks?.to.name === name);
const textsOf = (card) => card.texts.map(({ text }) => text);

/** Invented: a conversation with a message around each call. A name that ends in “!” fails. */
function conversation(id, calls, correct?) {
  const steps = calls.flatMap((call) => [
    ['User message', undefined, { kind: 'input' }],
    ['think', undefined, { kind: 'check' }],
    [
      call.replace('!', ''),
      undefined,
      { kind: 'tool', status: call.endsWith('!') ? 'error' : 'ok' },
    ],
    ['Assistant reply'],
  ]);
  const outcome = ['Outcome', undefined, { kind: 'outcome', correct }];
  return chainOf(id, [['User message', undefined, { kind: 'input' }], ...steps, outcome]);
}

const shop = await fleetOf([
  ...conversation('a', ['find', 'find', 'refund!', 'refund'], false),
  ...conversation('b', ['find', 'refund'], true),
  ...conversation('c', ['find'], true),
  ...conversation('d', []),
]);

test('messages and scratchpads are looked through, from the start to the end', () => {
  expect(trafficOf(pipelineOf(shop))).toEqual({
    'start>find': 3,
    'find>find': 1,
    'find>refund': 2,
    'refund>refund': 1,
    'refund>end': 2,
    'find>end': 1,
    'start>end': 1,
  });
});

test('messages stay where there is nothing else, and where they launder', async () => {
  const chat = (confidence?) =>
    chainOf('t', [
      ['User message', undefined, { kind: 'input' }],
      ['Assistant reply', confidence && 0.4],
      ['User message', undefined, { kind: 'input' }],
      ['Assistant reply', confidence],
    ]);
  expect(trafficOf(pipelineOf(await fleetOf(chat())))).toEqual({
    'User message>Assistant reply': 2,
    'Assistant reply>User message': 1,
  });
  const steps = [
    ['Assistant thinking', 0.4],
    ['Assistant reply', 0.95],
  ];
  const fleet = await fleetOf([...chainOf('t', steps), ...conversation('u', ['find'])]);
  expect(cardOf(await drawn(pipelineOf(fleet)), 'Assistant reply').level).toBe('some');
  expect(trafficOf(pipelineOf(fleet))).toHaveProperty(['find>Assistant reply'], 1);
});

test('only measures that the data can fill are offered, and a run ends once', async () => {
  const pipeline = pipelineOf(shop);
  expect(pipeline.measures).toEqual(['failed', 'wrong']);
  expect(textsOf(cardOf(await drawn(pipeline), 'refund'))).toEqual(['refund', '3×', '1 of 3']);
  const byOutcome = await drawn(pipeline, { measure: 'wrong' });
  expect(textsOf(cardOf(byOutcome, 'refund'))).toEqual(['refund', '2 runs', '1 of 2']);
  const unlabelled = byOutcome.lines.find(({ title }) => title.startsWith('Start → End'));
  expect(unlabelled).toMatchObject({ level: 'unknown', dashed: true });
  expect(byOutcome.legend.at(-1).text).toBe('Cannot tell');
  expect(pipelineOf(await fleetOf(conversation('t', ['find']))).measures).toEqual([]);
});

test('a step or hand-off leads to its runs, each on that step', () => {
  const [find, refund] = [{ name: 'find' }, { name: 'refund' }];
  const steps = (asked) => inLogOrder(shop.tasks).map(pickerOf('pipeline.behind', shop, asked));
  expect(steps({ to: refund })).toEqual([11, 7, -1, -1]);
  expect(steps({ to: refund, measure: 'failed' })).toEqual([11, -1, -1, -1]);
  expect(steps({ from: refund, to: refund })).toEqual([15, -1, -1, -1]);
  expect(steps({ from: 'start', to: find, measure: 'wrong' })).toEqual([3, -1, -1, -1]);
  expect(steps({ from: refund, to: 'end' })).toEqual([15, 7, -1, -1]);
  expect(steps({ from: 'start', to: 'end' })).toEqual([-1, -1, -1, 1]);
});

test('the sparest map keeps a rare step that fails, and the fullest has all the traffic', async () => {
  const busy = Array.from({ length: 60 }, (_, run) =>
    conversation(`t${run}`, ['find', `a${run % 5}`, `b${run % 6}`]),
  );
  const pipeline = pipelineOf(await fleetOf([...busy.flat(), ...conversation('x', ['rare!'])]));
  const sparest = await drawn(pipeline, { stage: 0 });
  expect(cardOf(sparest, 'rare').level).toBe('some');
  expect(sparest.caption).toContain(`${sparest.lines.length} of 44 hand-offs`);
  expect(sparest.lines.length).toBeLessThan(10);
  const fullest = await drawn(pipeline, { stage: Infinity });
  expect(fullest.caption).toContain('44 of 44 hand-offs · 100.0% of traffic · 13 of 13 steps');
});

test('a message that fails is drawn, with its rate among all such messages', async () => {
  const failing = conversation('t', ['find', 'find']);
  failing.find(({ name }) => name === 'Assistant reply').status = 'error';
  const drawing = await drawn(pipelineOf(await fleetOf(failing)));
  expect(textsOf(cardOf(drawing, 'Assistant reply'))).toEqual(['Assistant reply', '2×', '1 of 2']);
  expect(drawing.caption).toContain('drawn apart');
});

test('unrelated flows are not tied to one start and end', async () => {
  const runs = Array.from({ length: 12 }, (_, run) =>
    conversation(`t${run}`, [`a${run}`, `b${run}`]),
  );
  const traffic = trafficOf(pipelineOf(await fleetOf(runs.flat())));
  expect(Object.keys(traffic).sort()).toEqual(runs.map((_, run) => `a${run}>b${run}`).sort());
});

test('a name stays text in a report', async () => {
  const fleet = await fleetOf(chainOf('t', [['<b>'], ['"&']]));
  const svg = pipelineSvg(await drawn(pipelineOf(fleet)), 'Pipeline');
  expect(svg).toContain('&#60;b&#62;');
  expect(svg).not.toContain('<b>');
});

async function expectToFit(fleet, options?) {
  const pipeline = pipelineOf(fleet, options);
  for (const measure of pipeline.measures.length > 0 ? pipeline.measures : [undefined]) {
    for (const width of WIDTHS) {
      const first = await drawn(pipeline, { measure, width });
      expect(faultsOf(first)).toEqual([]);
      expect(first.bounds.width).toBe(width);
      expect(first.bounds.height).toBeLessThanOrEqual(440);
      expect(first.boxes.length).toBeGreaterThan(0);
    }
  }
  // The order that stands in when ELK runs long must be as safe as ELK's.
  const fullest = { width: WIDTHS[1], stage: Infinity, language: 'zh' };
  expect(faultsOf(await drawn(pipeline, fullest, simpleLayout))).toEqual([]);
  return pipeline;
}

test(
  'the invented fleet fits whole, under either grouping',
  async () => {
    const fleet = await fleetOf(inventFleet());
    const pipeline = await expectToFit(fleet);
    expect(pipeline.measures[0]).toBe('flagged');
    expect(planMap(pipeline, { width: WIDTHS[1] }).shown.nodes).toHaveLength(pipeline.whole.nodes);
    await expectToFit(fleet, { by: 'agent' });
  },
  SLOW,
);

test.each([
  ['one-step tasks', (run) => [`a step with a long name, number ${run}`]],
  ['a long chain', (run) => (run > 0 ? [] : Array.from({ length: 300 }, (_, at) => `n${at}`))],
  ['a hub', (run) => ['hub', `spoke ${run}`, 'hub']],
  ['a tangle', (run) => Array.from({ length: 8 }, (_, at) => `n${(run * at * at + run) % 23}`)],
])(
  'a fleet of %s fits',
  async (_, namesOf) => {
    const runs = Array.from({ length: 90 }, (_, run) =>
      chainOf(
        `t${run}`,
        namesOf(run).map((name, at) => [
          name,
          undefined,
          (run + at) % 7 ? {} : { status: 'error' },
        ]),
      ),
    );
    await expectToFit(await fleetOf(runs.flat()));
  },
  SLOW,
);

corpusTest(
  'tau-bench opens on most of its traffic, with the call whose runs fail',
  async () => {
    const fleet = await fleetOf(corpusPath('tau-bench/gpt-4o-airline.json'));
    const drawing = await drawn(await expectToFit(fleet), { measure: 'wrong', width: WIDTHS[1] });
    const card = cardOf(drawing, 'book_reservation');
    expect(card.title).toContain('23 of 24');
    expect(
      fleet.tasks.map(pickerOf('pipeline.behind', fleet, card.asks)).filter((at) => at >= 0),
    ).toHaveLength(23);
    expect(Number(/([\d.]+)% of traffic/.exec(drawing.caption)[1])).toBeGreaterThan(75);
  },
  SLOW,
);

for (const source of ['tau2-bench', 'forecasts.jsonl', 'traces']) {
  corpusTest(
    `the corpus’s ${source} fits`,
    async () => {
      const path = corpusPath(source);
      const files = statSync(path).isFile()
        ? [path]
        : readdirSync(path, { recursive: true })
            .filter((name) => /\.jsonl?$/.test(name))
            .map((name) => join(path, name));
      const tasks = [];
      for (const file of files) {
        // Some of the files are there to be refused.
        const read = await fleetOf(file).catch(() => ({ tasks: [] }));
        for (const task of read.tasks) tasks.push({ ...task, cluster: `${file} ${task.cluster}` });
      }
      await expectToFit({ tasks });
    },
    SLOW,
  );
}
