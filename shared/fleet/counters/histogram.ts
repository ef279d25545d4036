import { weightedMedian } from '../../base/statistics/median.ts';
import type { Counter } from './counter.ts';

/** The values that occur once, the others, and how often each of those does. */
type Saved = [single: number[], repeated: number[], counts: number[]];

/** Keeps every distinct value, so that its median is exact. */
export class Histogram implements Counter {
  size = 0;
  readonly #added: number[] = [];
  /** Times and costs seldom repeat, and a map of them all would be slow to fill. */
  readonly #lists = [this.#added];
  readonly #counts = new Map<number, number>();

  add(value: number): void {
    this.#added.push(value);
    this.size++;
  }

  include(other: Histogram): void {
    for (const list of other.#lists) this.#addList(list);
    other.#counts.forEach((count, value) => this.#addRepeated(value, count));
  }

  total(): number {
    const { values, weights } = this.#bars();
    return values.reduce((total, value, at) => total + value * weights[at]!, 0);
  }

  median(): number | null {
    const { values, weights } = this.#bars();
    return weightedMedian(values, weights);
  }

  /** Each value as often as it occurs. */
  sorted(): Float64Array {
    const values = new Float64Array(this.size);
    let at = this.#copyLists(values);
    this.#counts.forEach((count, value) => values.fill(value, at, (at += count)));
    return values.sort();
  }

  save(): Saved {
    const saved: Saved = [[], [], []];
    const values = this.sorted();
    for (let at = 0, end = 0; at < values.length; at = end) {
      while (values[++end] === values[at]);
      saved[end - at > 1 ? 1 : 0].push(values[at]!);
      if (end - at > 1) saved[2].push(end - at);
    }
    return saved;
  }

  merge([single, repeated, counts]: Saved): void {
    this.#addList(single);
    repeated.forEach((value, at) => this.#addRepeated(value, counts[at]!));
  }

  #addList(values: number[]): void {
    if (values.length > 0) this.#lists.push(values);
    this.size += values.length;
  }

  #addRepeated(value: number, count: number): void {
    this.#counts.set(value, (this.#counts.get(value) ?? 0) + count);
    this.size += count;
  }

  /** Returns how many were copied. */
  #copyLists(into: Float64Array): number {
    let at = 0;
    for (const list of this.#lists) {
      into.set(list, at);
      at += list.length;
    }
    return at;
  }

  #bars(): { values: Float64Array; weights: Float64Array } {
    const length = this.#lists.reduce((sum, list) => sum + list.length, this.#counts.size);
    const [values, weights] = [new Float64Array(length), new Float64Array(length).fill(1)];
    const listed = this.#copyLists(values);
    values.set([...this.#counts.keys()], listed);
    weights.set([...this.#counts.values()], listed);
    return { values, weights };
  }
}
