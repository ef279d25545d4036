import { isOnPath } from './trace-servers.ts';

/** Whether the programs are on the PATH. In CI they must be. */
export function hasPrograms(...programs) {
  const missing = programs.filter((program) => !isOnPath(program)).join(', ');
  if (missing && process.env.CI) throw new Error(`Not on the PATH: ${missing}`);
  if (missing) console.warn(`Skipped, because these are not on the PATH: ${missing}`);
  return !missing;
}
