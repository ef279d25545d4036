import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { bundled } from '../bundles.ts';

/** Runs `child.ts` to its end. `largestFile`, in bytes, makes the system refuse writes past it. */
export async function runChild({ largestFile, ...orders }) {
  const command = [process.execPath, bundled('durability-child'), JSON.stringify(orders)];
  const limited = ['sh', '-c', `ulimit -f ${Math.ceil(largestFile / 512)}; exec "$@"`, 'sh'];
  const [program, ...args] = largestFile ? [...limited, ...command] : command;
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  const told = { acknowledged: 0, commits: [], writes: 0, failure: undefined };
  for await (const line of createInterface({ input: child.stdout })) {
    const { killMe, acknowledged, commitAt, ...rest } = JSON.parse(line);
    if (killMe) child.kill('SIGKILL');
    if (acknowledged) told.acknowledged++;
    if (commitAt !== undefined) told.commits.push(commitAt);
    Object.assign(told, rest);
  }
  const [, signal] = await closed;
  return { ...told, signal };
}
