// `npm run dev`: the app with hot reload of the page, started again whenever its other code changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startPageServer } from './page-server.ts';
import { watchBuild } from './watch-build.ts';

const ROOT = join(import.meta.dirname, '..', '..');
/** Beside dist/, since the bundles look for assets/ there, and apart from it, so that it is never shipped. */
const OUT_DIR = join(ROOT, 'dist-dev');
const HOME = join(OUT_DIR, 'home');

const page = await startPageServer(ROOT, OUT_DIR);
let stopApp: (() => Promise<unknown>) | undefined;
let turns: Promise<unknown> = Promise.resolve();
let quitting = false;

/** The command line opens the window, or else serves a browser and prints its address. */
function startApp(): void {
  const app = spawn(process.execPath, [join(OUT_DIR, 'cli.js'), ...process.argv.slice(2)], {
    env: { ...process.env, INQUEST_HOME: HOME, INQUEST_DEV_PAGE: page.url },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  createInterface(app.stdout).on('line', (line) => {
    const isAddress = /^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/.test(line);
    if (isAddress) page.forwardTo(line);
    console.log(isAddress ? page.url : line);
  });
  const exited = once(app, 'exit');
  app.once('exit', (code) => {
    if (app.killed || quitting) return;
    if (code === 0) void quit();
    else console.error('The app has stopped. It starts again at the next edit.');
  });
  stopApp = () => {
    app.kill();
    return exited;
  };
}

async function restartApp(): Promise<void> {
  await stopApp?.();
  if (quitting) return;
  console.error(stopApp ? 'Rebuilt. Starting again…' : `Starting, with its workspaces in ${HOME}…`);
  startApp();
}

const build = await watchBuild(ROOT, OUT_DIR, () => (turns = turns.then(restartApp)));

async function quit(): Promise<void> {
  quitting = true;
  await Promise.all([stopApp?.(), build.close(), page.close()]);
  process.exit();
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, quit);
