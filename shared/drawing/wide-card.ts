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
import type { Box, Size } from './layout.ts';
import { MARKS } from './marks.ts';
import { clip, type Font, type Measure, twoLines } from '../base/text-fitting.ts';

const WIDTH = 316;
const INSET = PAD + 2;
const TITLE_HEIGHT = 29;
const LONGEST_AGENT = 104;
const AT_SPACES = /\s\S*$/;

/** What stands under the title. */
function linesOf(card: Card, measure: Measure): { text: string; font: Font; ink: Ink }[] {
  const { given, result } = card.wide!;
  const room = WIDTH - 2 * INSET;
  const set = (text: string | undefined, ink: Ink, wraps: boolean, font = SMALL) =>
    (!text
      ? []
      : wraps
        ? twoLines(text, room, font, measure, AT_SPACES)
        : [clip(text, room, font, measure)]
    ).map((line) => ({ text: line, font, ink }));
  const failed = card.sort === 'failure';
  return [
    ...set(given, 'text', !result),
    ...set(result, failed ? 'danger' : 'muted', !given || failed),
    ...(card.fields ?? []).flatMap((field) => set(field, 'text', false, REMARK)),
    ...[card.remark, card.secondRemark].flatMap((remark) =>
      remark ? set(remark.text, remark.tone, false, REMARK) : [],
    ),
  ];
}

export function sizeOfWideCard(card: Card, measure: Measure): Size {
  return { width: WIDTH, height: TITLE_HEIGHT + LINE * linesOf(card, measure).length };
}

export function placeWideCard(card: Card, box: Box, measure: Measure): PlacedCard {
  const { state, figure } = card;
  const { number, agent } = card.wide!;
  const inked = (ink: Ink): Ink =>
    state === 'laundering' && card.shape === 'step' ? 'on-laundering' : ink;
  const [left, top] = [box.x + INSET, box.y + 15];
  const texts: TextRun[] = [];
  const marks: PlacedCard['marks'] = [];

  // The title gets what room is left by those that stand at its right.
  let right = box.x + box.width - INSET;
  function atRight(text: string, font: Font, ink: Ink, gap = 8): void {
    texts.push({ text, x: right, y: top, font, ink: inked(ink), align: 'right' });
    right -= measure(text, font) + gap;
  }
  if (number !== undefined) atRight(String(number), SMALL, 'muted');
  if (state !== 'future' && state !== 'running' && state !== 'unstated') {
    if (figure) atRight(figure, FIGURE, state, 4);
    marks.push({ shape: MARKS[state], x: right - MARK, y: top - 6.5, ink: inked(state) });
    right -= MARK + 6;
  }
  if (agent) {
    atRight(clip(agent.name, LONGEST_AGENT, REMARK, measure), REMARK, agent.colour);
    const bar = `M0 0h1.5V${box.height - 16}H0Z`;
    marks.push({
      shape: { outline: bar, fill: bar },
      x: box.x + 4.5,
      y: box.y + 8,
      ink: inked(agent.colour),
    });
  }

  const icon = iconOf(card);
  if (icon) marks.push({ shape: icon.shape, x: left, y: top - 6.5, ink: inked(icon.ink) });
  const start = icon ? left + MARK + 5 : left;
  texts.push({
    text: clip(card.title, right - start, TITLE, measure),
    x: start,
    y: top,
    font: TITLE,
    ink: inked('text'),
    align: 'left',
  });
  // The box was sized for the finished step, which may have fewer lines than a running one.
  const rows = Math.round((box.height - TITLE_HEIGHT) / LINE);
  linesOf(card, measure)
    .slice(0, rows)
    .forEach(({ text, font, ink }, row) =>
      texts.push({
        text,
        x: left,
        y: top + 1 + (row + 1) * LINE,
        font,
        ink: inked(ink),
        align: 'left',
      }),
    );
  return { texts, marks };
}
