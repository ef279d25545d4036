import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { codeOf } from './errors.ts';

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** The start of a temporary name. It holds the process id, by which a leftover is known. */
export const ownedName = (prefix: string) => `${prefix}${process.pid}-`;

/**
 * Removes each path that `ownedName(prefix)` began for a process that has died, if the rest of its
 * name matches. What cannot be removed is someone else's, and must not stop the work.
 */
export function removeLeftovers(prefix: string, rest: RegExp, remove = removePath): void {
  const [folder, start] = [dirname(prefix), basename(prefix)];
  const isLeftover = (name: string) => {
    const [, pid, end] = /^(\d{1,10})-(.*)$/.exec(name.slice(start.length)) ?? [];
    return name.startsWith(start) && end !== undefined && rest.test(end) && !isRunning(Number(pid));
  };
  ifPermitted(() => {
    for (const name of readdirSync(folder).filter(isLeftover))
      ifPermitted(() => remove(join(folder, name)));
  });
}

function ifPermitted(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (codeOf(error) === '') throw error;
  }
}

export function removePath(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

/** A new private folder for copies of a user's logs. Those that a killed process left go first. */
export function makeTemporaryFolder(purpose: string): string {
  const prefix = join(tmpdir(), `inquest-${purpose}-`);
  removeLeftovers(prefix, /^\w+$/);
  return mkdtempSync(ownedName(prefix));
}
