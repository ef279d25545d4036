import { Maximize, Minus, Plus } from 'lucide-react';
import { useCallback, useLayoutEffect, useState } from 'react';
import type { PictureNode } from '../../../shared/drawing/picture.ts';
import { useAction } from '../../core/actions.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { useWords } from '../../core/words.tsx';
import { IconButton } from '../../ui/controls.tsx';
import { usePalette } from '../../ui/use-palette.ts';
import { useHighlight } from '../common/highlight.tsx';
import { selectStep, unfoldNode, useOpenTask } from '../common/task-store.ts';
import { useMoment } from '../common/use-moment.ts';
import { GraphToolbar } from './graph-toolbar.tsx';
import { Legend } from './legend.tsx';
import { OverviewMap } from './overview-map.tsx';
import { loadGraphCanvas } from './prepare.ts';
import type { GraphCanvas } from './graph-canvas.ts';
import { useScene } from './use-scene.ts';
import './graph.css';

const ZOOM_STEP = 1.25;

function pick(node: PictureNode): void {
  // A click may land on the old picture while the next is being laid out.
  if (!useOpenTask.getState().picture.nodes.includes(node)) return;
  if (node.fold) unfoldNode(node);
  else selectStep(node.steps[0]!);
}

export function GraphView() {
  const words = useWords();
  const palette = usePalette();
  const scene = useScene();
  const { picture, selected, anchorId } = useOpenTask();
  const moment = useMoment();
  const highlight = useHighlight()?.steps;
  const [graph, setGraphCanvas] = useState<GraphCanvas>();
  const current = graph !== undefined && scene?.picture === picture;

  const mount = useCallback((frame: HTMLDivElement) => {
    // Strict mode and hot reload unmount a frame that stays in the document.
    let mounted = true;
    const creating = loadGraphCanvas().then(({ GraphCanvas }) => {
      if (!mounted) return undefined;
      const created = new GraphCanvas(
        frame.querySelector('div')!,
        frame.querySelector('canvas')!,
        pick,
      );
      setGraphCanvas(created);
      return created;
    });
    creating.catch(notifyFailure);
    return () => {
      mounted = false;
      setGraphCanvas(undefined);
      void creating.then((created) => created?.destroy());
    };
  }, []);

  // Before the browser paints, so that the graph changes in the same frame as the rest.
  useLayoutEffect(() => {
    if (current) graph.show({ scene, palette, selected, moment, anchorId, highlight });
  }, [graph, current, scene, palette, selected, moment, anchorId, highlight]);

  const zoomIn = () => graph?.camera.zoomBy(ZOOM_STEP);
  const zoomOut = () => graph?.camera.zoomBy(1 / ZOOM_STEP);
  const fit = () => scene && graph?.camera.fit(scene.bounds);
  useAction('zoom-in', zoomIn);
  useAction('zoom-out', zoomOut);
  useAction('zoom-fit', fit);

  return (
    <section className="graph" aria-label={words.text('graph.title')} aria-busy={!current}>
      <GraphToolbar />
      <div className="graph-area">
        <div
          ref={mount}
          className="graph-frame"
          role="img"
          aria-label={words.text('graph.description')}
        >
          <div className="graph-cytoscape" />
          <canvas className="graph-cards" />
        </div>
        {!current && <p className="waiting muted">{words.text('graph.waiting')}</p>}
        {graph && scene && <OverviewMap graphCanvas={graph} scene={scene} moment={moment} />}
        <div className="graph-zoom">
          <IconButton
            look="quiet"
            icon={Plus}
            label={words.text('graph.zoom-in')}
            onClick={zoomIn}
          />
          <IconButton
            look="quiet"
            icon={Minus}
            label={words.text('graph.zoom-out')}
            onClick={zoomOut}
          />
          <IconButton look="quiet" icon={Maximize} label={words.text('graph.fit')} onClick={fit} />
        </div>
      </div>
      <Legend />
    </section>
  );
}
