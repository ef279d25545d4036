import ELK from 'elkjs/lib/elk.bundled.js';
import { expect, test } from 'vitest';
import { placeCard, sizeOfCard } from '../../../../shared/drawing/card-layout.ts';
import { cardMaker } from '../../../../shared/drawing/cards.ts';
import { DEFAULT_FOLDING, toggleGroup, unfold } from '../../../../shared/drawing/fold.ts';
import { elkLayout, overlap, simpleLayout } from '../../../../shared/drawing/layout.ts';
import { clip } from '../../../../shared/base/text-fitting.ts';
import { timelineOf } from '../../../../shared/task/replay/timeline.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { draw, viewOf } from './views.ts';

const words = wordsFor('en');
const measure = (text, font) => [...text].length * font.size;

test('a long chain opens on its finding, and every step is in some node', () => {
  const view = viewOf(5000, (n) => ({ name: 'Think', confidence: n === 2000 ? 0.4 : 0.9 }));
  const picture = draw(view);
  expect(picture.nodes.length).toBeLessThan(15);
  expect(picture.nodes.flatMap(({ steps }) => steps)).toEqual([...view.steps.keys()]);
  for (const step of [2000, 2001])
    expect(picture.nodes[picture.nodeOfStep[step]].fold).toBeUndefined();

  const tail = picture.nodes[picture.nodeOfStep[4000]];
  expect(cardMaker(words, view)(tail)).toMatchObject({
    title: '2,996 steps',
    subtitle: 'Think, repeated',
    state: 'tainted',
  });
  expect(cardMaker(words, view)(tail, { position: 100, running: [] }).state).toBe('future');
  expect(draw(view, unfold(DEFAULT_FOLDING, view.steps, tail)).foldedSteps).toBe(
    picture.foldedSteps - 12,
  );
});

test('a wide fan is folded even when the task is short', () => {
  const picture = draw(viewOf(60, (n) => ({ parentIds: n > 0 ? ['s0'] : undefined })));
  expect(picture.nodes.length).toBeLessThan(6);
});

test('edges pass through hidden internal spans, and a flagged step is never hidden', () => {
  const view = viewOf(
    4,
    (n) => [{ confidence: 0.5 }, { plumbing: true }, { plumbing: true, kind: 'action' }, {}][n],
  );
  const { nodes, edges } = draw(view);
  expect(nodes.map(({ steps }) => steps)).toEqual([[0], [2], [3]]);
  expect(edges).toEqual([
    { from: 0, to: 1, inferred: true },
    { from: 1, to: 2, inferred: false },
  ]);
});

test('a closed group is one node', () => {
  const view = viewOf(4, (n) => ({
    parentIds: undefined,
    containerId: n === 1 || n === 2 ? 's3' : undefined,
  }));
  expect(draw(view, toggleGroup(DEFAULT_FOLDING, 's3')).nodes.map(({ steps }) => steps)).toEqual([
    [0],
    [1, 2, 3],
  ]);
});

test.each([
  ['ELK', (input) => elkLayout(new ELK(), input)],
  ['the simple layout', simpleLayout],
])('%s puts each step below its parents, clear of the others', async (_, layOut) => {
  const edges = [
    [0, 1],
    [0, 2],
    [1, 3],
    [2, 3],
    [0, 3],
  ].map(([from, to]) => ({ from, to }));
  const { boxes, routes } = await layOut({
    sizes: Array(4).fill({ width: 200, height: 40 }),
    edges,
  });
  expect(routes).toHaveLength(edges.length);
  for (const { from, to } of edges) expect(boxes[to].y).toBeGreaterThan(boxes[from].y + 40);
  expect(overlap(boxes[1], boxes[2])).toBe(false);
});

test('a long Chinese title wraps, and text is clipped between whole characters', () => {
  const card = {
    shape: 'step',
    state: 'high',
    title: '根据医院病历和通话记录判断本次理赔申请所属的类型',
    subtitle: '',
  };
  const box = { x: 0, y: 0, ...sizeOfCard(card, measure) };
  expect(
    placeCard(card, box, 'inside', measure)
      .texts.slice(0, 2)
      .map(({ text }) => text)
      .join(''),
  ).toBe(card.title);
  expect(clip('😀😀😀😀', 30, { size: 10 }, measure)).toBe('😀😀…');
});

test('a replay by time shortens idle gaps, and never runs backwards', () => {
  const seconds = [0, 1, 3, 2, 4, 86_404];
  const { steps } = viewOf(6, (n) => ({ start: { ms: seconds[n] * 1000 } }));
  const timeline = timelineOf(steps, new Uint8Array(6), 'time');
  expect(timeline.gaps).toEqual([{ stop: 5, ms: 86_400_000 }]);
  expect([...timeline.waits]).toEqual([60, 1000, 2000, 60, 1000, 2500]);
  expect(timeline.positions[4]).toBeCloseTo(4.05 / 9.05);
});

test('a group that only repeats its child is hidden, and so is the inferred edge that a longer path implies', () => {
  const view = viewOf(
    4,
    (n) =>
      [
        {},
        { containerId: 's2', output: 'Yes' },
        { output: 'yes', parentIds: undefined },
        { parentIds: ['s2'], inferredParentIds: ['s0'] },
      ][n],
  );
  const { nodes, edges } = draw(view);
  expect(nodes.map(({ steps }) => view.steps[steps[0]].id)).toEqual(['s0', 's1', 's3']);
  expect(edges.map(({ from, to }) => [from, to])).toEqual([
    [0, 1],
    [1, 2],
  ]);
});
