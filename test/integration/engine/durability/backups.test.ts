import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { backUp } from '../../../../electron/engine/store/sqlite/back-up.ts';
import {
  formatOf,
  MIGRATIONS,
} from '../../../../electron/engine/store/sqlite/database/migrations.ts';
import { openWorkspace } from '../../../../electron/engine/store/sqlite/open-workspace.ts';
import { manyPairs, userError, scratch } from '../scratch.ts';
import { noteOf } from './workloads.ts';

const task = { namespace: '', id: 't0' };

async function filled(tasks = 1) {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('a.jsonl', manyPairs(tasks)));
  const note = (n) =>
    engine.call('conclusions.edit', { task, edit: { kind: 'note', note: noteOf(n) } });
  await note(0);
  async function expectWhole(path) {
    const copy = await temp.open({ path });
    expect((await copy.call('tasks.facets', {})).total).toBe(tasks);
    expect((await copy.call('conclusions.get', { task })).notes[0]).toMatchObject(noteOf(0));
    await copy.close();
  }
  return { ...temp, engine, note, expectWhole };
}

describe('saving a copy', () => {
  it('makes one whole, equally private file, while the workspace is being written to', async () => {
    const { folder, path, note, expectWhole } = await filled(1500);
    chmodSync(path, 0o600);
    const target = join(folder, 'copy.inquest');
    let copying = true;
    const copied = backUp(path, target).finally(() => (copying = false));
    for (let n = 1; copying; n++) {
      await note(n);
      await new Promise(setImmediate);
    }
    await copied;
    expect(readdirSync(folder).filter((name) => name.startsWith('copy'))).toEqual(['copy.inquest']);
    expect(statSync(target).mode).toBe(statSync(path).mode);
    await expectWhole(target);
  });

  it('refuses to write over the workspace, an open one or a folder, and leaves no remains', async () => {
    const { folder, path, open, expectWhole } = await filled();
    const [link, other] = [join(folder, 'link'), join(folder, 'other.inquest')];
    symlinkSync(path, link);
    await open({ path: other });
    const names = readdirSync(folder);
    for (const [target, cause] of [
      [path, 'same-file'],
      [`${path}-wal`, 'same-file'],
      [link, 'same-file'],
      [other, 'in-use'],
      [folder, 'failed'],
      [join(folder, 'nowhere', 'copy'), 'failed'],
    ])
      await expect(backUp(path, target)).rejects.toMatchObject(
        userError(`backup.${cause}`, { path: target }),
      );
    expect(readdirSync(folder)).toEqual(names);
    await expectWhole(path);
  });
});

describe('migrating', () => {
  const now = MIGRATIONS.length;
  const ADD_COLUMN = `ALTER TABLE notes ADD author TEXT NOT NULL DEFAULT 'nobody'`;

  it('backs the workspace up, then runs each new migration once', async () => {
    const { path, engine, open, expectWhole } = await filled();
    await engine.close();
    const backup = `${path}.format-${now}.backup`;
    expect(existsSync(backup)).toBe(false);
    for (let opening = 0; opening < 2; opening++) {
      const workspace = openWorkspace(path, [...MIGRATIONS, ADD_COLUMN]);
      expect(formatOf(workspace)).toBe(now + 1);
      expect(workspace.column('SELECT author FROM notes')).toEqual(['nobody']);
      workspace.db.close();
    }
    await expectWhole(backup);
    await expect(open()).rejects.toMatchObject(userError('workspace.newer', { found: now + 1 }));
  });

  it('undoes all of a migration that fails, and names the backup', async () => {
    const { path, engine, expectWhole } = await filled();
    await engine.close();
    const bytes = readFileSync(path);
    const backup = `${path}.format-${now}.backup`;
    const failing = 'DELETE FROM notes; DROP TABLE records; NONSENSE';
    const failure = async (...later) => openWorkspace(path, [...MIGRATIONS, ...later]);

    await expect(failure(failing)).rejects.toMatchObject(
      userError('workspace.upgradeFailed', { format: now + 1, backup }),
    );
    expect(readFileSync(path).equals(bytes)).toBe(true);

    await expect(failure(ADD_COLUMN, failing)).rejects.toMatchObject(
      userError('workspace.upgradeFailed', { format: now + 2, backup }),
    );
    const halfway = openWorkspace(path, [...MIGRATIONS, ADD_COLUMN]);
    expect(halfway.column('SELECT author FROM notes')).toEqual(['nobody']);
    halfway.db.close();
    await expectWhole(backup);
  });
});
