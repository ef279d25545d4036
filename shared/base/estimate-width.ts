import type { Measure } from './text-fitting.ts';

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
