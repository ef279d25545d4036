import type { Counter } from './counter.ts';

/** A list whose saved parts are parsed only if its items are asked for. */
export class LazyList<Item> implements Counter {
  readonly #added: Item[] = [];
  readonly #saved: string[] = [];

  add(item: Item): void {
    this.#added.push(item);
  }

  /** In no order. */
  items(): Item[] {
    return this.#added.concat(this.#saved.flatMap((text) => JSON.parse(text) as Item[]));
  }

  save(): string {
    return JSON.stringify(this.items());
  }

  merge(saved: string): void {
    this.#saved.push(saved);
  }
}
