import { constants, getPriority, setPriority } from 'node:os';

const STEPS_DOWN = 5;

/**
 * Lets queries and the window have the cores before this thread, and those that it starts. Only on
 * Linux is a priority the thread's own: elsewhere it would hold back the queries too.
 */
export function lowerPriority(): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(Math.min(getPriority() + STEPS_DOWN, constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid it, which costs only speed.
  }
}
