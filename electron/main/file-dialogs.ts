import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  type BrowserWindow,
  dialog,
  type OpenDialogOptions,
  type SaveDialogOptions,
} from 'electron';
import { readUserState, updateUserState } from '../host/home.ts';

/** Given no folder, Electron opens every dialog in Downloads. */
function lastFolder(): string {
  const folder = readUserState().last_folder;
  return folder && existsSync(folder) ? folder : homedir();
}

function keepFolderOf(path: string | undefined): void {
  if (path) updateUserState({ last_folder: dirname(path) });
}

export async function askToOpen(window: BrowserWindow, options: OpenDialogOptions) {
  const defaultPath = lastFolder();
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath });
  keepFolderOf(filePaths[0]);
  return filePaths;
}

/** Empty if the user cancels. */
export async function askToSave(window: BrowserWindow, name: string, options: SaveDialogOptions) {
  const defaultPath = join(lastFolder(), name);
  const { filePath } = await dialog.showSaveDialog(window, { ...options, defaultPath });
  keepFolderOf(filePath);
  return filePath;
}
