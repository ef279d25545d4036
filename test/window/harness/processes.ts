import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { hasDisplay, ROOT } from './runtime.ts';

/** Waits for the line by which a child says that it is ready. The child ends with this process. */
export async function whenReady(child: ChildProcess, output: Readable) {
  const kill = () => child.kill();
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  const [line] = await Promise.race([
    once(createInterface(output), 'line'),
    exited.then(([code]) =>
      Promise.reject(new Error(`${child.spawnargs.join(' ')} exited with ${code}`)),
    ),
  ]);
  const stop = async () => {
    kill();
    await exited;
  };
  return { line: line as string, stop };
}

/** The user's display, or else one of our own. */
export async function openDisplay() {
  if (hasDisplay()) return { env: {}, args: [], stop: async () => {} };
  const args = ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'];
  const child = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const { line, stop } = await whenReady(child, child.stdio[3] as Readable);
  // Xvfb has no GPU, which Electron would find out by starting several processes in vain.
  const noGpu = ['--disable-gpu', '--disable-software-rasterizer'];
  return { env: { DISPLAY: `:${line}`, XDG_SESSION_TYPE: 'x11' }, args: noGpu, stop };
}

/** `inquest serve`, from the built dist/. */
export async function serve(home: string, args: string[] = [], env = {}) {
  const child = spawn(
    process.execPath,
    [join(ROOT, 'dist', 'cli.js'), 'serve', '--port', '0', ...args],
    {
      env: { ...process.env, ...env, INQUEST_HOME: home },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const { line, stop } = await whenReady(child, child.stdout);
  return { url: line, stop };
}
