import type { Colour } from '../palette.ts';
import type { Level, MapMeasure } from '../../fleet/hotspots/pipeline/measures.ts';

/** Those that the legend explains. */
export const LEVELS = ['high', 'some', 'none', 'unknown'] as const;

export interface CardStyle {
  fill: Colour;
  stroke: Colour;
  dashed: boolean;
  /** Of its name, its count and its figure. */
  ink: Colour;
  muted: Colour;
  figure: Colour;
}

export interface LineStyle {
  stroke: Colour;
  opacity: number;
  dashed: boolean;
}

const TONES: Record<MapMeasure, Record<'ink' | 'soft' | 'solid' | 'onSolid', Colour>> = {
  flagged: {
    ink: 'laundering',
    soft: 'laundering-soft',
    solid: 'laundering-solid',
    onSolid: 'on-laundering',
  },
  failed: { ink: 'danger', soft: 'danger-soft', solid: 'danger', onSolid: 'surface-sunken' },
  wrong: { ink: 'danger', soft: 'danger-soft', solid: 'danger', onSolid: 'surface-sunken' },
  findings: { ink: 'low', soft: 'low-soft', solid: 'low', onSolid: 'surface-sunken' },
};

const PLAIN: CardStyle = {
  fill: 'surface-raised',
  stroke: 'border-strong',
  dashed: false,
  ink: 'text',
  muted: 'text-muted',
  figure: 'text-muted',
};

export function cardStyle(measure: MapMeasure | undefined, level: Level | 'end'): CardStyle {
  if (level === 'end') return { ...PLAIN, fill: 'surface-hover', ink: 'text-muted' };
  if (level === 'unknown')
    return { ...PLAIN, fill: 'surface-sunken', stroke: 'line', dashed: true };
  if (!measure || level === 'none' || level === 'unjudged') return PLAIN;
  const { ink, soft, solid, onSolid } = TONES[measure];
  return level === 'some'
    ? { ...PLAIN, fill: soft, stroke: ink, figure: ink }
    : { ...PLAIN, fill: solid, stroke: solid, ink: onSolid, muted: onSolid, figure: onSolid };
}

/** About half of all lines are above the fleet's share of bad endings, so there it must be clear. */
export function lineStyle(measure: MapMeasure | undefined, level: Level): LineStyle {
  const coloured = level === 'high' || (level === 'some' && measure !== 'wrong');
  return measure && coloured
    ? { stroke: TONES[measure].ink, opacity: level === 'high' ? 1 : 0.75, dashed: false }
    : { stroke: 'line', opacity: level === 'unknown' ? 0.55 : 0.7, dashed: level === 'unknown' };
}

/** Longer for a wide line, which short dashes would turn into a row of blocks. */
export function dashOf(dashed: boolean, width = 1): string | undefined {
  return dashed ? `${2 + 2 * width} 3` : undefined;
}
