import { expect, test } from 'vitest';
import { cardMaker } from '../../../../shared/drawing/cards.ts';
import { confidenceChart } from '../../../../shared/drawing/confidence-chart.ts';
import { DEFAULT_FOLDING, unfold } from '../../../../shared/drawing/fold.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { timelineOf } from '../../../../shared/task/replay/timeline.ts';
import { hiddenInternalSteps } from '../../../../shared/task/view/opening.ts';
import { withBigPayloadsAsText } from '../../../../shared/task/view/step-detail.ts';
import { draw, viewOf } from './views.ts';

const words = wordsFor('en');
const folds = (view, folding?) => draw(view, folding).nodes.filter(({ fold }) => fold);
const captions = (view, nodes, position?) =>
  nodes.map((node) => {
    const { title, subtitle } = cardMaker(words, view)(node, position && { position, running: [] });
    return `${title}: ${subtitle}`;
  });

test('a loop counts its rounds, and says where the replay is inside it', () => {
  const view = viewOf(305, (n) => ({ name: ['Plan', 'Search', 'Read'][n % 3] }));
  expect(captions(view, folds(view))).toEqual(['300 steps: 100 rounds of Search, Read, Plan']);
  expect(captions(view, folds(view), 20)).toEqual(['300 steps: Now at no. 20: Read']);
});

test('a fan keeps only the doubt that its finding rests on out of the stacks', () => {
  const workers = Array.from({ length: 200 }, (_, n) => `s${n + 1}`);
  const view = viewOf(202, (n) => ({
    name: 'Check',
    confidence: n === 51 ? 0.4 : 0.95,
    parentIds: n === 0 ? undefined : n === 201 ? workers : ['s0'],
  }));
  expect(draw(view).nodes.map(({ steps }) => steps.length)).toEqual([1, 50, 1, 149, 1]);
  expect(captions(view, folds(view))[0]).toBe('50 steps side by side: Check, repeated');
});

test('a tree of spans folds by its groups, hidden or not, and each opens into those it holds', () => {
  // Two phases, each of two parts of 60 calls, between two steps that stay in view.
  const events = [{ id: 'start' }];
  for (const phase of ['Research', 'Write']) {
    for (const part of [`${phase} A`, `${phase} B`]) {
      for (let call = 0; call < 60; call++)
        events.push({ id: `${part} ${call}`, containerId: part, output: call });
      events.push({ id: part, containerId: phase, output: part });
    }
    events.push({ id: phase });
  }
  events.push(...[1, 2, 3, 4].map((n) => ({ id: `end ${n}`, output: n })));
  const view = viewOf(events.length, (n) => ({
    ...events[n],
    parentIds: undefined,
    start: { ms: 1000 * n },
  }));
  const [research] = folds(view);
  expect(captions(view, folds(view))).toEqual(['Research: 122 steps', 'Write: 122 steps']);
  expect(captions(view, folds(view, unfold(DEFAULT_FOLDING, view.steps, research)))).toEqual([
    'Research A: 61 steps',
    'Research B: 61 steps',
    'Write: 122 steps',
  ]);
});

test('however much is unfolded, the picture stays small and holds every step once', () => {
  const view = viewOf(5000, () => ({}));
  let folding = DEFAULT_FOLDING;
  for (let click = 0; click < 100; click++) {
    const closed = folds(view, folding);
    const node = closed[(click * 7) % closed.length];
    folding = unfold(folding, view.steps, node);
    const { nodes, nodeOfStep } = draw(view, folding);
    expect(nodes[nodeOfStep[node.steps[0]]].fold).toBeUndefined();
    expect(nodes.length).toBeLessThan(200);
  }
  expect(draw(view, folding).nodes.flatMap(({ steps }) => steps)).toEqual([...view.steps.keys()]);
});

test.each([
  ['fan', () => 's0'],
  ['chain', (n) => `s${n - 1}`],
])(
  'the chart of a long %s has a point for each few pixels, and keeps its one dip',
  (_shape, parentOf) => {
    const view = viewOf(5000, (n) => ({
      confidence: n === 1234 ? 0.25 : 0.9,
      parentIds: n > 0 ? [parentOf(n)] : undefined,
    }));
    const timeline = timelineOf(view.steps, hiddenInternalSteps(view), 'step');
    const { stated } = confidenceChart(view, timeline, { x: 0, y: 0, width: 400, height: 100 });
    expect(stated.split('L').length).toBeLessThan(110);
    expect(stated).toContain('L98.7 100.0');
  },
);

test('only a huge payload is sent as text, and none of it is lost', () => {
  const output = Array.from({ length: 100_000 }, (_, id) => ({ id }));
  const sent = withBigPayloadsAsText({ input: { small: true }, output });
  expect(sent.input).toEqual({ small: true });
  expect(sent.output).toBe(JSON.stringify(output, null, 2));
});
