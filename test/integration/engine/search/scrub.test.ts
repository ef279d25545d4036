import { expect, test, vi } from 'vitest';
import { scrubIndex } from '../../../../electron/engine/store/sqlite/derived/text-index.ts';
import { openWorkspace } from '../../../../electron/engine/store/sqlite/open-workspace.ts';
import { Writer } from '../../../../electron/engine/store/sqlite/database/writer.ts';

test('scrubbing an index that takes several batches leaves no dropped word', async () => {
  const workspace = openWorkspace(null);
  // Small pages make a small index long.
  workspace.db.exec(`INSERT INTO task_text (task_text, rank) VALUES ('pgsz', 64)`);
  for (let task = 1; task <= 60; task++) {
    const words = Array.from({ length: 600 }, (_, n) => `w${n}t${task}`);
    if (task === 7) words.push('zzsecretword');
    workspace
      .sql('INSERT INTO task_text (rowid, tokens) VALUES (?, ?)')
      .run(BigInt(task), words.join(' '));
  }
  workspace.db.exec('DELETE FROM task_text WHERE rowid = 7');
  const isStored = () =>
    workspace
      .column('SELECT block FROM task_text_data')
      .some((block) => block.includes('secretword'));
  expect(isStored()).toBe(true);

  const writer = new Writer(workspace);
  const batch = vi.spyOn(writer, 'batch');
  await scrubIndex(workspace, writer);
  expect(batch.mock.calls.length).toBeGreaterThan(3);
  expect(isStored()).toBe(false);
  expect(workspace.column(`SELECT rowid FROM task_text('w5t8')`)).toEqual([8]);
  workspace.db.close();
});
