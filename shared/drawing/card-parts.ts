import type { Tone } from '../analysis/phrase.ts';
import type { Font } from '../base/text-fitting.ts';
import type { AgentColour } from '../task/view/agents.ts';
import type { Card } from './cards.ts';
import { ICONS, type MarkShape } from './marks.ts';

export type Ink = Tone | AgentColour | 'text' | 'muted' | 'on-laundering';

/** `y` is the middle of the line. */
export interface TextRun {
  text: string;
  x: number;
  y: number;
  font: Font;
  ink: Ink;
  align: 'left' | 'right';
}

/** A card's contents, placed, for a canvas or an SVG to draw. */
export interface PlacedCard {
  texts: TextRun[];
  marks: { shape: MarkShape; x: number; y: number; ink: Ink }[];
}

export const TITLE: Font = { size: 13, weight: 600 };
export const FIGURE: Font = { size: 13.5, weight: 650 };
export const SMALL: Font = { size: 12, weight: 400 };
export const REMARK: Font = { size: 12, weight: 500 };
export const LINE = 16;
export const PAD = 11;
export const MARK = 12;

export function iconOf({ sort }: Card): { shape: MarkShape; ink: Ink } | undefined {
  if (!sort || sort === 'message') return undefined;
  return { shape: ICONS[sort], ink: sort === 'failure' ? 'danger' : 'text' };
}
