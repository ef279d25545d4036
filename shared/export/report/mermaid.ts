import type { Tone } from '../../analysis/phrase.ts';
import { excerptOf } from '../../base/json.ts';
import type { Card } from '../../drawing/cards.ts';
import { edgeLabel } from '../../drawing/edge-labels.ts';
import { frameOf } from '../../drawing/palette.ts';
import type { PictureEdge } from '../../drawing/picture.ts';
import { LIGHT_PALETTE } from './colours.ts';

export interface Diagram {
  cards: readonly Card[];
  edges: readonly PictureEdge[];
}

/** The states' shapes, where only text can be shown. */
export const TEXT_MARKS: Partial<Record<Tone | Card['state'], string>> = {
  laundering: '▲ ',
  tainted: '△ ',
  low: '◆ ',
};

const SORT_MARKS: Partial<Record<NonNullable<Card['sort']>, string>> = {
  action: '✎ ',
  failure: '✕ ',
};

const LONGEST_LINE = 80;
const SETTINGS = `---
config:
  flowchart:
    wrappingWidth: 320
    rankSpacing: 24
    padding: 8
---
`;

/** Every sign that Mermaid, or the Markdown and HTML in its labels, could read becomes a number. */
function escaped(text: string): string {
  const line = excerptOf(text.replace(/[\s\p{Cc}]+/gu, ' '), LONGEST_LINE);
  // Mermaid itself stands ° and ¶ in for the ends of a number.
  return line.replace(/[!-+\--/:-@[-`{-~°¶]/g, (sign) => `#${sign.charCodeAt(0)};`);
}

/** A step's result is left to the timeline, which has room for it. */
function labelOf({ state, title, figure, remark, secondRemark, wide, sort }: Card): string {
  const heading =
    (TEXT_MARKS[state] ?? (sort && SORT_MARKS[sort]) ?? '') +
    [wide?.number, title, figure].filter(Boolean).join(' · ');
  const remarks = [remark, secondRemark].flatMap((each) => (each ? escaped(each.text) : []));
  return [
    `<b>${escaped(heading)}</b>`,
    ...(wide?.given ? [escaped(wide.given)] : []),
    ...remarks,
  ].join('<br>');
}

function styleOf(card: Card): string {
  const { fill, border } = frameOf(card);
  const ink = fill === 'laundering-solid' ? 'on-laundering' : 'text';
  return `fill:${LIGHT_PALETTE[fill]},stroke:${LIGHT_PALETTE[border]},color:${LIGHT_PALETTE[ink]}`;
}

/** A flowchart, which trackers such as GitHub draw. */
export function writeMermaid({ cards, edges }: Diagram): string {
  const nodes = cards.map((card, node) =>
    card.shape === 'join' ? `n${node}((" "))` : `n${node}("${labelOf(card)}")`,
  );
  const arrows = edges.map(
    ({ from, to, inferred, values }) =>
      `n${from} ${inferred ? '-.->' : '-->'}${values ? `|"${escaped(edgeLabel(values))}"|` : ''} n${to}`,
  );
  const styles = [...Map.groupBy(cards.keys(), (node) => styleOf(cards[node]!))].flatMap(
    ([style, its], look) => [
      `classDef look${look} ${style}`,
      `class ${its.map((node) => `n${node}`).join()} look${look}`,
    ],
  );
  return [`${SETTINGS}flowchart TD`, ...nodes, ...arrows, ...styles].join('\n  ');
}
