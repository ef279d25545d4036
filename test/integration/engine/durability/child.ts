// Run as a child process: does one workload on a workspace, and reports on stdout as it goes.
import { writeSync } from 'node:fs';
import Database from 'better-sqlite3';
import { openEngine } from '../../../../electron/engine/index.ts';
import { WORKLOADS } from './workloads.ts';

// Bundled beside this script.
const WRITER_SCRIPT = new URL('writer-thread.mjs', import.meta.url);
const NOBODY = 65534;
const { path, workload, input, fatalWrite, killer, unprivileged } = JSON.parse(process.argv[2]);
const say = (line) => writeSync(1, `${JSON.stringify(line)}\n`);

// Counting writes places the death by the work done, not by the clock.
const statement = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'));
const { run } = statement;
let writes = 0;
function count(commits) {
  if (commits) say({ commitAt: writes });
  if (writes++ !== fatalWrite) return;
  if (killer === 'self') process.kill(process.pid, 'SIGKILL');
  say({ killMe: true });
}
statement.run = function (...parameters) {
  count(this.source === 'COMMIT');
  return run.apply(this, parameters);
};

// Permissions do not bind root.
if (unprivileged && process.getuid() === 0) {
  process.setgid(NOBODY);
  process.setuid(NOBODY);
}

let engine;
try {
  const threaded = workload === 'import-on-threads';
  engine = await openEngine({ path, writerScript: threaded ? WRITER_SCRIPT : undefined });
  // Another thread's writes cannot be seen from here, but its reports of progress can.
  const call = (name, input) =>
    engine.call(name, input, { onProgress: () => threaded && count(true) });
  await WORKLOADS[workload]({ ...engine, call }, () => say({ acknowledged: true }), input);
} catch (error) {
  say({ failure: error.reason?.key ?? error.message });
}
await engine?.close();
say({ writes });
// A run that took fewer writes than the rehearsal still ends by a kill.
if (killer) process.kill(process.pid, 'SIGKILL');
process.exit();
