import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startLocalEngine } from '../../../electron/engine/local-engine.ts';
import { openWorkspace } from '../../../electron/engine/store/sqlite/open-workspace.ts';
import { sqliteStore } from '../../../electron/engine/store/sqlite/sqlite-store.ts';
import { manyPairs, pair, userError, scratch } from './scratch.ts';

async function filled() {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('kept.jsonl', pair('t1')));
  await engine.close();
  return temp;
}

describe('opening', () => {
  const change = (sql) => (temp) => temp.withDatabase((db) => db.exec(sql));
  const rewrite =
    (edit) =>
    ({ path }) =>
      writeFileSync(path, edit(readFileSync(path)));

  it.each([
    ['a newer workspace', 'newer', change('PRAGMA user_version = 999')],
    ['another program’s database', 'foreign', change('PRAGMA application_id = 0')],
    ['a workspace with a table missing', 'damaged', change('DROP TABLE notes')],
    ['a workspace with a column missing', 'damaged', change('ALTER TABLE tasks DROP growth')],
    [
      'a workspace with a trigger',
      'altered',
      change('CREATE TRIGGER t AFTER INSERT ON properties BEGIN DELETE FROM records; END'),
    ],
    [
      'a workspace with a view in place of a table',
      'altered',
      change('ALTER TABLE notes RENAME TO kept; CREATE VIEW notes AS SELECT * FROM kept'),
    ],
    ['a log', 'foreign', rewrite(() => JSON.stringify(manyPairs(20)))],
    ['a workspace cut short', 'damaged', rewrite((bytes) => bytes.subarray(0, 30_000))],
    [
      'a workspace partly overwritten',
      'damaged',
      rewrite((bytes) => bytes.fill(7, 40_000, 60_000)),
    ],
  ])('refuses %s and leaves it untouched', async (_what, cause, spoil) => {
    const temp = await filled();
    spoil(temp);
    const [bytes, names] = [readFileSync(temp.path), readdirSync(temp.folder)];
    await expect(temp.open()).rejects.toMatchObject(
      userError(`workspace.${cause}`, { path: temp.path }),
    );
    expect(readFileSync(temp.path).equals(bytes)).toBe(true);
    expect(readdirSync(temp.folder)).toEqual(names);
  });

  it('refuses a path that is a folder, or lies under a file', async () => {
    const temp = scratch();
    for (const path of [temp.folder, join(temp.log('a.jsonl', []), 'w.inquest')])
      await expect(temp.open({ path })).rejects.toMatchObject(
        userError('workspace.unreachable', { path }),
      );
  });
});

describe('trouble while writing', () => {
  it.each(['reading', 'analysing'])(
    'sweeps an import whose process died while %s',
    async (phase) => {
      const temp = await filled();
      const before = temp.dump();
      const script = join(import.meta.dirname, 'die-importing.ts');
      spawnSync(process.execPath, [
        script,
        temp.path,
        temp.log('big.jsonl', manyPairs(6000)),
        phase,
      ]);
      expect(temp.dump().imports.map(({ state }) => state)).toEqual(['complete', 'pending']);

      const engine = await temp.open();
      expect(await engine.ids()).toEqual(['t1']);
      await engine.settled();
      expect(temp.dump()).toEqual(before);
      expect(temp.withDatabase((db) => db.pragma('integrity_check', { simple: true }))).toBe('ok');
    },
  );

  it('waits for a lock, and refuses when it lasts', async () => {
    const temp = await filled();
    const [patient, hasty] = [await temp.open(), await temp.open({ lockWaitMs: 20 })];
    const other = new Database(temp.path).exec('BEGIN IMMEDIATE');
    const input = { settings: { rise: 0.2 } };
    const waiting = patient.call('settings.set', input);
    await expect(hasty.call('settings.set', input)).rejects.toMatchObject(
      userError('workspace.locked', { path: temp.path }),
    );
    expect(await hasty.ids()).toEqual(['t1']);
    other.close();
    expect(await waiting).toMatchObject({ rise: 0.2 });
  });

  it('refuses when there is no room, and keeps what it had', async () => {
    const temp = await filled();
    const before = temp.dump();
    const workspace = openWorkspace(temp.path);
    workspace.db.pragma('max_page_count = 230');
    const engine = startLocalEngine(sqliteStore(workspace));
    onTestFinished(engine.close);
    engine.allow('big', temp.log('big.jsonl', manyPairs(20_000)));
    await expect(engine.call('imports.add', { files: ['big'] })).rejects.toMatchObject(
      userError('workspace.full', { path: temp.path }),
    );
    expect(temp.dump()).toEqual(before);
  });

  it('refuses writes, and still answers queries, when the writer’s thread dies', async () => {
    const temp = await filled();
    const engine = await temp.open({
      writerScript: temp.log('writer.mjs', [`throw new Error('gone')`]),
    });
    await expect(engine.call('settings.set', { settings: {} })).rejects.toMatchObject(
      userError('engine.writerStopped', { detail: 'gone' }),
    );
    expect(await engine.ids()).toEqual(['t1']);
  });
});
