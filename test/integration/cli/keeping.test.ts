import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { chain, newUser, toLines } from './run-cli.ts';

it('saves a copy, deletes a task for good, and imports it again', async () => {
  const { folder, run, json, write } = newUser();
  const db = ['--db', 'w.inquest'];
  const ids = async (path) => (await json(['audit', '--db', path])).tasks.map((t) => t.task_id);
  const log = write('a.jsonl', toLines([...chain('kept', 2), ...chain('quokka', 3)]));
  const backUp = (...more) => run(['backup', ...db, '--out', 'copy.inquest', ...more]);
  const remove = () => run(['delete', ...db, '--task', 'quokka']);

  expect(await backUp()).toMatchObject({ code: 2 });
  await run(['import', log, ...db]);
  expect(await backUp()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Saved a copy'),
  });
  expect(await remove()).toMatchObject({
    code: 0,
    stdout: 'Deleted “quokka”, with 3 events, no notes and no other conclusions.\n',
    stderr: expect.stringContaining('backups'),
  });
  expect(readFileSync(join(folder, 'w.inquest')).includes('quokka')).toBe(false);
  expect(await remove()).toMatchObject({ code: 2, stderr: expect.stringContaining('no task') });

  expect(await backUp()).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  expect(await ids('copy.inquest')).toEqual(['kept', 'quokka']);
  expect(await backUp('--force')).toMatchObject({ code: 0 });
  expect(await ids('copy.inquest')).toEqual(['kept']);

  await run(['import', log, ...db]);
  expect(await ids('w.inquest')).toEqual(['kept', 'quokka']);
});
