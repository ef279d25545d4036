import type { Font } from '../base/text-fitting.ts';

export const LABEL_FONT: Font = { size: 11.5, weight: 400, monospace: true };
const LONGEST = 32;

/** Every font of fixed width is close to this, so a layout needs no font. */
export function labelWidth(text: string): number {
  let ems = 0;
  for (const character of text) ems += character > '\u2e7f' ? 1.05 : 0.61;
  return ems * LABEL_FONT.size;
}

const URL_START = /^https?:\/\/(?:www\.)?/;

/** The end of a path tells more than its start. */
function shortened(value: string, length: number): string {
  const characters = Array.from(value.replace(URL_START, '').replace(/\s+/g, ' '));
  if (characters.length <= length) return characters.join('');
  return value.includes('/') && !URL_START.test(value)
    ? `…${characters.slice(1 - length).join('')}`
    : `${characters.slice(0, length - 1).join('')}…`;
}

/** As many values as fit on a line, and how many more there are. */
export function edgeLabel([first, ...others]: readonly string[] = []): string {
  if (first === undefined) return '';
  const longest = /[\u2e80-\uffff]/.test(first) ? LONGEST / 2 : LONGEST;
  let [label, left] = [shortened(first, longest - (others.length > 0 ? 4 : 0)), others.length];
  for (const value of others) {
    if (label.length + value.length + (left > 1 ? 6 : 2) > longest) break;
    label += `, ${value}`;
    left--;
  }
  return left > 0 ? `${label} +${left}` : label;
}
