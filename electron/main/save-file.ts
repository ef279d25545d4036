import { basename, extname } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Saved } from '../../shared/api/host/desktop-bridge.ts';
import { message } from '../../shared/i18n/message.ts';
import { replaceFile } from '../engine/system/partial-file.ts';
import { askToSave } from './file-dialogs.ts';

/** The page suggests a name, never a place: only the user's choice in the dialog is written to. */
export async function saveFile(
  window: BrowserWindow,
  name: string,
  content: Uint8Array,
): Promise<Saved> {
  const extension = extname(name).slice(1);
  const filePath = await askToSave(window, name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-'), {
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (!filePath) return { name: null };
  try {
    replaceFile(filePath, content);
    return { name: basename(filePath) };
  } catch (error) {
    return { refused: message('save.failed', { path: filePath, cause: (error as Error).message }) };
  }
}
