import ELK from 'elkjs/lib/elk.bundled.js';
import { estimateWidth } from '../../../../shared/base/text-fitting.ts';
import { elkLayout, overlap } from '../../../../shared/drawing/layout.ts';
import { drawPipeline, pipelineLayoutInput } from '../../../../shared/drawing/pipeline/drawing.ts';
import { pointsAlong } from '../../../../shared/drawing/pipeline/labels.ts';
import { planMap } from '../../../../shared/fleet/hotspots/pipeline/plan.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';

const elk = new ELK();

export async function drawn(pipeline, choice = {}, layOut = (input) => elkLayout(elk, input)) {
  const plan = planMap(pipeline, choice);
  const layout = await layOut(pipelineLayoutInput(pipeline, plan));
  return drawPipeline(pipeline, layout, wordsFor(choice.language ?? 'en'), estimateWidth, plan);
}

function boxOfText({ text, x, y, font, anchor }) {
  const width = estimateWidth(text, font);
  return { x: x - width * { start: 0, middle: 0.5, end: 1 }[anchor], y: y - 5, width, height: 10 };
}

const holds = (box, { x, y, width = 0, height = 0 }, inset = 0) =>
  x >= box.x + inset &&
  y >= box.y + inset &&
  x + width <= box.x + box.width - inset &&
  y + height <= box.y + box.height - inset;

/** Whatever sticks out, overlaps or is crossed by a line. */
export function faultsOf({ bounds, boxes, lines }) {
  const faults = [];
  const written = ({ texts }) =>
    texts.filter(({ text }) => text).map((text) => ({ title: text.text, box: boxOfText(text) }));
  function keepApart(things, within) {
    things.forEach(({ title, box }, at) => {
      if (!holds(within, box)) faults.push(`${title} sticks out`);
      for (const other of things.slice(0, at))
        if (overlap(box, other.box)) faults.push(`${title} overlaps ${other.title}`);
    });
  }
  const solid = [...boxes, ...lines.flatMap(written)];
  keepApart(solid, bounds);
  for (const card of boxes) keepApart(written(card), card.box);
  for (const { title, points, arrow } of lines) {
    const along = [...pointsAlong(points, 3), ...arrow];
    if (!along.every((point) => holds(bounds, point))) faults.push(`${title} sticks out`);
    for (const other of solid)
      if (along.some((point) => holds(other.box, point, 0.5)))
        faults.push(`${title} crosses ${other.title}`);
  }
  return faults;
}
