import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { casePath, chain, newUser, ROOT, toLines } from './run-cli.ts';

const db = ['--db', 'w.inquest'];

/** Too large to be checked whole on opening, so that its damage is met late. */
async function withLargeWorkspace() {
  const user = newUser();
  const path = join(user.folder, 'w.inquest');
  const log = user.write('a.jsonl', toLines([...chain('kept', 2), ...chain('quokka', 3)]));
  await user.run(['import', log, ...db]);
  const database = new Database(path);
  database.exec(`CREATE TABLE padding (bytes); INSERT INTO padding VALUES (randomblob(40000000))`);
  database.close();
  function damage() {
    const file = openSync(path, 'r+');
    writeSync(file, Buffer.alloc(2 ** 16), 0, 2 ** 16, Math.floor(statSync(path).size / 2));
    closeSync(file);
  }
  return { ...user, path, damage };
}

describe('a damaged workspace', () => {
  it('is not saved over a good backup', async () => {
    const { folder, run, damage } = await withLargeWorkspace();
    const backUp = () => run(['backup', ...db, '--out', 'copy.inquest', '--force']);
    expect(await backUp()).toMatchObject({ code: 0 });
    const [good, names] = [readFileSync(join(folder, 'copy.inquest')), readdirSync(folder)];
    damage();

    const { code, stdout, stderr } = await backUp();
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toMatch(/w\.inquest.* damaged/);
    expect(readFileSync(join(folder, 'copy.inquest')).equals(good)).toBe(true);
    expect(readdirSync(folder)).toEqual(names);
  });

  it('says that the task was deleted, and why its text may remain', async () => {
    const { run, json, damage } = await withLargeWorkspace();
    damage();
    const { code, stdout, stderr } = await run(['delete', ...db, '--task', 'quokka']);
    expect(code).toBe(2);
    expect(stdout).toContain('Deleted “quokka”');
    expect(stderr).toMatch(/text may still lie.*is damaged/);
    expect((await json(['audit', ...db])).tasks.map((task) => task.task_id)).toEqual(['kept']);
  });
});

describe.skipIf(process.platform === 'win32')('writing a file', () => {
  const report = (out) => ['report', casePath('injury-claim.jsonl'), '--out', out];

  it('leaves the earlier report whole when the disk fills', async () => {
    const { folder, write, run, startProgram } = newUser();
    await run(['import', casePath('injury-claim.jsonl'), ...db]);
    write('out/report.html', 'the earlier report');
    // Room for SQLite's 32 KB of shared memory, and not for the report.
    const { code, stderr } = await startProgram('sh', [
      '-c',
      'ulimit -f 72; exec "$@"',
      'sh',
      process.execPath,
      join(ROOT, 'dist', 'cli.js'),
      ...['report', ...db, '--out', 'out/report.html'],
    ]).ended;
    expect(code).toBe(2);
    expect(stderr).toContain('out/report.html could not be written');
    expect(readFileSync(join(folder, 'out/report.html'), 'utf8')).toBe('the earlier report');
    expect(readdirSync(join(folder, 'out'))).toEqual(['report.html']);
  });

  it('keeps a link, and the privacy of the file that it replaces', async () => {
    const { folder, write, run } = newUser();
    const [real, link] = [join(folder, write('real.md', 'old', 0o600)), join(folder, 'link.md')];
    symlinkSync(real, link);
    expect(await run(report('link.md'))).toMatchObject({ code: 0 });
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(real, 'utf8')).toContain('disability');
    expect(statSync(real).mode & 0o777).toBe(0o600);
  });

  it('writes through a link to a device', async () => {
    const { folder, run } = newUser();
    symlinkSync('/dev/null', join(folder, 'nowhere.md'));
    expect(await run(report('nowhere.md'))).toMatchObject({ code: 0 });
    expect(statSync(join(folder, 'nowhere.md')).isCharacterDevice()).toBe(true);
  });

  it('removes what a killed backup left, by the time a task is deleted', async () => {
    const { folder, run, startProgram, path } = await withLargeWorkspace();
    const elsewhere = join(folder, 'elsewhere');
    mkdirSync(elsewhere);
    const names = readdirSync(folder);
    const script = join(ROOT, 'test/integration/engine/durability/die-backing-up.ts');
    await startProgram(process.execPath, [script, path, join(elsewhere, 'copy.inquest')]).ended;
    expect(readdirSync(elsewhere)).toContainEqual(expect.stringMatching(/\.partial$/));

    expect(await run(['delete', ...db, '--task', 'quokka'])).toMatchObject({ code: 0 });
    expect(readdirSync(elsewhere)).toEqual([]);
    expect(readdirSync(folder)).toEqual(names);
  });
});
