import type { ServerKey } from '../../model/imports/server.ts';
import type { EngineClient } from '../commands/client.ts';
import type { ReadOptions } from '../../model/imports/options.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import type { Language } from '../../i18n/catalogue.ts';
import type { LanguageChoice } from '../../i18n/language.ts';
import type { Message } from '../../i18n/message.ts';
import type { Action } from './actions.ts';

/** A file or folder that the user picked. Only the engine can turn the handle into a path. */
export interface FileHandle {
  handle: string;
  name: string;
}

export interface WorkspaceInfo {
  name: string;
  /** The invented samples, kept apart from the user's own data. */
  sample: boolean;
  /** Of one in ClickHouse, without its password. */
  address?: string;
}

export interface OpenWorkspace {
  workspace: WorkspaceInfo;
  /** The task that was last open in it. */
  lastTask?: TaskRef;
}

/** The file's name in every language; only what is shown is translated. */
export const DEFAULT_WORKSPACE_NAME = 'My workspace';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** Of the user, not of a workspace. */
export interface Preferences {
  theme: Theme;
  language: LanguageChoice;
  /** What “system” stands for on the desktop. A browser knows its own. */
  systemLanguage?: Language;
}

/**
 * What the page wants back at the next launch. The host keeps it, because a browser's storage is
 * tied to the server's port, which changes.
 */
export interface PageState {
  width(panel: string): number | undefined;
  setWidth(panel: string, width: number): void;
  /** Of the open workspace. */
  lastTask(): TaskRef | undefined;
  setLastTask(task: TaskRef): void;
  forgetTasks(deleted: TaskRef[]): void;
}

export type HostEvent =
  | { type: 'action'; action: Action }
  /** Files from the command line, the system or a second launch, for the page to import. */
  | { type: 'files'; files: FileHandle[]; options?: ReadOptions }
  /** The engine now serves another workspace. The same client keeps working. */
  | ({ type: 'workspace' } & OpenWorkspace)
  /** The page is to ask how to open a workspace in ClickHouse, such as one that was refused. */
  | { type: 'login'; address?: string; reason?: Message }
  | { type: 'preferences'; preferences: Preferences }
  | { type: 'notice'; notice: Message }
  | { type: 'trouble'; reason: Message };

/** What the page needs of the desktop or the browser. `Dropped` is the DOM's `File`. */
export interface Host<Dropped> {
  kind: 'desktop' | 'browser';
  engine: EngineClient;
  /** As they were at connection; events bring the changes. */
  workspace: WorkspaceInfo;
  preferences: Preferences;
  pageState: PageState;
  /** Empty when the user cancels. Only the desktop can pick a folder. */
  pickFiles(kind?: 'file' | 'folder'): Promise<FileHandle[]>;
  /** Asks the user where. Resolves to the name that it was saved under, or null when they cancel. */
  saveFile(name: string, content: Uint8Array<ArrayBuffer>): Promise<string | null>;
  /** Only the desktop can. */
  printToPdf?(html: string): Promise<Uint8Array<ArrayBuffer>>;
  acceptDropped(files: Dropped[]): Promise<FileHandle[]>;
  /** Resolves after the `workspace` event, when the engine answers for the new one. */
  switchWorkspace(to: 'sample' | 'own'): Promise<void>;
  /** Likewise. With no key, the environment's and the remembered ones are tried. */
  openDatabase(address: string, key?: ServerKey): Promise<void>;
  setPreferences(preferences: Partial<Preferences>): Promise<void>;
  /** Events from before the first listener are kept for it. */
  onEvent(listener: (event: HostEvent) => void): () => void;
}
