import type { ReadOptions } from '../imports/options.ts';
import type { Alternative } from './event.ts';
import { isJsonObject, type Json, jsonToText } from '../../base/json.ts';
import { member } from './record-keys.ts';

/** A number as the log wrote it. Only a bare one depends on the source's scale. */
export interface Figure {
  number: number;
  bare: boolean;
}

const FIGURE = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*(%|percent|per cent)?$/i;
const NOT_STATED = /^(?:|-|n\/?a|nan|none|null|unknown)$/i;

export function isNotStated(value: Json): boolean {
  return typeof value === 'string' && NOT_STATED.test(value.trim());
}

export function readFigure(value: Json): Figure | undefined {
  if (typeof value === 'number') return { number: value, bare: true };
  const match = typeof value === 'string' && FIGURE.exec(value.normalize('NFKC').trim());
  if (!match || !match[1]) return undefined;
  return { number: Number(match[1].replace(',', '.')), bare: !match[2] };
}

/** Arithmetic leaves noise: 1 − 0.7 is 0.30000000000000004. */
export function withoutNoise(share: number): number {
  return Number(share.toFixed(14));
}

/** From 0 to 1, or undefined if the figure is out of range. */
export function toShare({ number, bare }: Figure, scale: ReadOptions['scale']): number | undefined {
  const share = bare && scale !== 'percent' ? number : withoutNoise(number / 100);
  return share >= 0 && share <= 1 ? Math.abs(share) : undefined;
}

const LABEL_NAMES = ['label', 'answer', 'name', 'class', 'value', 'text'];
const SHARE_NAMES = ['confidence', 'probability', 'score', 'prob', '置信度'];

function labelAndShare(item: Json): (Json | undefined)[] {
  if (Array.isArray(item)) return item.length === 2 ? item : [];
  if (!isJsonObject(item)) return [];
  return [LABEL_NAMES, SHARE_NAMES].map((names) => {
    for (const name of names) {
      const value = member(item, name);
      if (value !== undefined) return value;
    }
    return undefined;
  });
}

/** `[{label, confidence}]`, `[[label, confidence]]` or `{label: confidence}`. */
export function readAlternatives(
  value: Json,
  readShare: (value: Json) => number | undefined,
): Alternative[] | undefined {
  let pairs: (Json | undefined)[][];
  if (Array.isArray(value)) pairs = value.map(labelAndShare);
  else if (!isJsonObject(value)) return undefined;
  else if (typeof value.label === 'string' && 'confidence' in value) pairs = [labelAndShare(value)];
  else pairs = Object.entries(value);

  const alternatives: Alternative[] = [];
  for (const [label, share] of pairs) {
    const confidence = share === undefined ? undefined : readShare(share);
    if (label === undefined || confidence === undefined) continue;
    alternatives.push({ label: jsonToText(label), confidence });
  }
  return alternatives.length === pairs.length ? alternatives : undefined;
}
