import { resolve } from 'node:path';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { EXIT, type Invocation } from '../options/invocation.ts';
import { type CommonOptions, readOptionsOf } from '../options/options.ts';
import { requireFiles, STDIN } from './sources.ts';
import { workspaceFileOf, workspacePathOf, writeWorkspace } from './workspace.ts';

/** What the window or the server is started with. */
export interface AppLaunch {
  workspacePath?: string;
  files: string[];
  options: ReadOptions;
}

/**
 * The app imports files itself, and shows the report. What it cannot be asked for is done here
 * first; if that goes wrong, the answer is null and the app should not start.
 */
export async function prepareLaunch(
  invocation: Invocation<CommonOptions>,
): Promise<AppLaunch | null> {
  const { files, options } = invocation;
  requireFiles(files);
  if (files.length > 0) workspaceFileOf(options);
  const importHere =
    files.length > 0 && (files.includes(STDIN) || options.strict || options.namespace);
  const storeHere = importHere || options.settings !== undefined;
  if (storeHere) {
    const part = importHere ? invocation : { ...invocation, files: [] };
    const code = await writeWorkspace(part, () => Promise.resolve());
    if (importHere && code !== EXIT.done) return null;
  }
  return {
    workspacePath: storeHere || options.db ? workspacePathOf(options) : undefined,
    files: importHere ? [] : files.map((file) => resolve(file)),
    options: readOptionsOf(options),
  };
}
