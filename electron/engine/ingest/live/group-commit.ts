import { setImmediate as nextTurn } from 'node:timers/promises';

/** Items that come while a commit is due or under way share the next one. */
export class GroupCommit<Item> {
  readonly #commit: (items: Item[]) => Promise<void>;
  #gathering: { items: Item[]; committed: Promise<void> } | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(commit: (items: Item[]) => Promise<void>) {
    this.#commit = commit;
  }

  /** Settles as the commit that holds the item does. */
  add(item: Item): Promise<void> {
    if (!this.#gathering) {
      const items: Item[] = [];
      const committed = this.#last
        .then(() => nextTurn())
        .then(() => {
          this.#gathering = undefined;
          return this.#commit(items);
        });
      this.#gathering = { items, committed };
      this.#last = committed.catch(() => {});
    }
    this.#gathering.items.push(item);
    return this.#gathering.committed;
  }

  async settled(): Promise<void> {
    await this.#last;
  }
}
