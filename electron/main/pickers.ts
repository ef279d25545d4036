import { existsSync } from 'node:fs';
import { basename, extname, parse } from 'node:path';
import type { BrowserWindow } from 'electron';
import { UserError } from '../../shared/i18n/message.ts';
import type { Words } from '../../shared/i18n/words.ts';
import { WORKSPACE_EXTENSION } from '../host/home.ts';
import { askToOpen, askToSave } from './file-dialogs.ts';

/** Elsewhere one dialog takes files or folders, never both. */
export const PICKS_FILES_AND_FOLDERS = process.platform === 'darwin';

const workspaceFilter = (text: Words['text']) => ({
  name: text('picker.workspace-files'),
  extensions: [WORKSPACE_EXTENSION],
});

export function pickLogs(
  window: BrowserWindow,
  { text }: Words,
  kind: 'openFile' | 'openDirectory',
): Promise<string[]> {
  const kinds = PICKS_FILES_AND_FOLDERS ? (['openFile', 'openDirectory'] as const) : [kind];
  return askToOpen(window, {
    title: text('picker.import'),
    buttonLabel: text('picker.import-button'),
    properties: [...kinds, 'multiSelections'],
  });
}

export async function pickWorkspace(
  window: BrowserWindow,
  { text }: Words,
): Promise<string | undefined> {
  const filePaths = await askToOpen(window, {
    title: text('picker.open-workspace'),
    filters: [workspaceFilter(text), { name: text('picker.all-files'), extensions: ['*'] }],
    properties: ['openFile'],
  });
  return filePaths[0];
}

export async function nameNewWorkspace(
  window: BrowserWindow,
  { text }: Words,
): Promise<string | undefined> {
  const name = `${text('picker.new-workspace')}.${WORKSPACE_EXTENSION}`;
  const filePath = await askToSave(window, name, {
    title: text('picker.new-workspace'),
    filters: [workspaceFilter(text)],
  });
  if (!filePath) return undefined;
  return unused(withExtension(filePath));
}

export async function nameCopy(
  window: BrowserWindow,
  { text }: Words,
  original: string,
): Promise<string | undefined> {
  const name = withExtension(text('backup.name', { name: parse(original).name }));
  const filePath = await askToSave(window, name, {
    title: text('backup.title'),
    filters: [workspaceFilter(text)],
    properties: ['showOverwriteConfirmation'],
  });
  if (!filePath) return undefined;
  const path = withExtension(filePath);
  // The dialog has asked about replacing only the name as it was typed.
  return path === filePath ? path : unused(path);
}

function withExtension(path: string): string {
  const extension = `.${WORKSPACE_EXTENSION}`;
  return extname(path) === extension ? path : path + extension;
}

function unused(path: string): string {
  if (existsSync(path)) throw new UserError('picker.workspace-exists', { name: basename(path) });
  return path;
}
