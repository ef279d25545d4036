import type { Font, Measure } from '../../../shared/base/text-fitting.ts';

let families: { usual: string; monospace: string } | undefined;

export function cssFont({ weight, size, monospace }: Font): string {
  if (!families) {
    const style = getComputedStyle(document.body);
    families = { usual: style.fontFamily, monospace: style.getPropertyValue('--font-mono') };
  }
  return `${weight} ${size}px ${monospace ? families.monospace : families.usual}`;
}

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;
let rulerFont: Font | undefined;

export const measureText: Measure = (text, font) => {
  if (font !== rulerFont) ruler.font = cssFont((rulerFont = font));
  return ruler.measureText(text).width;
};

/** Text measured before its font has loaded would be laid out for another. */
export async function fontsReady(): Promise<void> {
  await document.fonts.load(cssFont({ size: 13, weight: 600 })).catch(() => undefined);
}
