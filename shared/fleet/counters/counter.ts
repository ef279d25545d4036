/** How many periods, and sides of a split in time, lie before the tasks that were saved. */
export interface Shift {
  period: number;
  side: number;
}

/** Running counts that add up over separate clusters, so that they can be stored as a roll-up. */
export interface Counter {
  /** As JSON. Raise `ROLL_UP_VERSION` when its layout or meaning changes. */
  save(): unknown;
  /** Adds what a counter of the same kind saved of other clusters. */
  merge(saved: never, shift: Shift): void;
}

const isCounter = (field: unknown): field is Counter =>
  typeof (field as Partial<Counter> | undefined)?.merge === 'function';

/** Saves and merges each of its fields that is a counter. */
export class Counters implements Counter {
  #parts: Counter[] | undefined;

  save(): unknown[] {
    return this.#counters().map((part) => part.save());
  }

  merge(saved: unknown[], shift: Shift): void {
    const parts = this.#counters();
    for (let at = 0; at < parts.length; at++) parts[at]!.merge(saved[at] as never, shift);
  }

  #counters(): Counter[] {
    return (this.#parts ??= Object.values(this).filter(isCounter));
  }
}

export class Total implements Counter {
  value = 0;

  save(): number {
    return this.value;
  }

  merge(saved: number): void {
    this.value += saved;
  }
}

export const newTotal = () => new Total();

/** The least and the greatest of some numbers. */
export class Range implements Counter {
  least: number | null = null;
  most: number | null = null;

  add(value: number | null): void {
    if (value === null) return;
    this.least = Math.min(this.least ?? value, value);
    this.most = Math.max(this.most ?? value, value);
  }

  save(): (number | null)[] {
    return [this.least, this.most];
  }

  merge(saved: (number | null)[]): void {
    for (const value of saved) this.add(value);
  }
}

export class Distinct<Value extends string | number | null> extends Set<Value> implements Counter {
  save(): Value[] {
    return [...this];
  }

  merge(saved: Value[]): void {
    for (const value of saved) this.add(value);
  }
}
