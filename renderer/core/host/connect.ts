import type { DesktopBridge } from '../../../shared/api/host/desktop-bridge.ts';
import type { Host } from '../../../shared/api/host/host.ts';
import { connectBrowser } from './browser-host.ts';
import { connectDesktop } from './desktop-host.ts';

/** Call it once. It rejects with a `UserError` when the server has gone. */
export function connectHost(): Promise<Host<File>> {
  const { inquest } = window as { inquest?: DesktopBridge<File> };
  return inquest ? connectDesktop(inquest) : connectBrowser();
}
