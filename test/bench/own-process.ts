// Jobs that get a process each, so that its peak memory and processor time are theirs alone.
import { execFile } from 'node:child_process';
import { createReadStream, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import Database from 'better-sqlite3';
import { keyOf } from '../clickhouse/users.ts';
import { addFile, dist, millisecondsOf, openBuilt, untilIndexed } from './built-engine.ts';

const BARE_BATCH = 10_000;

const JOBS = {
  /** The baseline: `JSON.parse` and one indexed insert for each line. */
  async bareInsert(file, path) {
    const db = new Database(path);
    db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
      CREATE TABLE events (task_id TEXT, event_id TEXT, text TEXT);
      CREATE INDEX events_by_id ON events (task_id, event_id); BEGIN`);
    const insert = db.prepare('INSERT INTO events VALUES (?, ?, ?)');
    let lines = 0;
    for await (const line of createInterface({ input: createReadStream(file) })) {
      const event = JSON.parse(line);
      insert.run(event.task_id, event.event_id, line);
      if (++lines % BARE_BATCH === 0) db.exec('COMMIT; BEGIN');
    }
    db.exec('COMMIT').close();
  },

  async importFile(file, path) {
    const engine = await openBuilt(path);
    const importMs = await millisecondsOf(() => addFile(engine, file));
    const [{ events }] = await engine.call('imports.list', {});
    await engine.close();
    return { events, importMs };
  },

  async scan(url, database, into) {
    const { scan } = await import(dist('engine.js'));
    let last;
    const call = { signal: new AbortController().signal, progress() {}, notice: console.error };
    await scan(
      { address: { url, database, user: '' }, key: keyOf('ada'), into },
      { ...call, onPass: (pass) => void (last = pass) },
    );
    return last;
  },

  async fillIndex(path) {
    const engine = await openBuilt(path, { indexing: true });
    await untilIndexed(engine);
    await engine.close();
  },
};

/** On Linux, `maxRSS` starts from what the parent process held. */
function peakKilobytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

/** Resolves to `{ result, seconds, processorSeconds, megabytes }`. */
export async function inOwnProcess(job, ...given) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    import.meta.filename,
    job,
    ...given,
  ]);
  return JSON.parse(stdout);
}

if (process.argv[1] === import.meta.filename) {
  const [job, ...given] = process.argv.slice(2);
  const before = process.cpuUsage();
  let result;
  const seconds = (await millisecondsOf(async () => (result = await JOBS[job](...given)))) / 1000;
  const { user, system } = process.cpuUsage(before);
  const megabytes = (peakKilobytes() * 1024) / 1e6;
  console.log(
    JSON.stringify({ result, seconds, processorSeconds: (user + system) / 1e6, megabytes }),
  );
}
