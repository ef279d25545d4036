import { type BrowserWindow, ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { DESKTOP_CHANNELS } from '../../shared/api/host/desktop-bridge.ts';
import type { HostSession, PageLink } from '../host/host-session.ts';
import { isOwnAddress } from './security.ts';
import type { EngineSupervisor } from './engine-supervisor.ts';
import { pickLogs } from './pickers.ts';
import { printToPdf } from './print-to-pdf.ts';
import { saveFile } from './save-file.ts';

/** Answers the preload, once a workspace is `opened`. Returns the function that gives the page a port to the running engine. */
export function bridgePage(
  window: BrowserWindow,
  session: HostSession,
  engine: EngineSupervisor,
  opened: Promise<void>,
): () => void {
  const page = window.webContents;
  let link: PageLink | undefined;

  const isFromPage = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
    sender === page && senderFrame === page.mainFrame && isOwnAddress(senderFrame.url);

  function sendEnginePort(): void {
    if (link) page.postMessage(DESKTOP_CHANNELS.enginePort, null, [engine.portForPage()]);
  }

  /** While no page is linked, the session keeps events for the next. */
  function unlink(): void {
    link?.close();
    link = undefined;
  }

  page.on('did-navigate', unlink);
  page.on('destroyed', unlink);
  page.on('render-process-gone', (_event, { reason }) => {
    unlink();
    if (reason === 'crashed' || reason === 'oom' || reason === 'killed') page.reload();
  });

  function connect(): void {
    if (page.isDestroyed()) return;
    unlink();
    link = session.attach((reply) => {
      if (!page.isDestroyed()) page.send(DESKTOP_CHANNELS.reply, reply);
    });
    sendEnginePort();
  }

  ipcMain.on(DESKTOP_CHANNELS.connect, (event) => {
    // A failure to open is reported by whoever began it.
    if (isFromPage(event)) opened.then(connect, () => {});
  });
  ipcMain.on(DESKTOP_CHANNELS.request, (event, request: unknown) => {
    if (isFromPage(event)) link?.receive(request);
  });
  ipcMain.handle(DESKTOP_CHANNELS.pickFiles, async (event, kind: unknown) =>
    isFromPage(event)
      ? session.grant(
          await pickLogs(window, session.words, kind === 'folder' ? 'openDirectory' : 'openFile'),
        )
      : [],
  );
  ipcMain.handle(DESKTOP_CHANNELS.acceptDropped, (event, paths: unknown) =>
    isFromPage(event) ? session.grant(z.array(z.string()).parse(paths)) : [],
  );
  ipcMain.handle(DESKTOP_CHANNELS.saveFile, (event, name: unknown, content: unknown) =>
    isFromPage(event)
      ? saveFile(window, z.string().parse(name), z.instanceof(Uint8Array).parse(content))
      : { name: null },
  );
  ipcMain.handle(DESKTOP_CHANNELS.printToPdf, (event, html: unknown) =>
    isFromPage(event) ? printToPdf(z.string().parse(html)) : null,
  );
  return sendEnginePort;
}
