import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import { wholePercent } from './selection.ts';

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

export class Scorer {
  private readonly right = new ClusteredSum();
  private readonly excessByBin = new Float64Array(BINS);
  private confidence = 0;
  private squaredError = 0;

  add(cluster: number, confidence: number, right: boolean, bin = binOf(confidence)): void {
    const hit = right ? 1 : 0;
    this.right.add(cluster, hit);
    this.confidence += confidence;
    this.squaredError += (confidence - hit) * (confidence - hit);
    this.excessByBin[bin]! += confidence - hit;
  }

  toScore(): Score {
    const { size, clusters: independent } = this.right;
    const mean = (total: number) => (size === 0 ? null : total / size);
    const accuracy = this.right.toRate();
    return {
      accuracy,
      independent,
      meanConfidence: mean(this.confidence),
      brier: mean(this.squaredError),
      ece: mean(this.excessByBin.reduce((sum, excess) => sum + Math.abs(excess), 0)),
      reading: independent < ENOUGH_TASKS ? 'too_few' : read(this.confidence / size, accuracy),
    };
  }
}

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
