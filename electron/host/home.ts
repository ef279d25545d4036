import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { DEFAULT_WORKSPACE_NAME, THEMES } from '../../shared/api/host/host.ts';
import { LANGUAGE_CHOICES } from '../../shared/i18n/language.ts';
import { isDatabaseAddress } from '../../shared/model/imports/database.ts';
import { taskKey, type TaskRef, taskRefSchema } from '../../shared/model/task-ref.ts';
import { replaceFile } from '../engine/system/partial-file.ts';

export const WORKSPACE_EXTENSION = 'inquest';

/** Each field falls back alone, so that one damaged value does not cost the rest. */
const userStateSchema = z.looseObject({
  theme: z.enum(THEMES).catch('system'),
  language: z.enum(LANGUAGE_CHOICES).catch('system'),
  /** The user's own workspaces, the current one first. */
  recent_workspaces: z.array(z.string()).catch([]),
  last_open: z.enum(['sample', 'own']).catch('sample'),
  /** By the workspace's path, the latest first. */
  last_tasks: z.array(z.object({ workspace: z.string(), task: taskRefSchema })).catch([]),
  /** Where file dialogs open. */
  last_folder: z.string().optional().catch(undefined),
  panel_widths: z.record(z.string(), z.number().positive()).catch({}),
  window: z
    .object({
      x: z.int(),
      y: z.int(),
      width: z.int(),
      height: z.int(),
      maximised: z.boolean(),
    })
    .optional()
    .catch(undefined),
});
export type UserState = z.infer<typeof userStateSchema>;

function userDataFolder(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  if (process.platform === 'win32')
    return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Where the window, the server and the command line keep what belongs to the user. */
export function homeFolder(): string {
  return resolve(process.env.INQUEST_HOME || join(userDataFolder(), 'Inquest'));
}

/** A path in the home folder, which is made if need be. */
export function inHome(name: string): string {
  mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
  return join(homeFolder(), name);
}

export function readUserState(): UserState {
  try {
    return userStateSchema.parse(
      JSON.parse(readFileSync(join(homeFolder(), 'state.json'), 'utf8')),
    );
  } catch {
    return userStateSchema.parse({});
  }
}

export function updateUserState(change: Partial<UserState>): void {
  try {
    replaceFile(inHome('state.json'), JSON.stringify({ ...readUserState(), ...change }, null, 2));
  } catch (error) {
    // These are conveniences: a full or read-only disk must not stop the work.
    console.warn(String(error));
  }
}

/** The spare serves when the first is refused, as when a newer Inquest has written to it. */
export function sampleWorkspacePath(spare = false): string {
  return inHome(`${spare ? 'Spare samples' : 'Samples'}.${WORKSPACE_EXTENSION}`);
}

/** The user's own current workspace file, never the sample. */
export function defaultWorkspacePath(): string {
  const current = readUserState().recent_workspaces.find((path) => !isDatabaseAddress(path));
  return current && existsSync(current)
    ? current
    : inHome(`${DEFAULT_WORKSPACE_NAME}.${WORKSPACE_EXTENSION}`);
}

const MOST_WORKSPACES = 50;

export function lastTaskIn(path: string): TaskRef | undefined {
  return readUserState().last_tasks.find(({ workspace }) => workspace === path)?.task;
}

export function rememberLastTask(path: string, task: TaskRef): void {
  const others = readUserState().last_tasks.filter(({ workspace }) => workspace !== path);
  updateUserState({ last_tasks: [{ workspace: path, task }, ...others].slice(0, MOST_WORKSPACES) });
}

/** Under every path, because a workspace may have been moved, or opened through a link. */
export function forgetLastTasks(deleted: TaskRef[]): void {
  const gone = new Set(deleted.map(taskKey));
  const before = readUserState().last_tasks;
  const left = before.filter(({ task }) => !gone.has(taskKey(task)));
  if (left.length < before.length) updateUserState({ last_tasks: left });
}
