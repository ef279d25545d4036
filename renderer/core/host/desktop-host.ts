import { connectEngine, type Reply } from '../../../shared/api/commands/protocol.ts';
import {
  DESKTOP_CHANNELS,
  type DesktopBridge,
  type Saved,
} from '../../../shared/api/host/desktop-bridge.ts';
import type { Host } from '../../../shared/api/host/host.ts';
import { message, UserError } from '../../../shared/i18n/message.ts';
import { linkHost } from './host-link.ts';

function savedName(saved: Saved): string | null {
  if ('refused' in saved) throw new UserError(saved.refused.key, saved.refused.values);
  return saved.name;
}

export async function connectDesktop(bridge: DesktopBridge<File>): Promise<Host<File>> {
  const firstPort = Promise.withResolvers<undefined>();
  let port: MessagePort | undefined;
  const engine = connectEngine((request) => port?.postMessage(request));

  window.addEventListener('message', ({ source, data, ports: [next] }) => {
    if (source !== window || data !== DESKTOP_CHANNELS.enginePort || !next) return;
    const restarted = port !== undefined;
    port = next;
    port.onmessage = (event: MessageEvent<Reply>) => engine.receive(event.data);
    firstPort.resolve(undefined);
    if (!restarted) return;
    engine.abandon(message('host.engine-stopped'));
    // Every view asks again, since its last question may have died with the engine.
    for (const topic of ['tasks', 'imports', 'live', 'settings'] as const) {
      engine.receive({ type: 'change', change: { topic } });
    }
  });

  const link = linkHost(bridge.send);
  bridge.connect(link.receive);
  await firstPort.promise;
  const { pickFiles, acceptDropped, printToPdf } = bridge;
  async function saveFile(name: string, content: Uint8Array<ArrayBuffer>) {
    return savedName(await bridge.saveFile(name, content));
  }

  return {
    ...(await link.ready),
    kind: 'desktop',
    engine,
    pickFiles,
    acceptDropped,
    saveFile,
    printToPdf,
  };
}
