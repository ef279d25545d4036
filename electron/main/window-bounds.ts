export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const SMALLEST = { width: 960, height: 600 };
const USUAL = { width: 1440, height: 900 };

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

/** The remembered box, moved wholly inside a screen's work area: its own screen may have gone. */
export function windowBoundsFor(remembered: Box | undefined, area: Box): Box {
  const wanted = remembered ?? USUAL;
  const width = clamp(wanted.width, SMALLEST.width, area.width);
  const height = clamp(wanted.height, SMALLEST.height, area.height);
  const x = remembered?.x ?? Math.round(area.x + (area.width - width) / 2);
  const y = remembered?.y ?? Math.round(area.y + (area.height - height) / 2);
  return {
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
