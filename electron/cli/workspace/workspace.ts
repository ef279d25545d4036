import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../../../shared/i18n/message.ts';
import { isDatabaseAddress } from '../../../shared/model/imports/database.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/model/settings/settings.ts';
import { type Engine, openEngine } from '../../engine/index.ts';
import { defaultWorkspacePath, sampleWorkspacePath } from '../../host/home.ts';
import { INSTALLED } from '../../host/installed.ts';
import type { Invocation } from '../options/invocation.ts';
import { type CommonOptions, readOptionsOf, settingsOf } from '../options/options.ts';
import { printNotice, showProgress } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';
import { ImportProblems } from './import-problems.ts';
import { requireFiles, withPaths } from './sources.ts';

export interface Workspace {
  engine: Engine;
  problems: ImportProblems;
  /** To judge by in place of the workspace's own, which stay as they are. */
  settings?: Settings;
}

type Use = (workspace: Workspace) => Promise<void>;

export function workspacePathOf({ db }: CommonOptions): string {
  return db === undefined ? defaultWorkspacePath() : isDatabaseAddress(db) ? db : resolve(db);
}

/** For what only a file offers. It is refused before any server is asked. */
export function workspaceFileOf(options: CommonOptions): string {
  const path = workspacePathOf(options);
  if (isDatabaseAddress(path)) throw new UserError('database.not-offered');
  return path;
}

export function existingWorkspacePath(options: CommonOptions): string {
  const path = workspaceFileOf(options);
  if (existsSync(path)) return path;
  const samples = options.db === undefined && sampleWorkspacePath();
  throw samples && existsSync(samples)
    ? new UserError('cli.no-own-workspace', { samples })
    : new UserError('cli.no-workspace', { path });
}

/** For commands that store: the workspace is made if need be, and takes on `--settings`. */
export function writeWorkspace(invocation: Invocation<CommonOptions>, use: Use): Promise<number> {
  const { files, options } = invocation;
  requireFiles(files);
  const path = files.length > 0 ? workspaceFileOf(options) : workspacePathOf(options);
  return visit(path, invocation, settingsOf(options), use);
}

/** For commands that read: they never make a workspace, nor change its settings. */
export function readWorkspace(invocation: Invocation<CommonOptions>, use: Use): Promise<number> {
  const { files, options } = invocation;
  requireFiles(files);
  const settings = settingsOf(options);
  const useIfRead = async (workspace: Workspace) => {
    if (workspace.problems.result?.outcome !== 'unreadable') await use(workspace);
  };
  if (files.length > 0 && options.db === undefined) {
    return visit(null, invocation, settings, useIfRead);
  }
  const { db = '' } = options;
  const path = isDatabaseAddress(db) && files.length === 0 ? db : existingWorkspacePath(options);
  return visit(path, invocation, undefined, (workspace) => useIfRead({ ...workspace, settings }));
}

/** As `writeWorkspace`, for a command that brings no files. */
export function withEngineToWrite(
  { options, signal }: Invocation<CommonOptions>,
  use: (engine: Engine) => Promise<number>,
): Promise<number> {
  return withEngine(workspaceFileOf(options), settingsOf(options), signal, use);
}

async function withEngine(
  path: string | null,
  settingsToStore: Settings | undefined,
  signal: AbortSignal,
  use: (engine: Engine) => Promise<number>,
): Promise<number> {
  const engine = await openEngine({ path, writerScript: INSTALLED.writerScript });
  try {
    engine.onChange((change) => {
      if (change.topic === 'reanalysis') showProgress({ phase: 'analysing', ...change });
    });
    // In a team's workspace, the base keeps absent keys from undoing what others have set.
    if (settingsToStore)
      await engine.call(
        'settings.set',
        { settings: settingsToStore, base: DEFAULT_SETTINGS },
        { signal },
      );
    // A command prints once, so even the lists that a window would refresh must be final.
    await engine.analysed(signal);
    if ((await engine.call('database.status', {}))?.unfinished)
      printNotice(words.text('database.unfinished'));
    return await use(engine);
  } finally {
    await engine.close();
  }
}

/** Opens the workspace, imports the files, and closes it. Gives the exit code that reading earned. */
function visit(
  path: string | null,
  { files, options, signal }: Invocation<CommonOptions>,
  settingsToStore: Settings | undefined,
  use: Use,
): Promise<number> {
  return withEngine(path, settingsToStore, signal, async (engine) => {
    const source = await (files.length === 0
      ? engine.call('imports.list', {})
      : withPaths(files, signal, (paths) =>
          engine.call(
            'imports.add',
            {
              files: engine.grant(paths).map(({ handle }) => handle),
              options: readOptionsOf(options),
              namespace: options.namespace,
            },
            { signal, onProgress: showProgress },
          ),
        ));
    const problems = new ImportProblems(engine, source);
    problems.tell();
    await use({ engine, problems });
    return problems.exitCode(options);
  });
}
