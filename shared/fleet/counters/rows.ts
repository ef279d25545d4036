import type { Counter, Shift } from './counter.ts';

type RowId = string | number | null;

export interface Row<Id, Counts, About> {
  id: Id;
  counts: Counts;
  /** What was said of it where it first occurs. */
  about: About;
}

/** With where it first occurs: in which cluster, and in what order within that. */
type PlacedRow<Id, Counts, About> = Row<Id, Counts, About> & { cluster: number; order: number };

type SavedRow<Id, About> = [id: Id, counts: unknown, cluster?: number, about?: About];

/** A counter for each id. Rows stand as they first occur in the fleet, however it was cut into blocks. */
export class Rows<Id extends RowId, Counts extends Counter, About = undefined> implements Counter {
  readonly #rows = new Map<Id, PlacedRow<Id, Counts, About>>();
  readonly #create: () => Counts;
  readonly #numbered: keyof Shift | undefined;
  #last: PlacedRow<Id, Counts, About> | undefined;
  #placed = 0;

  /** With `numbered`, the ids are the numbers of periods or of sides. */
  constructor(create: () => Counts, numbered?: keyof Shift) {
    this.#create = create;
    this.#numbered = numbered;
  }

  /** The row's counter, made on first use. Leave out the cluster where the order is of no use. */
  at(id: Id, cluster = 0, about?: About): Counts {
    let row = this.#last?.id === id ? this.#last : this.#rows.get(id);
    if (!row) {
      row = { id, counts: this.#create(), about: about!, cluster, order: this.#placed++ };
      this.#rows.set(id, row);
    } else if (cluster < row.cluster) {
      Object.assign(row, { about, cluster, order: this.#placed++ });
    }
    return (this.#last = row).counts;
  }

  get(id: Id): Counts | undefined {
    return this.#rows.get(id)?.counts;
  }

  ids(): Id[] {
    return this.list().map(({ id }) => id);
  }

  list(): Row<Id, Counts, About>[] {
    return this.#inOrder();
  }

  save(): SavedRow<Id, About>[] {
    return this.#inOrder().map(({ id, counts, cluster, about }) => {
      if (about !== undefined) return [id, counts.save(), cluster, about];
      return cluster === 0 ? [id, counts.save()] : [id, counts.save(), cluster];
    });
  }

  merge(saved: SavedRow<Id, About>[], shift: Shift): void {
    const before = this.#numbered && shift[this.#numbered];
    for (const row of saved) {
      const id = before ? (((row[0] as number) + before) as Id) : row[0];
      this.at(id, row[2], row[3]).merge(row[1] as never, shift);
    }
  }

  #inOrder() {
    return [...this.#rows.values()].sort((a, b) => a.cluster - b.cluster || a.order - b.order);
  }
}
