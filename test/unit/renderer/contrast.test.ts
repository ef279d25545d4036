import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { colourOfInk, frameOf } from '../../../shared/drawing/palette.ts';
import { AGENT_COLOURS } from '../../../shared/task/view/agents.ts';

const css = readFileSync('renderer/ui/tokens.css', 'utf8');
const TOKEN = /--([\w-]+): (?:light-dark\((#\w{6}), (#\w{6})\)|(#\w{6}));/g;
const tokens = new Map(
  [...css.matchAll(TOKEN)].map(([, name, light, dark, both]) => [
    name,
    { light: light ?? both, dark: dark ?? both },
  ]),
);

/** As WCAG 2 defines it. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((hex) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
        const value = parseInt(hex.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0),
    )
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const pairs = (inks, grounds) => inks.flatMap((ink) => grounds.map((ground) => [ink, ground]));
const SURFACES = ['surface', 'surface-sunken', 'surface-raised'];
const TONES = ['accent', 'laundering', 'low', 'medium', 'high', 'danger'];
const CARD_STATES = ['tainted', 'low', 'medium', 'high', 'unstated'];

const TEXT = [
  // Any row may be hovered or selected.
  ...pairs(['text', 'text-muted', ...TONES], [...SURFACES, 'surface-hover', 'accent-soft']),
  ...TONES.flatMap((tone) => pairs(['text', 'text-muted', tone], [`${tone}-soft`])),
  ...pairs(AGENT_COLOURS, [...SURFACES, 'surface-hover', 'accent-soft', 'danger-soft']),
  ['on-accent', 'accent'],
  ['surface', 'danger'],
];
const CANVAS_TEXT = [
  ...pairs(
    ['text', 'muted', ...CARD_STATES].map(colourOfInk),
    CARD_STATES.map((state) => frameOf({ shape: 'step', state }).fill),
  ),
  ['on-laundering', frameOf({ shape: 'step', state: 'laundering' }).fill],
];
/** Edges, the edge of a text box, the focus ring, and the frames that flag a step. */
const SHAPES = pairs(['line', 'accent', 'low', 'laundering-solid'], SURFACES);

test('contrast is measured as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54);
});

describe.each(['light', 'dark'])('the %s theme meets AA', (theme) => {
  test.each([
    ['text', TEXT, 4.5],
    ['text on the canvas', CANVAS_TEXT, 4.5],
    ['shapes', SHAPES, 3],
  ])('for %s', (_, used, least) => {
    const short = used
      .map((pair) => [...pair, contrast(...pair.map((name) => tokens.get(name)[theme]))])
      .filter(([, , ratio]) => ratio < least);
    expect(short).toEqual([]);
  });
});
