import { expect, it, onTestFinished } from 'vitest';
import { openEngine } from '../../../electron/engine/index.ts';
import { fillWithSamples } from '../../../electron/host/sample-workspace.ts';
import { scratchFolders, writeLog } from './scratch.ts';

const newFolder = scratchFolders();

it('adds new samples, replaces changed ones and leaves the rest', async () => {
  const folder = newFolder();
  const engine = await openEngine({ path: null });
  onTestFinished(() => engine.close());
  const fill = async () => {
    await fillWithSamples(engine, folder);
    const imports = await engine.call('imports.list', {});
    return imports.sort((a, b) => a.name.localeCompare(b.name));
  };
  writeLog(folder, 'changed', 0.2);
  writeLog(folder, 'same');
  const before = await fill();
  writeLog(folder, 'changed', 0.3);
  writeLog(folder, 'new');
  const after = await fill();

  expect(after.map(({ name }) => name)).toEqual(['changed.jsonl', 'new.jsonl', 'same.jsonl']);
  expect(after[0].files[0].sha256).not.toBe(before[0].files[0].sha256);
  expect(after[0].warnedTasks).toBe(0);
  expect(after[2]).toEqual(before[1]);
});
