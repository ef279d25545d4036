import { create } from 'zustand';
import type { DeletionScope } from '../../shared/api/commands/deletion.ts';
import type { Message } from '../../shared/i18n/message.ts';
import type { ImportResult } from '../../shared/model/imports/report.ts';
import type { Rereading } from './read-again.ts';

export type OpenDialog =
  | { name: 'settings' }
  | { name: 'shortcuts' }
  | { name: 'palette' }
  | { name: 'delete'; scope: DeletionScope }
  | { name: 'imports'; importId?: number }
  | { name: 'pull'; address?: string; opens?: boolean }
  | { name: 'login'; address?: string; reason?: Message }
  | { name: 'mapping'; rereading: Rereading }
  | { name: 'import-result'; result: ImportResult };

/** The first is on screen; the rest wait their turn, so that none hides another. */
export const useDialogs = create<{ queue: OpenDialog[] }>(() => ({ queue: [] }));

export function openDialog(dialog: OpenDialog): void {
  useDialogs.setState(({ queue }) => {
    const repeated =
      dialog.name !== 'import-result' &&
      dialog.name !== 'mapping' &&
      queue.some(({ name }) => name === dialog.name);
    return { queue: repeated ? queue : [...queue, dialog] };
  });
}

export function replaceDialog(dialog: OpenDialog): void {
  useDialogs.setState(({ queue }) => ({ queue: [dialog, ...queue.slice(1)] }));
}

export function closeDialog(): void {
  useDialogs.setState(({ queue }) => ({ queue: queue.slice(1) }));
}

export function closeAllDialogs(): void {
  useDialogs.setState({ queue: [] });
}

export const useLiveOpen = create(() => false);

export function setLiveOpen(open: boolean): void {
  useLiveOpen.setState(open, true);
}
