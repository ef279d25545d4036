import { weightedMedian } from '../../base/statistics/median.ts';
import type { Counter } from './counter.ts';

/** Distinct values, and how often each occurs. The counts are left out where they are all 1. */
type Bars = [values: number[], counts?: number[]];

/** Keeps every distinct value, so that its median is exact. */
export class Histogram implements Counter {
  size = 0;
  readonly #added: number[] = [];
  readonly #parts: Bars[] = [[this.#added]];

  add(value: number): void {
    this.#added.push(value);
    this.size++;
  }

  include(other: Histogram): void {
    for (const part of other.#parts) this.#parts.push(part);
    this.size += other.size;
  }

  #forEach(visit: (value: number, count: number) => void): void {
    for (const [values, counts] of this.#parts)
      for (let at = 0; at < values.length; at++) visit(values[at]!, counts?.[at] ?? 1);
  }

  total(): number {
    let total = 0;
    this.#forEach((value, count) => (total += value * count));
    return total;
  }

  /** Each value as often as it occurs. */
  sorted(): Float64Array {
    const values = new Float64Array(this.size);
    let at = 0;
    this.#forEach((value, count) => {
      while (count-- > 0) values[at++] = value;
    });
    return values.sort();
  }

  median(): number | null {
    const length = this.#parts.reduce((sum, [values]) => sum + values.length, 0);
    const [values, weights] = [new Float64Array(length), new Float64Array(length).fill(1)];
    let at = 0;
    for (const [own, counts] of this.#parts) {
      values.set(own, at);
      if (counts) weights.set(counts, at);
      at += own.length;
    }
    return weightedMedian(values, weights);
  }

  save(): Bars {
    const bars = new Map<number, number>();
    this.#forEach((value, count) => bars.set(value, (bars.get(value) ?? 0) + count));
    return bars.size === this.size ? [[...bars.keys()]] : [[...bars.keys()], [...bars.values()]];
  }

  merge(saved: Bars): void {
    const [values, counts] = saved;
    if (values.length === 0) return;
    this.#parts.push(saved);
    this.size += counts?.reduce((sum, count) => sum + count, 0) ?? values.length;
  }
}
