import { expect, test } from 'vitest';
import { sizeOfCard } from '../../../../shared/drawing/card-layout.ts';
import { graphSvg } from '../../../../shared/drawing/graph-svg.ts';
import { simpleLayout } from '../../../../shared/drawing/layout.ts';
import { COLOURS } from '../../../../shared/drawing/palette.ts';

test('draws cards and edges, and keeps text from a log as text', () => {
  const measure = (text) => text.length * 6;
  const cards = [
    { shape: 'step', state: 'low', title: '<b>&', subtitle: 'a\0b', figure: '40%' },
    { shape: 'step', state: 'laundering', title: 'claim', subtitle: '' },
  ];
  const edges = [{ from: 0, to: 1, inferred: true, fromSource: true }];
  const svg = graphSvg({
    cards,
    edges,
    layout: simpleLayout({ sizes: cards.map((card) => sizeOfCard(card, measure)), edges }),
    palette: Object.fromEntries(COLOURS.map((name) => [name, name])),
    measure,
    label: '"task"',
  });
  expect(svg).toContain('>&#60;b&#62;&#38;</text>');
  expect(svg).toContain('>a\ufffdb</text>');
  expect(svg).toContain('aria-label="&#34;task&#34;"');
  expect(svg).toMatch(/<polyline [^>]*stroke="laundering"[^>]*stroke-dasharray/);
  expect(svg.match(/<rect /g)).toHaveLength(2);
  expect(svg).not.toMatch(/style|class=/);
});
