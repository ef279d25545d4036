import { placeCard, type Side, sideInView } from '../../../shared/drawing/card-layout.ts';
import { LINE, type PlacedCard } from '../../../shared/drawing/card-parts.ts';
import { LABEL_FONT } from '../../../shared/drawing/edge-labels.ts';
import { type Box, overlap } from '../../../shared/drawing/layout.ts';
import { stackEdges } from '../../../shared/drawing/marks.ts';
import { colourOfInk, frameOf, type Palette } from '../../../shared/drawing/palette.ts';
import { cssFont, measureText } from './canvas-text.ts';
import type { GraphStyles } from './graph-styles.ts';
import type { Scene } from './use-scene.ts';

const SMALLEST_LEGIBLE_ZOOM = 0.3;
const REMARK_REACH = 240;

function paintStack(context: CanvasRenderingContext2D, box: Box, colour: string): void {
  context.strokeStyle = colour;
  context.stroke(new Path2D(stackEdges(box)));
}

/** Writes the cards on a canvas above Cytoscape's, whose own labels have one style and one place. */
export function cardPainter(scene: Scene, styles: GraphStyles, palette: Palette) {
  const placed: Partial<Record<Side, PlacedCard>>[] = scene.boxes.map(() => ({}));

  function paintCard(context: CanvasRenderingContext2D, { texts, marks }: PlacedCard): void {
    for (const { text, x, y, font, ink, align } of texts) {
      context.font = cssFont(font);
      context.fillStyle = palette[colourOfInk(ink)];
      context.textAlign = align;
      context.fillText(text, x, y);
    }
    for (const { shape, x, y, ink } of marks) {
      context.translate(x, y);
      context.fillStyle = context.strokeStyle = palette[colourOfInk(ink)];
      if (shape.fill) context.fill(new Path2D(shape.fill));
      context.stroke(new Path2D(shape.outline));
      context.translate(-x, -y);
    }
  }

  function paintLabels(context: CanvasRenderingContext2D, seen: Box): void {
    context.font = cssFont(LABEL_FONT);
    context.textAlign = 'left';
    for (const { edge, text, x, y } of scene.labels ?? []) {
      if (y < seen.y - LINE || y > seen.y + seen.height + LINE) continue;
      const { chosen, opacity } = styles.edges[edge]!;
      // A value has not been passed until the replay reaches the step that took it.
      if (styles.nodes[scene.picture.edges[edge]!.to]!.card.state === 'future') continue;
      context.globalAlpha = Math.min(1, opacity * 2);
      context.fillStyle = palette[chosen ? 'accent' : 'text-muted'];
      context.fillText(text, x, y);
    }
  }

  /** `seen` is the part of the scene that the canvas shows. */
  return (canvas: HTMLCanvasElement, seen: Box, zoom: number): void => {
    const scale = zoom * devicePixelRatio;
    const [width, height] = [Math.round(seen.width * scale), Math.round(seen.height * scale)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d')!;
    context.reset();
    if (zoom < SMALLEST_LEGIBLE_ZOOM) return;

    context.setTransform(scale, 0, 0, scale, -seen.x * scale, -seen.y * scale);
    Object.assign(context, {
      textBaseline: 'middle',
      textRendering: 'geometricPrecision',
      lineWidth: 1.4,
      lineJoin: 'round',
    });
    paintLabels(context, seen);
    const reach = { ...seen, x: seen.x - REMARK_REACH, width: seen.width + 2 * REMARK_REACH };
    scene.boxes.forEach((box, node) => {
      if (!overlap(box, reach)) return;
      const { card, opacity } = styles.nodes[node]!;
      // Text fades less than its frame, to stay readable.
      context.globalAlpha = Math.min(1, opacity * 1.35);
      if (card.shape === 'fold') paintStack(context, box, palette[frameOf(card).border]);
      const side = sideInView(card, box, scene.sides[node]!, seen, measureText);
      paintCard(context, (placed[node]![side] ??= placeCard(card, box, side, measureText)));
    });
  };
}
