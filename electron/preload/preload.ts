import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { HostReply } from '../../shared/api/host/channel.ts';
import { DESKTOP_CHANNELS, type DesktopBridge } from '../../shared/api/host/desktop-bridge.ts';

const bridge: DesktopBridge<File> = {
  connect(receive) {
    ipcRenderer.on(DESKTOP_CHANNELS.reply, (_event, reply: HostReply) => receive(reply));
    // A port cannot cross the context bridge, and relaying its messages would copy each twice.
    ipcRenderer.on(DESKTOP_CHANNELS.enginePort, ({ ports }) =>
      window.postMessage(DESKTOP_CHANNELS.enginePort, window.location.origin, ports),
    );
    ipcRenderer.send(DESKTOP_CHANNELS.connect);
  },
  send: (request) => ipcRenderer.send(DESKTOP_CHANNELS.request, request),
  pickFiles: (kind) => ipcRenderer.invoke(DESKTOP_CHANNELS.pickFiles, kind),
  saveFile: (name, content) => ipcRenderer.invoke(DESKTOP_CHANNELS.saveFile, name, content),
  printToPdf: (html) => ipcRenderer.invoke(DESKTOP_CHANNELS.printToPdf, html),
  // Only a file that the user dropped has a path: one that a script made has none.
  acceptDropped: (files) =>
    ipcRenderer.invoke(
      DESKTOP_CHANNELS.acceptDropped,
      Array.from(files, (file) => webUtils.getPathForFile(file)).filter(Boolean),
    ),
};

contextBridge.exposeInMainWorld('inquest', bridge);
