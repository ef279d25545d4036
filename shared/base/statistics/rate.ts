import jStat from 'jstat';

/** A share with its denominator and 95% interval. With nothing to count, the figures are null. */
export interface Rate {
  count: number;
  of: number;
  rate: number | null;
  low: number | null;
  high: number | null;
}

const Z_95 = 1.959964;

export function wilsonInterval(rate: number, size: number): { low: number; high: number } {
  const pull = Z_95 ** 2 / size;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / size)) / (1 + pull);
  return { low: rate === 0 ? 0 : centre - reach, high: rate === 1 ? 1 : centre + reach };
}

/**
 * Sums values that come in clusters, such as the steps of one task, which are not independent.
 * All the values of a cluster must be added one after another.
 */
export class ClusteredSum {
  total = 0;
  size = 0;
  clusters = 0;
  private cluster: number | undefined;
  /** These five cover the clusters before the open one. */
  private closedTotal = 0;
  private closedSize = 0;
  private totalSquares = 0;
  private sizeSquares = 0;
  private products = 0;

  add(cluster: number, value: number | boolean): void {
    if (cluster !== this.cluster) this.open(cluster);
    this.total += Number(value);
    this.size++;
  }

  /** Counts a whole cluster at once, or several alike. With `times` -1, takes it out again. */
  addCluster(total: number, size: number, times = 1): void {
    if (size === 0) return;
    this.total += times * total;
    this.size += times * size;
    this.closedTotal += times * total;
    this.closedSize += times * size;
    this.totalSquares += times * total * total;
    this.sizeSquares += times * size * size;
    this.products += times * total * size;
    this.clusters += times;
  }

  /** Six sums that add up over separate clusters. None where they are all zero. */
  save(): number[] {
    const { totals, sizes, products } = this.squares();
    const sums = [this.total, this.size, this.clusters, totals, sizes, products];
    return sums.some((sum) => sum !== 0) ? sums : [];
  }

  merge(sums: number[]): void {
    if (sums.length === 0) return;
    this.total += sums[0]!;
    this.closedTotal += sums[0]!;
    this.size += sums[1]!;
    this.closedSize += sums[1]!;
    this.clusters += sums[2]!;
    this.totalSquares += sums[3]!;
    this.sizeSquares += sums[4]!;
    this.products += sums[5]!;
  }

  /** A new sum over the clusters of both. */
  plus(other: ClusteredSum): ClusteredSum {
    const sum = new ClusteredSum();
    sum.merge(this.save());
    sum.merge(other.save());
    return sum;
  }

  private open(cluster: number): void {
    const total = this.total - this.closedTotal;
    const size = this.size - this.closedSize;
    this.totalSquares += total * total;
    this.sizeSquares += size * size;
    this.products += total * size;
    this.closedTotal = this.total;
    this.closedSize = this.size;
    this.cluster = cluster;
    this.clusters++;
  }

  /** The sums over all clusters, the open one included. */
  private squares(): { totals: number; sizes: number; products: number } {
    const total = this.total - this.closedTotal;
    const size = this.size - this.closedSize;
    return {
      totals: this.totalSquares + total * total,
      sizes: this.sizeSquares + size * size,
      products: this.products + total * size,
    };
  }

  get mean(): number | null {
    return this.size === 0 ? null : this.total / this.size;
  }

  /** The cluster-robust variance of the mean; null with fewer than two clusters. */
  get variance(): number | null {
    if (this.clusters < 2) return null;
    const mean = this.total / this.size;
    const { totals, sizes, products } = this.squares();
    const spread = totals - 2 * mean * products + mean ** 2 * sizes;
    return (Math.max(0, spread) * this.clusters) / (this.clusters - 1) / this.size ** 2;
  }

  /**
   * For values that are 0 or 1: Wilson's interval on the effective number of observations. Where
   * the data cannot show how alike a cluster's values are, they are taken to be wholly alike.
   */
  toRate(): Rate {
    const { total: count, size: of, mean: rate, variance } = this;
    if (rate === null) return { count, of, rate, low: null, high: null };
    const ifWhollyAlike = of ** 2 / this.squares().sizes;
    const unknown = variance === null || rate === 0 || rate === 1;
    const effective = unknown
      ? ifWhollyAlike
      : Math.min(of, Math.max(ifWhollyAlike, (rate * (1 - rate)) / variance));
    return { count, of, rate, ...wilsonInterval(rate, effective) };
  }
}

export interface Gap {
  /** The second rate less the first, with Newcombe's 95% interval. */
  difference: number;
  low: number;
  high: number;
  /** Whether the interval leaves out zero. */
  clear: boolean;
}

/** For rates from separate samples. Null if either has nothing to count. */
export function gapBetween(first: Rate, second: Rate): Gap | null {
  if (first.rate === null || second.rate === null) return null;
  const difference = second.rate - first.rate;
  const low = difference - Math.hypot(second.rate - second.low!, first.high! - first.rate);
  const high = difference + Math.hypot(second.high! - second.rate, first.rate - first.low!);
  return { difference, low, high, clear: low > 0 || high < 0 };
}

const TAIL = 0.025;

/**
 * The lower end of Clopper and Pearson's 95% interval, on the rate's effective number of
 * observations. Wilson's is too bold for ranking tiny samples: 21% for 1 of 1, against 2.5% here.
 */
export function exactLowerBound({ rate, low }: Rate): number | null {
  if (rate === null || low === null) return null;
  if (rate === 0) return 0;
  // Wilson's equation, solved for the size that the interval was built on.
  const size = (Z_95 ** 2 * low * (1 - low)) / (rate - low) ** 2;
  // jStat gives NaN where the bound is too near 0 for a number to hold.
  return jStat.beta.inv(TAIL, rate * size, (1 - rate) * size + 1) || 0;
}
