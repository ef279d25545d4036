import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { connect } from '../../../../electron/engine/store/sqlite/database/connect.ts';
import { userError, scratch } from '../scratch.ts';

const FILL = `CREATE TABLE theirs (a); PRAGMA cache_size = 1; BEGIN;
  INSERT INTO theirs SELECT randomblob(4000) FROM json_each('[${Array(50).fill(0)}]')`;

it.each([
  ['-journal', FILL],
  ['-wal', `PRAGMA journal_mode = WAL; ${FILL}; COMMIT`],
])('leaves the %s file of another program’s crash as it is', async (ending, sql) => {
  const temp = scratch();
  const running = join(temp.folder, 'running');
  const db = new Database(running).exec(sql);
  for (const end of ['', ending]) copyFileSync(running + end, temp.path + end);
  db.close();
  const bytes = () => Buffer.concat(['', ending].map((end) => readFileSync(temp.path + end)));
  const before = bytes();
  await expect(temp.open()).rejects.toMatchObject(userError('workspace.foreign'));
  expect(bytes().equals(before)).toBe(true);
});

it('refuses a trigger that is listed as something else', async () => {
  for (const disguise of ['TRIGGER', 'table']) {
    const temp = scratch();
    await (await temp.open()).close();
    temp.withDatabase((db) =>
      db.unsafeMode().exec(`
        CREATE TRIGGER t AFTER INSERT ON properties BEGIN DELETE FROM notes; END;
        PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET type = '${disguise}' WHERE name = 't'`),
    );
    await expect(temp.open()).rejects.toMatchObject(
      userError(expect.stringMatching(/^workspace\.(altered|damaged)$/)),
    );
  }
});

it('lets no schema call our own functions', () => {
  const { db } = connect(null);
  db.function('ours', () => 1);
  db.exec('CREATE VIEW theirs AS SELECT ours()');
  expect(() => db.prepare('SELECT * FROM theirs')).toThrow(/unsafe use/);
  db.close();
});
