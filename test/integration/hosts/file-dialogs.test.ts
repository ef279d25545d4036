import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { wordsFor } from '../../../shared/i18n/words.ts';
import { scratchFolders } from './scratch.ts';

const newFolder = scratchFolders();
const words = wordsFor('en');
const user = vi.hoisted(() => ({ saw: '', picks: '' }));

vi.mock('electron', () => {
  const show = async (_window, { defaultPath }) => {
    user.saw = defaultPath;
    return { filePath: user.picks, filePaths: user.picks ? [user.picks] : [] };
  };
  return { dialog: { showOpenDialog: show, showSaveDialog: show } };
});

/** With nothing left in memory, as after a new launch. */
async function launch() {
  vi.resetModules();
  return {
    ...(await import('../../../electron/main/pickers.ts')),
    ...(await import('../../../electron/main/save-file.ts')),
  };
}

test('every file dialog opens in the folder last used, from one launch to the next', async () => {
  vi.stubEnv('INQUEST_HOME', newFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const dialogs = [
    ['', (app) => app.pickLogs(null, words, 'openFile')],
    ['', (app) => app.pickWorkspace(null, words)],
    ['New workspace.inquest', (app) => app.nameNewWorkspace(null, words)],
    [
      `${words.text('backup.name', { name: 'a' })}.inquest`,
      (app) => app.nameCopy(null, words, 'a.inquest'),
    ],
    ['report.html', (app) => app.saveFile(null, 'report.html', new Uint8Array())],
  ];
  let last = homedir();
  for (const [name, open] of dialogs) {
    const folder = newFolder();
    // Cancelling changes nothing.
    for (user.picks of ['', join(folder, 'picked')]) {
      await open(await launch());
      expect(user.saw).toBe(join(last, name));
    }
    last = folder;
  }
  user.picks = '';
  const { pickWorkspace } = await launch();
  await pickWorkspace(null, words);
  expect(user.saw).toBe(last);
  rmSync(last, { recursive: true });
  await pickWorkspace(null, words);
  expect(user.saw).toBe(homedir());
});
