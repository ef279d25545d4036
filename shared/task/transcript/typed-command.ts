import type { Json } from '../../base/json.ts';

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
