/** The labelled steps whose confidence rounds down to one whole percent. */
export interface Level {
  steps: number;
  right: number;
}

/** A flat stretch of the fit, over confidences from one whole percent to another. */
export interface Stretch extends Level {
  from: number;
  to: number;
}

/** The never-falling curve nearest to the labels, by pooling adjacent violators. */
export function isotonicFit(levels: readonly Level[]): Stretch[] {
  const fit: Stretch[] = [];
  levels.forEach(({ steps, right }, percent) => {
    if (steps === 0) return;
    const pool = { from: percent / 100, to: percent / 100, steps, right };
    while (fit.length > 0 && fit.at(-1)!.right * pool.steps >= pool.right * fit.at(-1)!.steps) {
      const lower = fit.pop()!;
      pool.from = lower.from;
      pool.steps += lower.steps;
      pool.right += lower.right;
    }
    fit.push(pool);
  });
  return fit;
}
