export interface Font {
  size: number;
  weight: number;
  monospace?: true;
}

export type Measure = (text: string, font: Font) => number;

/** The longest start of the text that fits, in whole characters. */
function fittingStart(text: string, room: number, font: Font, measure: Measure): string {
  const characters = Array.from(text.slice(0, 120));
  let [low, high] = [0, characters.length];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (measure(characters.slice(0, middle).join(''), font) <= room) low = middle;
    else high = middle - 1;
  }
  return characters.slice(0, low).join('');
}

export function clip(text: string, room: number, font: Font, measure: Measure): string {
  if (measure(text, font) <= room) return text;
  return `${fittingStart(text, room - font.size, font, measure).trimEnd()}…`;
}

/** At most two lines, broken after a space or separator, or anywhere in text that has none. */
export function twoLines(
  text: string,
  room: number,
  font: Font,
  measure: Measure,
  breaks = /[\s_./-][^\s_./-]*$/,
): string[] {
  if (measure(text, font) <= room) return [text];
  const start = fittingStart(text, room, font, measure);
  const lastBreak = start.search(breaks) + 1;
  const cut = lastBreak > start.length / 2 ? lastBreak : start.length;
  return [text.slice(0, cut).trimEnd(), clip(text.slice(cut).trimStart(), room, font, measure)];
}

/** In ems, a little over those of common sans-serif fonts. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ iljI.,:;'’|!]/, 0.28],
  [/[ftr()[\]/"“”-]/, 0.37],
  [/[mwMW%@]/, 0.88],
  [/[A-Z]/, 0.69],
  [/[\u0020-\u1fff]/, 0.58],
  [/\p{Emoji_Presentation}/u, 1.25],
];

/** A report's fonts are its reader's, so nothing can measure them beforehand. */
export const estimateWidth: Measure = (text, { size, weight }) => {
  let ems = 0;
  for (const character of text) ems += WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1;
  return ems * size * (weight >= 600 ? 1.05 : 1);
};
