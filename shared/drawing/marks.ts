import type { StepState } from '../analysis/finding.ts';
import type { Box } from './layout.ts';

export interface MarkShape {
  /** SVG path data in a 12 by 12 box. */
  outline: string;
  fill?: string;
}

const TRIANGLE = 'M6 1.6 10.8 10.2H1.2Z';
const DIAMOND = 'M6 1.2 10.8 6 6 10.8 1.2 6Z';
const CIRCLE = 'M6 2a4 4 0 1 0 0 8a4 4 0 1 0 0-8Z';

/** Each state has a shape of its own, so that none depends on colour. */
export const MARKS: Record<StepState, MarkShape> = {
  laundering: { outline: TRIANGLE, fill: TRIANGLE },
  tainted: { outline: TRIANGLE },
  low: { outline: DIAMOND, fill: DIAMOND },
  medium: { outline: CIRCLE, fill: 'M6 2a4 4 0 0 0 0 8Z' },
  high: { outline: CIRCLE, fill: CIRCLE },
  unstated: { outline: 'M3 6H9' },
};

export const ICONS = {
  action: { outline: 'M8.4 1.4 10.6 3.6 4.2 10 1.3 10.7 2 7.8ZM7 2.9 9.1 5' },
  'hand-off': { outline: 'M1 6H8M5.2 3 8.2 6 5.2 9M10.8 2V10' },
  failure: { outline: 'M2.4 2.4 9.6 9.6M9.6 2.4 2.4 9.6' },
} satisfies Record<string, MarkShape>;

/** The edges of two more cards, showing from behind a fold's, as SVG path data. */
export function stackEdges({ x, y, width, height }: Box): string {
  const [right, bottom] = [x + width, y + height];
  return [3.5, 7]
    .map((by) => `M${right + by} ${y + by + 4}V${bottom + by - 8}q0 8 -8 8H${x + by + 4}`)
    .join('');
}
