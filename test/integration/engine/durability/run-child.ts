import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

const SCRIPT = join(import.meta.dirname, 'child.ts');
const COMPILED = join(import.meta.dirname, '../../../../node_modules/.cache/durability');

/** Runs `child.ts` to its end. `largestFile`, in bytes, makes the system refuse writes past it. */
export async function runChild({ largestFile, ...orders }) {
  const command = [process.execPath, SCRIPT, JSON.stringify(orders)];
  const limited = ['sh', '-c', `ulimit -f ${Math.ceil(largestFile / 512)}; exec "$@"`, 'sh'];
  const [program, ...args] = largestFile ? [...limited, ...command] : command;
  const child = spawn(program, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, NODE_COMPILE_CACHE: COMPILED },
  });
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
