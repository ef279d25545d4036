export const ROW_HEIGHT = 88;

/** Browsers cut a box off at 2^25 device pixels or fewer, so a longer list scrolls to scale. */
const TALLEST_BOX = 6_000_000;
const OVERSCAN = 4;

export interface ListGeometry {
  /** Of the box that is scrolled. */
  height: number;
  /** The rows to draw; `end` is past the last. */
  first: number;
  end: number;
  firstInView: number;
  topOf(index: number): number;
  /** The nearest scroll position that shows the whole row. A far row comes to the middle, clear of any notice. */
  scrollToShow(index: number): number;
}

export function listGeometry(rows: number, viewport: number, scrolled: number): ListGeometry {
  const fullHeight = rows * ROW_HEIGHT;
  const height = Math.min(fullHeight, TALLEST_BOX);
  const scale = fullHeight > height ? (fullHeight - viewport) / (height - viewport) : 1;
  const scrollTop = Math.max(0, Math.min(scrolled, height - viewport));
  const offset = Math.round(scrollTop * scale);
  return {
    height,
    first: Math.max(0, Math.floor(offset / ROW_HEIGHT) - OVERSCAN),
    end: Math.min(rows, Math.ceil((offset + viewport) / ROW_HEIGHT) + OVERSCAN),
    firstInView: Math.ceil(offset / ROW_HEIGHT),
    topOf: (index) => index * ROW_HEIGHT - offset + scrollTop,
    scrollToShow(index) {
      const top = index * ROW_HEIGHT;
      const middle = Math.min(fullHeight - viewport, top - (viewport - ROW_HEIGHT) / 2);
      if (top > offset + viewport + ROW_HEIGHT) return Math.ceil(middle / scale);
      if (top < offset) return Math.floor(top / scale);
      const lowest = top + ROW_HEIGHT - viewport;
      return lowest > offset ? Math.ceil(lowest / scale) : scrollTop;
    },
  };
}
