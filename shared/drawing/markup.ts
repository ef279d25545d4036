import { withoutDirectionControls } from '../i18n/unsafe-text.ts';

// eslint-disable-next-line no-control-regex -- XML cannot hold these, even escaped
const NOT_XML = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

/** The one way by which text enters HTML or SVG. */
export function escaped(text: string): string {
  return withoutDirectionControls(text)
    .toWellFormed()
    .replace(NOT_XML, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function rounded(number: number): number {
  return Math.round(number * 100) / 100;
}

export type Attributes = Record<string, string | number | undefined>;

export function startTag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${written.join('')}>`;
}

/** Attribute values are text; `inner` is markup. */
export function element(
  name: string,
  attributes: Attributes,
  inner: string | string[] = '',
): string {
  return `${startTag(name, attributes)}${[inner].flat().join('')}</${name}>`;
}
