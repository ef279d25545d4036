import { AGENT_COLOURS } from '../task/view/agents.ts';
import type { Ink } from './card-parts.ts';
import type { Card } from './cards.ts';

/** The design tokens that a drawing uses, by their CSS names. */
export const COLOURS = [
  'surface-raised',
  'surface-sunken',
  'surface-hover',
  'border-strong',
  'line',
  'text',
  'text-muted',
  'accent',
  'laundering',
  'laundering-solid',
  'on-laundering',
  'laundering-soft',
  'laundering-border',
  'low',
  'low-soft',
  'medium',
  'medium-soft',
  'high',
  'danger',
  'danger-soft',
  ...AGENT_COLOURS,
] as const;
export type Colour = (typeof COLOURS)[number];
export type Palette = Record<Colour, string>;

export function colourOfInk(ink: Ink): Colour {
  if (ink === 'muted' || ink === 'unstated') return 'text-muted';
  return ink === 'tainted' ? 'laundering' : ink;
}

export interface Frame {
  fill: Colour;
  border: Colour;
  borderWidth: number;
}

const FRAMES: Record<Card['state'], Frame> = {
  laundering: { fill: 'laundering-solid', border: 'laundering-solid', borderWidth: 1 },
  tainted: { fill: 'laundering-soft', border: 'laundering-border', borderWidth: 1 },
  low: { fill: 'low-soft', border: 'low', borderWidth: 1.75 },
  medium: { fill: 'medium-soft', border: 'border-strong', borderWidth: 1 },
  high: { fill: 'surface-raised', border: 'border-strong', borderWidth: 1 },
  unstated: { fill: 'surface-raised', border: 'border-strong', borderWidth: 1 },
  running: { fill: 'surface-raised', border: 'accent', borderWidth: 1 },
  future: { fill: 'surface-sunken', border: 'line', borderWidth: 1 },
};

/** For a step whose confidence gives it no colour. */
const FRAMES_BY_SORT: Record<NonNullable<Card['sort']>, Frame> = {
  message: { fill: 'surface-hover', border: 'border-strong', borderWidth: 1 },
  action: { fill: 'surface-raised', border: 'text', borderWidth: 1.75 },
  'hand-off': { fill: 'surface-raised', border: 'line', borderWidth: 1.25 },
  failure: { fill: 'danger-soft', border: 'danger', borderWidth: 1.25 },
};

export function cornerRadius({ sort }: Card): number {
  return sort === 'message' ? 15 : 7;
}

export function frameOf({ shape, state, noted, sort }: Card): Frame {
  if (shape === 'join') return { fill: 'line', border: 'line', borderWidth: 1 };
  if (shape === 'placeholder') return { fill: 'surface-sunken', border: 'line', borderWidth: 1 };
  // Solid colour is kept for the flagged step itself.
  if (shape === 'fold' && state === 'laundering')
    return { ...FRAMES.tainted, border: 'laundering', borderWidth: 1.75 };
  const frame = sort && state === 'unstated' ? FRAMES_BY_SORT[sort] : FRAMES[state];
  if (!noted || state === 'laundering') return frame;
  const fill = state === 'unstated' && sort !== 'failure' ? 'low-soft' : frame.fill;
  return { ...frame, fill, border: 'low', borderWidth: 1.75 };
}

/** Whether an edge hands laundered confidence on. */
export function carriesLaundering(from: Card, to: Card, fromIsSource: boolean): boolean {
  const marked = ({ state }: Card) => state === 'laundering' || state === 'tainted';
  return marked(to) && (marked(from) || (to.state === 'laundering' && fromIsSource));
}
