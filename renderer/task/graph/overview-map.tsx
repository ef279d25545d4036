import { memo, type PointerEvent, useEffect, useState } from 'react';
import type { Box } from '../../../shared/drawing/layout.ts';
import type { Moment } from '../../../shared/task/view/moment.ts';
import { useWords } from '../../core/words.tsx';
import type { GraphCanvas } from './graph-canvas.ts';
import type { Scene } from './use-scene.ts';

/** A graph that is nearly all on screen needs no map. */
const WORTH_A_MAP = 1.6;
/** Nor does a short one, where the map would hide more than it shows. */
const LEAST_NODES = 16;
const SIDE = { least: 44, most: 132 };

const Nodes = memo(function Nodes({ scene, moment }: { scene: Scene; moment: Moment }) {
  return scene.boxes.map((box, node) => {
    const { state, noted, remark } = scene.cardAt(scene.picture.nodes[node]!, moment);
    const tone =
      state === 'laundering' ? state : noted ? 'low' : remark?.tone === 'danger' ? 'danger' : state;
    return <rect key={node} {...box} className="overview-node" data-tone={tone} />;
  });
});

/** The whole graph in small, with the part on screen outlined. A click or drag moves there. */
export function OverviewMap({
  graphCanvas: graph,
  scene,
  moment,
}: {
  graphCanvas: GraphCanvas;
  scene: Scene;
  moment: Moment;
}) {
  const words = useWords();
  const [seen, setSeen] = useState<Box>();
  useEffect(() => graph.onViewport(() => setSeen(graph.camera.seen)), [graph]);
  const { x, y, width, height } = scene.bounds;
  if (!seen || scene.boxes.length < LEAST_NODES) return null;
  if (width < seen.width * WORTH_A_MAP && height < seen.height * WORTH_A_MAP) return null;

  // A long chain drawn to scale would be a hairline, so the short side is stretched.
  const side = (length: number) =>
    Math.max(SIDE.least, (SIDE.most * length) / Math.max(width, height));

  // Cut to the map, so that all four sides of the outline show.
  const [left, top] = [Math.max(seen.x, x), Math.max(seen.y, y)];
  const outline = {
    x: left,
    y: top,
    width: Math.max(0, Math.min(seen.x + seen.width, x + width) - left),
    height: Math.max(0, Math.min(seen.y + seen.height, y + height) - top),
  };

  function move(event: PointerEvent<SVGElement>): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const map = event.currentTarget.getBoundingClientRect();
    const within = (share: number) => Math.min(Math.max(share, 0), 1);
    graph.camera.lookAt({
      x:
        width <= seen!.width
          ? x + width / 2
          : x + width * within((event.clientX - map.left) / map.width),
      y:
        height <= seen!.height
          ? y + height / 2
          : y + height * within((event.clientY - map.top) / map.height),
    });
  }

  return (
    <div className="overview">
      <svg
        role="img"
        aria-label={words.text('graph.overview')}
        width={side(width)}
        height={side(height)}
        viewBox={`${x} ${y} ${width} ${height}`}
        preserveAspectRatio="none"
        onPointerDown={move}
        onPointerMove={move}
      >
        <Nodes scene={scene} moment={moment} />
        <rect {...outline} className="overview-seen" />
      </svg>
    </div>
  );
}
