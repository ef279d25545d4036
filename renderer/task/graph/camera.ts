import type { Core } from 'cytoscape';
import { type Box, centreOf, type Point } from '../../../shared/drawing/layout.ts';

const MARGIN = 18;
/** Below this, a card's small print is too small to read. */
const READABLE_ZOOM = 0.88;
/** Slightly smaller print is better than a row cut off at both ends. */
const WHOLE_ROW_ZOOM = 0.76;
export const ZOOM_LIMITS = { minZoom: 0.02, maxZoom: 2.5 };

/** What part of the scene is on screen. */
export class Camera {
  private readonly cy: Core;

  constructor(cy: Core) {
    this.cy = cy;
  }

  get seen(): Box {
    const { x1, y1, w, h } = this.cy.extent();
    return { x: x1, y: y1, width: w, height: h };
  }

  private zoomToFit({ width, height }: Box): number {
    return Math.min(
      1,
      (this.cy.width() - 2 * MARGIN) / width,
      (this.cy.height() - 2 * MARGIN) / height,
    );
  }

  lookAt({ x, y }: Point, zoom = this.cy.zoom()): void {
    this.cy.stop(true);
    this.cy.viewport({
      zoom,
      pan: {
        x: Math.round(this.cy.width() / 2 - x * zoom),
        y: Math.round(this.cy.height() / 2 - y * zoom),
      },
    });
  }

  fit(bounds: Box): void {
    this.lookAt(centreOf(bounds), Math.max(this.zoomToFit(bounds), ZOOM_LIMITS.minZoom));
  }

  /** As much of the scene as stays readable, around `focus`, with no empty space that more of it could fill. */
  open(bounds: Box, focus: Box): void {
    const whole = this.zoomToFit(bounds);
    const across = this.zoomToFit({ ...bounds, height: 1 });
    const zoom = whole >= READABLE_ZOOM ? whole : across >= WHOLE_ROW_ZOOM ? across : READABLE_ZOOM;
    const along = (wanted: number, start: number, length: number, screen: number) => {
      const half = (screen / 2 - MARGIN) / zoom;
      return length <= 2 * half
        ? start + length / 2
        : Math.min(Math.max(wanted, start + half), start + length - half);
    };
    const { x, y } = centreOf(focus);
    this.lookAt(
      {
        x: along(x, bounds.x, bounds.width, this.cy.width()),
        y: along(y, bounds.y, bounds.height, this.cy.height()),
      },
      zoom,
    );
  }

  zoomBy(factor: number, at: Point = { x: this.cy.width() / 2, y: this.cy.height() / 2 }): void {
    this.cy.zoom({ level: this.cy.zoom() * factor, renderedPosition: at });
  }

  /** Follows a box that the layout has moved, so that it stays where it was on screen. */
  track(before: Box, after: Box): void {
    const zoom = this.cy.zoom();
    this.cy.panBy({ x: (before.x - after.x) * zoom, y: (before.y - after.y) * zoom });
  }

  /** Moves no further than it takes to show the box with a little of what is around it. */
  bringIntoView(box: Box): void {
    this.cy.stop(true);
    const { seen } = this;
    const zoom = this.cy.zoom();
    const shift = (
      start: number,
      length: number,
      seenStart: number,
      seenLength: number,
      wanted: number,
    ) => {
      if (start >= seenStart && start + length <= seenStart + seenLength) return 0;
      const room = Math.max(0, Math.min(wanted, (seenLength - length) / 2));
      return (
        zoom *
        (start < seenStart
          ? seenStart + room - start
          : seenStart + seenLength - room - start - length)
      );
    };
    const panBy = {
      x: shift(box.x, box.width, seen.x, seen.width, 2 * MARGIN),
      y: shift(box.y, box.height, seen.y, seen.height, 140),
    };
    if (panBy.x === 0 && panBy.y === 0) return;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) this.cy.panBy(panBy);
    else this.cy.animate({ panBy }, { duration: 160, easing: 'ease-out' });
  }
}
