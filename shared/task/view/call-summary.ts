import type { Value } from '../../analysis/data-flow/values.ts';
import { foldText } from '../../base/identity.ts';
import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonToText,
  leavesOf,
  opened,
  pathName,
} from '../../base/json.ts';
import { listAt } from '../../base/maps.ts';
import { gistOf } from '../../base/text.ts';
import { typedCommand } from '../transcript/arguments.ts';

const MOST_LEAVES = 40;
const MOST_PARTS = 6;
const SHORT = 40;
const LONGEST = 140;
const PAIRS = [
  ['origin', 'destination'],
  ['from', 'to'],
  ['source', 'destination'],
  ['source', 'target'],
] as const;

const spaced = (key: string) => key.replaceAll('_', ' ');

/** The end of a long path tells more than its start. */
function shortened(text: string): string {
  const isPath = text.length > SHORT && /^[~/][^\s]*$/.test(text);
  return gistOf(isPath ? `…/${text.split('/').slice(-2).join('/')}` : text, 2 * SHORT);
}

/** Texts speak for themselves; a number or a flag needs its key. Prose goes last. */
function phrases(named: Map<string, (string | number | boolean)[]>): string[] {
  for (const [from, to] of PAIRS) {
    const [start, end] = [named.get(from)?.[0], named.get(to)?.[0]];
    if (typeof start !== 'string' || typeof end !== 'string') continue;
    named.set(from, [`${start} → ${end}`]).delete(to);
  }
  return [...named]
    .map(([name, values]) => {
      const listed = [...new Set(values)].map((value) => shortened(String(value))).join(', ');
      const bare = typeof values[0] === 'string' && !/^(?:yes|no|\d{1,3})$/i.test(values[0]);
      return bare || name === '' ? listed : `${spaced(name.split('.').at(-1)!)} ${listed}`;
    })
    .sort((a, b) => Number(isProse(a)) - Number(isProse(b)));
}

const isProse = (text: string) => text.length > SHORT && text.split(' ').length > 5;

/** A call's arguments on one line, as in “M05KNL · economy · HAT110, HAT132”. */
export function keyArguments(input: Json | undefined): string {
  const command = isJsonObject(input) ? typedCommand('command', input.command) : undefined;
  if (command !== undefined) return gistOf(command, LONGEST);
  const named = new Map<string, (string | number | boolean)[]>();
  for (const { path, value } of leavesOf(input).take(MOST_LEAVES))
    if (value !== null && value !== '') listAt(named, pathName(path)).push(value);
  return gistOf(phrases(named).slice(0, MOST_PARTS).join(' · '), LONGEST);
}

/** A list, or an object whose keys are ids. */
function itemCount(value: Json | undefined): number | undefined {
  if (Array.isArray(value)) return value.length;
  const items = isJsonObject(value) ? Object.values(value) : [];
  return items.length > 0 && items.every(isJsonObject) ? items.length : undefined;
}

function summariseObject(
  result: JsonObject,
  input: Json | undefined,
  supplied: readonly Value[],
): string {
  const given = new Set(
    leavesOf(input)
      .take(MOST_LEAVES)
      .map(({ value }) => value) as Iterable<Json | undefined>,
  );
  const entries = Object.entries(result)
    .slice(0, MOST_LEAVES)
    .filter(([, value]) => value !== null && value !== '' && !given.has(value));
  // What later steps took from it, then plain words, then ids and times.
  const ranked = Map.groupBy(entries, ([, value]): number => {
    const text = foldText(jsonToText(value ?? null).slice(0, 4000));
    const matching = supplied.filter(({ key, isNumber }) =>
      isNumber ? text === key : text.includes(key),
    );
    if (matching.some(({ weak }) => !weak)) return 0;
    return typeof value === 'object' || /\d{4}/.test(text) ? 3 : matching.length > 0 ? 1 : 2;
  });
  const named = new Map<string, (string | number | boolean)[]>();
  for (const [key, value] of [0, 1, 2, 3].flatMap((rank) => ranked.get(rank) ?? [])) {
    const count = itemCount(value);
    if (count) named.set(key, [`${spaced(key)} ×${count}`]);
    else if (value !== undefined && typeof value !== 'object') named.set(key, [value]);
  }
  return phrases(named)
    .slice(0, MOST_PARTS / 2)
    .join(' · ');
}

/** A result in a few words, what was used later first; for a list of records, how many there are. */
export function summariseResult(
  output: Json,
  input: Json | undefined,
  supplied: readonly Value[] = [],
): { text: string } | { results: number } {
  const result = opened(output);
  if (
    Array.isArray(result) &&
    (result.length > 3 || result.some((item) => typeof item === 'object'))
  )
    return { results: result.length };
  const text = isJsonObject(result)
    ? summariseObject(result, input, supplied.slice(0, MOST_LEAVES))
    : '';
  return {
    text: gistOf(text || (typeof result === 'object' && keyArguments(result)) || result, LONGEST),
  };
}
