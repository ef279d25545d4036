import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { scratchFolders, writeLog } from '../integration/hosts/scratch.ts';
import { answerDialogs, canLaunch, launchApp, ROOT } from './harness/index.ts';

const newFolder = scratchFolders();

describe.skipIf(!canLaunch('desktop'))('the desktop’s closed doors', () => {
  let app, outside;
  let connections = 0;
  // Stands for the outside world: nothing may reach it.
  const listener = createServer((_, response) => response.end()).on(
    'connection',
    () => connections++,
  );

  beforeAll(async () => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    outside = `http://127.0.0.1:${listener.address().port}/`;
    app = await launchApp({ host: 'desktop' });
  });
  afterAll(async () => {
    listener.close();
    await app?.close();
  });

  it('gives the page no Node, and only the bridge', async () => {
    const preferences = await app.running.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
    });
    expect(
      await app.page.evaluate('[typeof require, typeof process, ...Object.keys(inquest)]'),
    ).toEqual([
      'undefined',
      'undefined',
      'connect',
      'send',
      'pickFiles',
      'saveFile',
      'printToPdf',
      'acceptDropped',
    ]);
  });

  it('runs no inline script and no eval, and the harness notices the attempts', async () => {
    await app.page.evaluate(`
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }));
      setTimeout('window.ran = 2');
      new Promise((done) => setTimeout(done, 100))`);
    expect(await app.page.evaluate('window.ran')).toBeUndefined();
    expect(app.takeProblems().join()).toContain('Content Security Policy');
  });

  it('grants no permission', async () => {
    expect(await app.page.evaluate('Notification.requestPermission()')).toBe('denied');
    for (const name of ['geolocation', 'camera', 'clipboard-read']) {
      expect(
        await app.page.evaluate(
          `navigator.permissions.query({ name: '${name}' }).then((p) => p.state)`,
        ),
      ).toBe('denied');
    }
  });

  it('gives no handle for a file that a script made up', async () => {
    const path = JSON.stringify(writeLog(newFolder(), 'not-picked'));
    expect(await app.page.evaluate(`inquest.acceptDropped([new File([''], ${path})])`)).toEqual([]);
    await expect(app.page.evaluate(`inquest.acceptDropped([{ path: ${path} }])`)).rejects.toThrow();
  });

  it('answers its own window only', async () => {
    await answerDialogs(app.running.electron, [writeLog(newFolder(), 'picked')]);
    expect(await app.page.evaluate('inquest.pickFiles()')).toEqual([
      { handle: expect.any(String), name: 'picked.jsonl' },
    ]);
    const fromAnother = await app.running.electron.evaluate(
      async ({ BrowserWindow }, preload) => {
        const other = new BrowserWindow({ show: false, webPreferences: { preload } });
        await other.loadURL('inquest://app/');
        return other.webContents
          .executeJavaScript(
            `Promise.all([inquest.pickFiles(), inquest.saveFile('a.txt', new Uint8Array(1)), inquest.printToPdf('a')])`,
          )
          .finally(() => other.destroy());
      },
      join(ROOT, 'dist', 'preload.cjs'),
    );
    expect(fromAnother).toEqual([[], { name: null }, null]);
  });

  it('saves only where the dialog says, whatever name the page suggests', async () => {
    const { electron } = app.running;
    const folder = newFolder();
    const opensIn = app.remembered().last_folder ?? homedir();
    const save = async (filePath) => {
      await electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async (_window, { defaultPath }) => {
          globalThis.suggested = defaultPath;
          return { filePath, canceled: !filePath };
        };
      }, filePath);
      const name = JSON.stringify(join(folder, 'unpicked.txt'));
      return app.page.evaluate(`inquest.saveFile(${name}, new Uint8Array([65]))`);
    };
    expect(await save('')).toEqual({ name: null });
    expect(await save(join(folder, 'picked.txt'))).toEqual({ name: 'picked.txt' });
    expect(readdirSync(folder)).toEqual(['picked.txt']);
    const suggested = await electron.evaluate(() => globalThis.suggested);
    expect(dirname(suggested)).toBe(opensIn);
  });

  it('prints a page without running its script or fetching what it names', async () => {
    const html = `<title>inert</title><script>document.title = 'ran'</script>
      <link rel="preconnect" href="${outside}"><link rel="stylesheet" href="${outside}">
      <img src="${outside}"><iframe src="${outside}"></iframe><object data="${outside}"></object>
      <p style="background: url(${outside})">Text</p>`;
    const pdf = await app.page.evaluate(
      `inquest.printToPdf(${JSON.stringify(html)}).then((bytes) => new TextDecoder().decode(bytes))`,
    );
    expect(pdf).toContain('/Title (inert)');
    expect(connections).toBe(0);
    expect(
      await app.running.electron.evaluate(
        ({ BrowserWindow }) => BrowserWindow.getAllWindows().length,
      ),
    ).toBe(1);
  });

  it('grants no permission in the session that prints, either', async () => {
    const states = await app.running.electron.evaluate(async ({ BrowserWindow, session }) => {
      const other = new BrowserWindow({
        show: false,
        webPreferences: { session: session.fromPartition('print') },
      });
      await other.loadURL('about:blank');
      return other.webContents
        .executeJavaScript(
          `navigator.permissions.query({ name: 'geolocation' }).then((p) => p.state)`,
        )
        .finally(() => other.destroy());
    });
    expect(states).toBe('denied');
  });

  it('serves only the page’s files', async () => {
    const statuses = await app.running.electron.evaluate(({ net }) =>
      Promise.all(
        ['app/', 'app/../main.js', 'app/assets/..%2f..%2fmain.js', 'other/'].map(async (path) =>
          net.fetch(`inquest://${path}`).then(({ status }) => status),
        ),
      ),
    );
    expect(statuses).toEqual([200, 404, 404, 404]);
  });

  it('lets no request, window or navigation out', async () => {
    const { electron } = app.running;
    expect(await app.page.evaluate(`fetch('${outside}').catch(() => 'refused')`)).toBe('refused');
    expect(
      await electron.evaluate(({ net }, url) => net.fetch(url).catch(String), outside),
    ).toContain('ERR_BLOCKED_BY_CLIENT');
    expect(await app.page.evaluate(`open('${outside}')`)).toBeNull();
    const after = await electron.evaluate(async ({ BrowserWindow }, url) => {
      const page = BrowserWindow.getAllWindows()[0].webContents;
      const attempt = new Promise((done) =>
        page.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
      );
      await page.executeJavaScript(`location.href = '${url}'`);
      return {
        prevented: await attempt,
        url: page.getURL(),
        windows: BrowserWindow.getAllWindows().length,
      };
    }, outside);
    expect(after).toEqual({ prevented: true, url: 'inquest://app/', windows: 1 });
    expect(connections).toBe(0);
    app.takeProblems();
  });
});

describe.skipIf(!canLaunch('desktop'))('the desktop’s network log', () => {
  it('names no outside address after a launch, an import and some typing', async () => {
    const folder = newFolder();
    const log = join(folder, 'net.json');
    const app = await launchApp({
      host: 'desktop',
      args: [`--log-net-log=${log}`],
      files: [writeLog(folder, 'offline')],
    });
    try {
      await app.page.getByText('Imported offline.jsonl').first().waitFor();
      await app.page.evaluate(
        `document.body.appendChild(document.createElement('textarea')).focus()`,
      );
      await app.page.keyboard.type('mispelt wrods ');
    } finally {
      await app.close();
    }
    const text = readFileSync(log, 'utf8');
    expect(text).toContain('"events"');
    expect(text.slice(text.indexOf('"events"')).match(/(https?|wss?):\/\/[^"]+/g)).toBeNull();
  });
});
