import type { Message } from '../../i18n/message.ts';
import type { HostReply, HostRequest } from './channel.ts';
import type { FileHandle } from './host.ts';

/** All that the desktop's preload gives the page, as `window.inquest`. */
export interface DesktopBridge<Dropped> {
  /** The engine's port follows as a window message, now and after each restart. */
  connect(receive: (reply: HostReply) => void): void;
  send(request: HostRequest): void;
  pickFiles(kind?: 'file' | 'folder'): Promise<FileHandle[]>;
  saveFile(name: string, content: Uint8Array<ArrayBuffer>): Promise<Saved>;
  printToPdf(html: string): Promise<Uint8Array<ArrayBuffer>>;
  acceptDropped(files: Dropped[]): Promise<FileHandle[]>;
}

export const DESKTOP_CHANNELS = {
  connect: 'inquest:connect',
  request: 'inquest:request',
  reply: 'inquest:reply',
  enginePort: 'inquest:engine-port',
  pickFiles: 'inquest:pick-files',
  saveFile: 'inquest:save-file',
  printToPdf: 'inquest:print-to-pdf',
  acceptDropped: 'inquest:accept-dropped',
} as const;

/** An error would lose its wording on the way across, so a failure comes back as data. */
export type Saved = { name: string | null } | { refused: Message };
