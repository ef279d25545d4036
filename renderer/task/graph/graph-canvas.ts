import cytoscape, { type Core, type EventObjectNode, type CollectionReturnValue } from 'cytoscape';
import { boundsOf, type Box } from '../../../shared/drawing/layout.ts';
import type { Palette } from '../../../shared/drawing/palette.ts';
import type { PictureNode } from '../../../shared/drawing/picture.ts';
import { type Moment, WHOLE_TASK } from '../../../shared/task/view/moment.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { Camera, ZOOM_LIMITS } from './camera.ts';
import { cardPainter } from './card-painter.ts';
import { edgeData, elementsOf, nodeData, stylesheet } from './elements.ts';
import { type GraphStyles, stylesOf } from './graph-styles.ts';
import type { Scene } from './use-scene.ts';

export interface CanvasState {
  scene: Scene;
  palette: Palette;
  selected: number;
  moment: Moment;
  anchorId: string;
  highlight: ReadonlySet<number> | undefined;
}

function boxOfStep({ picture, boxes }: Scene, step: number | undefined): Box | undefined {
  return boxes[picture.nodeOfStep[step ?? -1] ?? -1];
}

/** A message may have no card. A replay then keeps to the latest one, or only outlines would show. */
function boxToFollow({ scene, selected, moment }: CanvasState): Box | undefined {
  if (moment === WHOLE_TASK) return boxOfStep(scene, selected);
  for (let step = selected; step >= 0; step--) {
    const box = boxOfStep(scene, step);
    if (box) return box;
  }
  return scene.boxes[0];
}

function boxOfId(scene: Scene, id: string): Box | undefined {
  return boxOfStep(
    scene,
    scene.view.steps.findIndex((step) => step.id === id),
  );
}

/** Restyling is Cytoscape's slow part, so untouched elements are left alone. */
function update(element: CollectionReturnValue, data: Record<string, unknown>): void {
  if (Object.entries(data).some(([key, value]) => element.data(key) !== value)) element.data(data);
}

/** The Cytoscape instance and the canvas of cards above it. */
export class GraphCanvas {
  readonly camera: Camera;
  private readonly cy: Core;
  private readonly resizing: ResizeObserver;
  private shown: (CanvasState & { styles: GraphStyles }) | undefined;
  private paint: ReturnType<typeof cardPainter> | undefined;

  constructor(
    container: HTMLElement,
    cards: HTMLCanvasElement,
    onPick: (node: PictureNode) => void,
  ) {
    const cy = (this.cy = cytoscape({
      container,
      ...ZOOM_LIMITS,
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: false,
    }));
    this.camera = new Camera(cy);
    const indexOf = (event: EventObjectNode) => event.target.data('index') as number;

    cy.on('render', () => this.paint?.(cards, this.camera.seen, cy.zoom()));
    cy.on('tap', 'node', (event: EventObjectNode) =>
      onPick(this.shown!.scene.picture.nodes[indexOf(event)]!),
    );
    cy.on('mouseover', 'node', (event: EventObjectNode) => {
      const { title, subtitle, remark, wide } = this.shown!.styles.nodes[indexOf(event)]!.card;
      container.title = [title, wide?.given, subtitle, remark?.text].filter(Boolean).join('\n');
      container.style.cursor = 'pointer';
    });
    cy.on('mouseout', 'node', () => (container.title = container.style.cursor = ''));
    container.parentElement!.addEventListener('wheel', this.onWheel, {
      capture: true,
      passive: false,
    });
    this.resizing = new ResizeObserver(() => cy.resize());
    this.resizing.observe(container);
  }

  /** The wheel scrolls, as in a document; with Ctrl, or as a pinch, it zooms. */
  private readonly onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const { deltaX, deltaY, offsetX, offsetY } = event;
    if (event.ctrlKey || event.metaKey)
      this.camera.zoomBy(2 ** (-Math.max(-30, Math.min(30, deltaY)) / 100), {
        x: offsetX,
        y: offsetY,
      });
    else this.cy.panBy(event.shiftKey ? { x: -deltaX - deltaY, y: 0 } : { x: -deltaX, y: -deltaY });
  };

  onViewport(listener: () => void): () => void {
    listener();
    this.cy.on('viewport resize', listener);
    return () => this.cy.off('viewport resize', listener);
  }

  show(state: CanvasState): void {
    const { scene, palette, selected, moment } = state;
    const before = this.shown;
    const styles = stylesOf(scene, selected, moment, state.highlight);
    this.shown = { ...state, styles };
    this.paint = cardPainter(scene, styles, palette);

    this.cy.batch(() => {
      if (palette !== before?.palette) this.cy.style(stylesheet(palette));
      if (scene === before?.scene) {
        styles.nodes.forEach((style, index) =>
          update(this.cy.$id(`n${index}`), nodeData(style, palette)),
        );
        styles.edges.forEach((style, index) =>
          update(this.cy.$id(`e${index}`), edgeData(style, palette)),
        );
      } else {
        this.cy.elements().remove();
        this.cy
          .add(elementsOf(scene, styles, palette))
          .nodes()
          .panify();
      }
    });
    this.aim(state, before);
    this.cy.forceRender();
  }

  private aim(state: CanvasState, before: CanvasState | undefined): void {
    const { scene, selected, anchorId, highlight } = state;
    const box = boxToFollow(state);
    const step = scene.view.steps[selected]!;
    if (
      !before ||
      taskKey(before.scene.view.task) !== taskKey(scene.view.task) ||
      before.scene.picture.kind !== scene.picture.kind
    ) {
      const focus = box ?? scene.boxes[0]!;
      const withSource = boundsOf([focus, boxOfStep(scene, step.source) ?? focus]);
      const fits =
        withSource.height < this.cy.height() * 0.7 && withSource.width < this.cy.width() * 0.9;
      this.cy.resize();
      return this.camera.open(scene.bounds, fits ? withSource : focus);
    }
    if (scene !== before.scene) {
      const [was, is] = [boxOfId(before.scene, anchorId), boxOfId(scene, anchorId)];
      if (was && is) this.camera.track(was, is);
    }
    const [firstLit] = highlight === before.highlight ? [] : (highlight ?? []);
    const moved = step.id !== before.scene.view.steps[before.selected]!.id;
    const wanted = moved ? box : boxOfStep(scene, firstLit);
    if (wanted) this.camera.bringIntoView(wanted);
  }

  destroy(): void {
    this.cy
      .container()
      ?.parentElement?.removeEventListener('wheel', this.onWheel, { capture: true });
    this.resizing.disconnect();
    this.cy.destroy();
  }
}
