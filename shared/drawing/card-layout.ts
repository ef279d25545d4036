import type { Remark } from '../analysis/phrase.ts';
import { clip, type Measure, twoLines } from '../base/text-fitting.ts';
import {
  FIGURE,
  iconOf,
  type Ink,
  LINE,
  MARK,
  PAD,
  type PlacedCard,
  REMARK,
  SMALL,
  type TextRun,
  TITLE,
} from './card-parts.ts';
import type { Card } from './cards.ts';
import { boundsOf, type Box, type Layout, overlap, type Size } from './layout.ts';
import { MARKS } from './marks.ts';
import { placeWideCard, sizeOfWideCard } from './wide-card.ts';

export type Side = 'left' | 'right' | 'inside';

const CARD: Size = { width: 236, height: 42 };
const JOIN: Size = { width: 10, height: 10 };
const REMARK_GAP = 12;
const LONGEST_REMARK = 210;

function titleRoom({ figure }: Card): number {
  return CARD.width - 2 * PAD - (figure ? 60 : 18);
}

function titleLines(card: Card, measure: Measure): string[] {
  return twoLines(card.title, titleRoom(card), TITLE, measure);
}

export function sizeOfCard(card: Card, measure: Measure): Size {
  if (card.shape === 'join') return JOIN;
  if (card.wide) return sizeOfWideCard(card, measure);
  return {
    width: CARD.width,
    height:
      CARD.height + LINE * (titleLines(card, measure).length - 1 + (card.fields?.length ?? 0)),
  };
}

function remarksOf({ remark, secondRemark }: Card): Remark[] {
  return [remark, secondRemark].filter((one) => one !== undefined);
}

export function remarkBox(card: Card, box: Box, side: Side, measure: Measure): Box {
  const remarks = remarksOf(card);
  if (remarks.length === 0 || side === 'inside') return box;
  const height = remarks.length * LINE;
  const width = Math.min(
    Math.max(...remarks.map(({ text }) => measure(text, REMARK))),
    LONGEST_REMARK,
  );
  const x = side === 'right' ? box.x + box.width + REMARK_GAP : box.x - REMARK_GAP - width;
  return { x, y: box.y + (box.height - height) / 2, width, height };
}

/** A remark stands beside its card where that crosses nothing; in a crowded row, all go inside. */
export function remarkSides(
  cards: readonly Card[],
  { boxes, routes }: Layout,
  measure: Measure,
): Side[] {
  const lines = routes.flatMap((route) =>
    route
      .slice(1)
      .map((point, before) =>
        boundsOf([point, route[before]!].map((end) => ({ ...end, width: 0, height: 0 }))),
      ),
  );
  const taken = [...boxes];
  return cards.map((card, node) => {
    const box = boxes[node]!;
    if (!card.remark || card.wide || boxes.filter(({ y }) => Math.abs(y - box.y) < LINE).length > 2)
      return 'inside';
    for (const side of ['right', 'left'] as const) {
      const bounds = remarkBox(card, box, side, measure);
      const crosses = (other: Box) => overlap(other, bounds);
      if (taken.some(crosses) || lines.some(crosses)) continue;
      taken.push(bounds);
      return side;
    }
    return 'inside';
  });
}

/** A remark that the edge of the screen would cut off goes inside its card. */
export function sideInView(card: Card, box: Box, side: Side, seen: Box, measure: Measure): Side {
  const { x, width } = remarkBox(card, box, side, measure);
  return x < seen.x || x + width > seen.x + seen.width ? 'inside' : side;
}

export function placeCard(card: Card, box: Box, side: Side, measure: Measure): PlacedCard {
  if (card.shape === 'join' || card.state === 'future') return { texts: [], marks: [] };
  if (card.wide) return placeWideCard(card, box, measure);
  const { state, figure, remark } = card;
  const inked = (ink: Ink): Ink =>
    state === 'laundering' && card.shape === 'step' ? 'on-laundering' : ink;
  const [left, right] = [box.x + PAD, box.x + box.width - PAD];
  const { fields = [] } = card;
  const [top, bottom] = [box.y + 14, box.y + box.height - 12 - fields.length * LINE];
  const inside = side === 'inside' && remark ? clip(remark.short, 130, REMARK, measure) : undefined;
  const markY = inside ? top : (top + bottom) / 2 - 1;

  const texts = titleLines(card, measure).map((text, line): TextRun => ({
    text,
    x: left,
    y: top + line * LINE,
    font: TITLE,
    ink: inked('text'),
    align: 'left',
  }));
  const room = inside ? right - left - measure(inside, REMARK) - 8 : titleRoom(card);
  texts.push({
    text: clip(card.subtitle, room, SMALL, measure),
    x: left,
    y: bottom,
    font: SMALL,
    ink: inked('muted'),
    align: 'left',
  });
  if (state === 'running') return { texts, marks: [] };

  fields.forEach((line, row) => {
    texts.push({
      text: clip(line, right - left, REMARK, measure),
      x: left,
      y: bottom + (row + 1) * LINE,
      font: REMARK,
      ink: inked('text'),
      align: 'left',
    });
  });
  if (figure)
    texts.push({
      text: figure,
      x: right,
      y: markY,
      font: FIGURE,
      ink: inked(state),
      align: 'right',
    });
  if (remark && inside) {
    texts.push({
      text: inside,
      x: right,
      y: bottom,
      font: REMARK,
      ink: inked(remark.tone),
      align: 'right',
    });
  } else if (remark) {
    const { x, y } = remarkBox(card, box, side, measure);
    remarksOf(card).forEach(({ text, tone }, row) => {
      texts.push({
        text: clip(text, LONGEST_REMARK, REMARK, measure),
        x,
        y: y + (row + 0.5) * LINE,
        font: REMARK,
        ink: tone,
        align: 'left',
      });
    });
  }
  const markX = right - MARK - (figure ? measure(figure, FIGURE) + 4 : 0);
  const icon = state === 'unstated' ? iconOf(card) : undefined;
  const { shape, ink } = icon ?? { shape: MARKS[state], ink: inked(state) };
  return { texts, marks: [{ shape, x: markX, y: markY - MARK / 2 - 0.5, ink }] };
}
