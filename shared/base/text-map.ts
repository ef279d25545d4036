import { ensure, listAt } from './maps.ts';

const LONGEST_KEPT = 2000;

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Values by text. A long text is not kept, but made again where another has the same hash. */
export class TextMap<Value> {
  readonly #short = new Map<string, Value>();
  readonly #long = new Map<number, { remake: () => string; value: Value }[]>();

  ensure(text: string, remake: () => string, create: () => Value): Value {
    if (text.length <= LONGEST_KEPT) return ensure(this.#short, text, create);
    const alike = listAt(this.#long, hashOf(text));
    const known = alike.find((entry) => entry.remake() === text);
    if (known) return known.value;
    const value = create();
    alike.push({ remake, value });
    return value;
  }
}
