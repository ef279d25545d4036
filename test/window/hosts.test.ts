import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, describe, expect, it } from 'vitest';
import { scratchFolders, writeLog } from '../integration/hosts/scratch.ts';
import { answerDialogs, canLaunch, clickMenu, launchApp } from './harness/index.ts';

const newFolder = scratchFolders();
let app;
afterEach(() => app?.close());

const shows = (text) => expect.poll(() => app.page.locator('body').innerText()).toContain(text);
const imported = (task) => shows(`Imported ${task}.jsonl: 1 task.`);
const state = () => JSON.parse(readFileSync(join(app.home, 'state.json'), 'utf8'));

describe.skipIf(!canLaunch('desktop'))('the desktop', () => {
  it('opens on the sample, then remembers the workspace, theme and size', async () => {
    app = await launchApp({ host: 'desktop', size: { width: 1100, height: 700 } });
    await shows('injury-claim');
    const folder = newFolder();
    await answerDialogs(app.running.electron, [join(folder, 'Claims')]);
    await clickMenu(app.running.electron, 'menu.new-workspace');
    await expect.poll(() => state().recent_workspaces).toEqual([join(folder, 'Claims.inquest')]);
    await app.importFiles([writeLog(newFolder(), 'kept')]);
    await imported('kept');
    await clickMenu(app.running.electron, 'menu.theme.dark');
    const place = () =>
      app.running.electron.evaluate(({ BrowserWindow, nativeTheme }) => [
        nativeTheme.themeSource,
        BrowserWindow.getAllWindows()[0].getSize(),
      ]);
    const before = await place();

    await app.restart();
    await shows('kept');
    expect(await place()).toEqual(['dark', before[1]]);
  });

  it('takes files from a second launch, into the user’s own workspace', async () => {
    app = await launchApp({ host: 'desktop' });
    const { command, args, env } = app.running.secondLaunch;
    const cwd = newFolder();
    writeLog(cwd, 'second-launch');
    await promisify(execFile)(command, [...args, 'second-launch.jsonl'], { env, cwd });
    await imported('second-launch');
    expect(state().recent_workspaces).toEqual([join(app.home, 'My workspace.inquest')]);
  });

  it('imports a dropped file and a picked folder', async () => {
    app = await launchApp({ host: 'desktop' });
    await shows('injury-claim');
    // A drop is lost if the element under it is replaced at that instant, as when the task loads.
    await app.page.locator('[aria-label="Reasoning graph"][aria-busy=false]').waitFor();
    const devTools = await app.page.context().newCDPSession(app.page);
    const data = { items: [], files: [writeLog(newFolder(), 'dropped')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devTools.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
    }
    await imported('dropped');

    const folder = newFolder();
    for (const task of ['one', 'two']) writeLog(folder, task);
    await answerDialogs(app.running.electron, [folder]);
    await clickMenu(
      app.running.electron,
      process.platform === 'darwin' ? 'import' : 'menu.import-folder',
    );
    await shows('3 tasks');
  });

  it('says why a workspace is refused, leaves it alone and shows the sample', async () => {
    const path = join(newFolder(), 'letter.inquest');
    const letter = 'Not a database. '.repeat(100);
    writeFileSync(path, letter);
    app = await launchApp({ host: 'desktop', args: ['--db', path] });
    await shows('“letter.inquest” could not be opened.');
    await shows('injury-claim');
    expect(readFileSync(path, 'utf8')).toBe(letter);
  });

  it('restarts an engine that dies, and its handles still work', async () => {
    app = await launchApp({ host: 'desktop' });
    const { electron } = app.running;
    await answerDialogs(electron, [writeLog(newFolder(), 'after-restart')]);
    const files = await app.page.evaluate('inquest.pickFiles()');
    const enginePid = () =>
      electron.evaluate(
        ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Inquest engine')?.pid,
      );
    const first = await enginePid();
    await app.page.evaluate(
      `void (window.nextPort = new Promise((done) => addEventListener('message', () => done())))`,
    );
    process.kill(first, 'SIGKILL');
    await shows('engine stopped unexpectedly');
    await app.page.evaluate('nextPort');
    expect(await enginePid()).not.toBe(first);
    await electron.evaluate(
      ({ BrowserWindow }, files) =>
        BrowserWindow.getAllWindows()[0].webContents.send('inquest:reply', {
          type: 'event',
          event: { type: 'files', files },
        }),
      files,
    );
    await imported('after-restart');
  });
});

describe.skipIf(!canLaunch('browser'))('the browser', () => {
  it('imports a picked file, asks only its server, and says when that has gone', async () => {
    app = await launchApp({ host: 'browser' });
    const asked = [];
    app.page.on('request', (request) => asked.push(request.url()));
    await app.page.reload();
    await shows('injury-claim');
    await app.importFiles([writeLog(newFolder(), 'uploaded')]);
    await imported('uploaded');
    expect(asked.filter((url) => !url.startsWith(app.page.url()))).toEqual([]);
    // The reload cuts the stream of replies, as does the server's end.
    const unexpected = () => app.takeProblems().filter((problem) => !problem.includes('net::ERR_'));

    await app.running.stopServer();
    await shows('The Inquest server has stopped.');
    expect(unexpected()).toEqual([]);
  });
});
