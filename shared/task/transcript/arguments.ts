import type { TracedValue } from '../../analysis/data-flow/data-flow.ts';
import { valuesInLeaf } from '../../analysis/data-flow/values.ts';
import {
  isJsonObject,
  type Json,
  jsonToText,
  leavesOf,
  opened,
  type Path,
  pathName,
} from '../../base/json.ts';
import { type Passage, passageOf } from './passage.ts';

const IN_A_SHELL = /^(?:\S*\/)?(?:ba|z)?sh -l?c$/;

const quoted = (word: string) => (word.includes("'") ? `"${word}"` : `'${word}'`);

/** A command that is given as a list of words, as it would be typed. */
export function typedCommand(name: string, value: Json | undefined): string | undefined {
  if (!/^(?:command|cmd|argv)$/.test(name) || !Array.isArray(value) || value.length === 0)
    return undefined;
  if (!value.every((word) => typeof word === 'string')) return undefined;
  if (value.length === 3 && IN_A_SHELL.test(`${value[0]} ${value[1]}`)) return value[2];
  return value.map((word) => (/\s/.test(word) ? quoted(word) : word)).join(' ');
}

/** A value in a text, and the step that supplied it. */
export interface Link {
  text: string;
  source: number;
  weak?: boolean;
}

/** One argument of a call, or one object of an argument that is a list. */
export interface Argument {
  name: string;
  /** `key` is a part's path within the row, and `path` within the call. */
  parts: (Passage & { key: string; path: string; links: Link[] })[];
}

const MOST = { rows: 30, parts: 12, text: 400 };
const MORE = 50;

type Row = [name: string, value: Json, path: Path];

function rowsOf(input: Json): Row[] {
  const given = opened(input);
  if (!isJsonObject(given)) return [['', given, []]];
  return Object.entries(given).flatMap(([name, written]): Row[] => {
    const value = opened(written ?? null);
    const isRecords = Array.isArray(value) && value.some(isJsonObject);
    return isRecords
      ? value.map((item, index) => [`${name} ${index + 1}`, item, [name]])
      : [[name, typedCommand(name, value) ?? value, [name]]];
  });
}

/** Each size above 0 shows more of a call that has very many arguments, or long ones. */
export function viewArguments(
  input: Json,
  traced: readonly TracedValue[],
  size: number,
): { rows: Argument[]; isCut: boolean } {
  const times = Math.max(1, size * MORE);
  const sources = new Map(traced.map(({ key, source }) => [key, source]));
  const linksIn = (leaf: Json) =>
    sources.size === 0
      ? []
      : valuesInLeaf(leaf, true)
          .flatMap(({ key, text, weak }) =>
            sources.has(key) ? [{ text, source: sources.get(key)!, weak }] : [],
          )
          .toArray();

  const all = rowsOf(input);
  let isCut = all.length > MOST.rows * times;
  const rows = all.slice(0, MOST.rows * times).map(([name, value, start]) => {
    const leaves = leavesOf(value)
      .take(MOST.parts * times + 1)
      .toArray();
    const parts = leaves.slice(0, MOST.parts * times).map(({ path, value: leaf }) => ({
      key: pathName(path),
      path: pathName([...start, ...path]),
      ...passageOf(String(leaf), MOST.text * times),
      links: linksIn(leaf),
    }));
    isCut ||= leaves.length > parts.length || parts.some(({ left }) => left > 0);
    return {
      name,
      parts:
        parts.length > 0
          ? parts
          : [{ key: '', path: pathName(start), text: jsonToText(value), left: 0, links: [] }],
    };
  });
  return { rows, isCut };
}

/** Where a row has an id, its date would only add a second, less telling source. */
export function sourcesOf({ parts }: Argument): number[] {
  const links = parts.flatMap((part) => part.links);
  const strong = links.filter(({ weak }) => !weak);
  return [...new Set((strong.length > 0 ? strong : links).map(({ source }) => source))];
}
