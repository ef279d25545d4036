import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import { Counters, newTotal, Total } from '../counters/counter.ts';
import { Rows } from '../counters/rows.ts';
import { type Selection, wholePercent } from './selection.ts';

export const BINS = 10;
/** With fewer independent tasks than this, no reading is offered. */
const ENOUGH_TASKS = 20;

/** `unclear`: the stated confidence lies within the interval of the share that was right. */
export type Reading = 'overconfident' | 'underconfident' | 'unclear' | 'too_few';

export interface Score {
  accuracy: Rate;
  /** Tasks, with the runs of one item counted once. */
  independent: number;
  meanConfidence: number | null;
  brier: number | null;
  ece: number | null;
  reading: Reading;
}

/** A bin holds its lower edge; the last also holds 1. */
export function binOf(confidence: number): number {
  return Math.min(BINS - 1, Math.floor(wholePercent(confidence) / BINS));
}

export function binSlice(bin: number): Selection {
  return { atLeast: bin * 10, below: bin === BINS - 1 ? 101 : bin * 10 + 10 };
}

export class Scorer extends Counters {
  private readonly right = new ClusteredSum();
  private readonly excessByBin = new Rows<number, Total>(newTotal);
  private readonly confidence = new Total();
  private readonly squaredError = new Total();

  add(cluster: number, confidence: number, right: boolean, bin = binOf(confidence)): void {
    const hit = right ? 1 : 0;
    this.right.add(cluster, hit);
    this.confidence.value += confidence;
    this.squaredError.value += (confidence - hit) * (confidence - hit);
    this.excessByBin.at(bin).value += confidence - hit;
  }

  toScore(): Score {
    const { size, clusters: independent } = this.right;
    const mean = (total: number) => (size === 0 ? null : total / size);
    const accuracy = this.right.toRate();
    let excess = 0;
    for (let bin = 0; bin < BINS; bin++) excess += Math.abs(this.excessByBin.get(bin)?.value ?? 0);
    return {
      accuracy,
      independent,
      meanConfidence: mean(this.confidence.value),
      brier: mean(this.squaredError.value),
      ece: mean(excess),
      reading:
        independent < ENOUGH_TASKS ? 'too_few' : read(this.confidence.value / size, accuracy),
    };
  }
}

export const newScorer = () => new Scorer();

function read(stated: number, { low, high }: Rate): Reading {
  if (stated > high!) return 'overconfident';
  return stated < low! ? 'underconfident' : 'unclear';
}

/** Stated less right; positive when overconfident. */
export function excessOf({ meanConfidence, accuracy }: Score): number | null {
  return meanConfidence === null ? null : meanConfidence - accuracy.rate!;
}

export function isClear({ reading }: Score): boolean {
  return reading === 'overconfident' || reading === 'underconfident';
}
