import TinyQueue from 'tinyqueue';
import { isLookUp } from '../../model/events/event.ts';
import type { Draft } from './step.ts';

/** Siblings that all follow the same earlier ones. The first wave follows none. */
export interface Wave {
  after: Draft[];
  steps: Draft[];
}

interface Running {
  step: Draft;
  end: number;
  wave: Wave;
}

function startOf({ event }: Draft): number {
  return event.start?.ms ?? 0;
}

/**
 * Each sibling follows the last ones that ended before it began; those that overlap are parallel.
 * `last` holds the siblings that none follows. Without times, they follow each other in file order.
 */
export function sequenceSiblings(siblings: readonly Draft[]): { waves: Wave[]; last: Draft[] } {
  const timed = siblings.every(({ event }) => event.start);
  const sorted = timed
    ? siblings.toSorted((a, b) => startOf(a) - startOf(b) || a.position - b.position)
    : siblings;
  // Some SDKs stamp a start to the millisecond and an end finer, so that neighbours seem to overlap.
  const coarse = sorted.every((step) => Number.isInteger(startOf(step)));
  const endOf = ({ event: { start, end } }: Draft) =>
    timed ? (coarse ? Math.floor : Number)((end ?? start!).ms) : 0;
  const together = (a: Draft, b: Draft) =>
    timed && startOf(a) === startOf(b) && isLookUp(a.event.kind) && isLookUp(b.event.kind);

  const running = new TinyQueue<Running>(
    [],
    (a, b) => a.end - b.end || a.step.position - b.step.position,
  );
  const latest = new Set<Draft>();
  const passed = new Set<Wave>();
  const waves: Wave[] = [];

  function finishBy(time: number): boolean {
    const before = running.length;
    while (running.length > 0 && running.peek()!.end <= time) {
      const { step, wave } = running.pop()!;
      if (!passed.has(wave)) for (const earlier of wave.after) latest.delete(earlier);
      passed.add(wave);
      latest.add(step);
    }
    return running.length < before;
  }

  sorted.forEach((step, index) => {
    // Look-ups that start in the same instant were sent off together, however soon they ended.
    const parallel = index > 0 && together(sorted[index - 1]!, step);
    if ((!parallel && finishBy(startOf(step))) || index === 0)
      waves.push({ after: [...latest], steps: [] });
    const wave = waves.at(-1)!;
    wave.steps.push(step);
    running.push({ step, end: endOf(step), wave });
  });
  finishBy(Infinity);
  return { waves, last: [...latest] };
}
