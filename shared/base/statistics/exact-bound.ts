import { type Rate, Z_95 } from './rate.ts';

const TAIL = 0.025;

/** Stirling's series, after stepping up to where it is accurate. */
function logGamma(value: number): number {
  let [x, steps] = [value, 0];
  for (; x < 10; x++) steps += Math.log(x);
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5);
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series - steps;
}

/** The beta distribution's mass under `x`, by a series that converges quickly below the mean. */
function betaMass(x: number, a: number, b: number): number {
  let sum = 1;
  for (let n = 0, term = 1; term > 1e-12 * sum; n++) sum += term *= (x * (a + b + n)) / (a + 1 + n);
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return (Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) * sum) / a;
}

/**
 * The lower end of Clopper and Pearson's 95% interval, on the rate's effective number of
 * observations. Wilson's is too bold for ranking tiny samples: 21% for 1 of 1, against 2.5% here.
 */
export function exactLowerBound({ rate, low }: Rate): number | null {
  if (rate === null || low === null) return null;
  if (rate === 0) return 0;
  // Wilson's equation, solved for the size that the interval was built on.
  const size = (Z_95 ** 2 * low * (1 - low)) / (rate - low) ** 2;
  const [a, b] = [rate * size, (1 - rate) * size + 1];
  let [under, over] = [0, a / (a + b)];
  for (let halving = 0; halving < 30; halving++) {
    const middle = (under + over) / 2;
    if (betaMass(middle, a, b) < TAIL) under = middle;
    else over = middle;
  }
  return (under + over) / 2;
}
