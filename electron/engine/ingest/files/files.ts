import { createHash } from 'node:crypto';
import { type BigIntStats, realpathSync, statSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { ZipEntry } from '../../../../importers/read/zip/directory.ts';
import { folderEntries } from '../../../../importers/sources/open-archive.ts';
import { Cancelled } from '../../../../shared/api/commands/client.ts';
import { type Message, message, UserError } from '../../../../shared/i18n/message.ts';
import { codeOf, detailOf } from '../../system/errors.ts';
import { pacing } from '../../system/time-slices.ts';
import { type FileLocation, sourceOf } from './file-source.ts';

export interface FoundFile extends FileLocation {
  /** The same under any name that the file is given. */
  identity: string;
  changedAt: number;
  failure?: Message;
}

export interface InputFile extends FoundFile {
  /** Empty when the file could not be read. */
  sha256: string;
  metadata?: FileLocation & { sha256?: string };
}

export function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev} ${ino}`;
}

export function grantedPaths(handles: string[], grants: ReadonlyMap<string, string>): string[] {
  return handles.map((handle) => {
    const path = grants.get(handle);
    if (path === undefined) throw new UserError('engine.file.notGranted');
    return path;
  });
}

export function fileFailure(error: unknown, path: string): Message {
  if (error instanceof UserError) return error.reason;
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return message('engine.file.missing', { path });
  if (code === 'EACCES' || code === 'EPERM') return message('engine.file.forbidden', { path });
  return message('engine.file.unreadable', { path, detail: detailOf(error) });
}

/** Never to be read: closing any descriptor of the open database would drop this process's locks on it. */
export async function ownFilesOf(workspacePath: string | null): Promise<string[]> {
  const database = workspacePath && (await realpath(workspacePath));
  return database ? [database, `${database}-wal`, `${database}-shm`] : [];
}

/** Told of each file or folder that is no log, by its name as reports show it. */
export type OnPassedOver = (name: string) => void;

/**
 * The files at and under `paths`, each once, with their hashes. A zip counts as a folder. A failure
 * stays with its file.
 */
export async function surveyFiles(
  paths: string[],
  workspacePath: string | null,
  signal: AbortSignal,
  onPassedOver?: OnPassedOver,
): Promise<InputFile[]> {
  const files: InputFile[] = [];
  const failed = (file: FoundFile, error: unknown): InputFile => {
    if (error instanceof Cancelled) throw error;
    return { ...file, bytes: 0, sha256: '', failure: fileFailure(error, file.path) };
  };
  const pace = pacing(signal);
  for (const found of await listFiles(paths, workspacePath, signal, onPassedOver)) {
    await pace();
    try {
      for (const file of await filesIn(found, signal, onPassedOver))
        files.push(await hashed(file, signal).catch((error: unknown) => failed(file, error)));
    } catch (error) {
      files.push(failed(found, error));
    }
  }
  return withMetadata(files);
}

function withMetadata(files: InputFile[]): InputFile[] {
  const byName = new Map(files.filter(({ failure }) => !failure).map((file) => [file.name, file]));
  return files.map((file) => {
    const stem = /^(.*)\.jsonl$/.exec(file.name)?.[1];
    const metadata = stem === undefined ? undefined : byName.get(`${stem}.meta.json`);
    return metadata ? { ...file, metadata } : file;
  });
}

async function hashed(file: FoundFile, signal: AbortSignal): Promise<InputFile> {
  const digest = createHash('sha256');
  for await (const chunk of sourceOf(file, signal).open()) digest.update(chunk);
  return { ...file, sha256: file.failure ? '' : digest.digest('hex') };
}

/** The logs in a zip, in name order, or else the file itself. */
export async function filesIn<File extends FileLocation>(
  file: File,
  signal: AbortSignal,
  onPassedOver?: OnPassedOver,
): Promise<File[]> {
  const entries = await folderEntries(sourceOf(file, signal));
  if (!entries) return [file];
  const [files, passedOver] = [[] as File[], new Set<string>()];
  for (const entry of entries.toSorted(byPath)) {
    const parts = entry.path.split('/');
    const noLog = parts.findIndex(isNeverALog);
    if (noLog >= 0) passedOver.add([file.name, ...parts.slice(0, noLog + 1)].join('/'));
    else {
      const inZip = { entry, archiveBytes: file.bytes };
      files.push({ ...file, name: `${file.name}/${entry.path}`, bytes: entry.bytes, inZip });
    }
  }
  if (files.length === 0) throw new UserError('containers.zip-empty', { file: file.name });
  for (const name of passedOver) onPassedOver?.(name);
  return files;
}

/** As a folder is walked: `a/b` comes before `a.b`. */
function byPath(one: ZipEntry, other: ZipEntry): number {
  const [a, b] = [one.path.replaceAll('/', '\0'), other.path.replaceAll('/', '\0')];
  return Number(a > b) - Number(a < b);
}

/** Passed over in a folder, though read when named. */
const NEVER_A_LOG = [
  /^\./,
  /^(?:licen[cs]e|(?:[a-z]+_)?notice|readme)(?:\.txt)?$/i,
  /\.(?:md|png|jpe?g|pdf)$/i,
  // What Windows, macOS and Office leave beside a user's files.
  /^(?:desktop\.ini|(?:eh)?thumbs\.db|\$recycle\.bin|system volume information|__MACOSX|Icon\r)$/i,
  /^~\$|[:\uF03A]Zone\.Identifier$/,
  // What Spark and Hadoop write beside their output.
  /^_(?:SUCCESS|(?:common_)?metadata|temporary|(?:started|committed)_\d+)$/,
];

function isNeverALog(name: string): boolean {
  return NEVER_A_LOG.some((pattern) => pattern.test(name));
}

/** In name order, without the workspace's own files. */
export async function listFiles(
  paths: string[],
  workspacePath: string | null,
  signal: AbortSignal,
  onPassedOver?: OnPassedOver,
): Promise<FoundFile[]> {
  const files: FoundFile[] = [];
  const pace = pacing(signal);
  const visited = new Set<string>();
  const ownFiles = await ownFilesOf(workspacePath);

  async function visit(path: string, name: string, granted: boolean): Promise<void> {
    await pace();
    try {
      // Handing each of these to another thread takes several times as long as the call.
      const found = statSync(path, { bigint: true });
      if (!found.isFile() && !found.isDirectory())
        throw new UserError('engine.file.irregular', { path });
      const real = realpathSync.native(path);
      if (visited.has(real)) return;
      visited.add(real);

      if (ownFiles.includes(real)) {
        if (granted) throw new UserError('engine.file.isWorkspace', { path });
      } else if (found.isFile()) {
        const [bytes, changedAt] = [Number(found.size), Number(found.ctimeMs)];
        files.push({ path, name, bytes, changedAt, identity: identityOf(found) });
      } else {
        for (const entry of (await readdir(path)).sort()) {
          if (isNeverALog(entry)) onPassedOver?.(`${name}/${entry}`);
          else await visit(join(path, entry), `${name}/${entry}`, false);
        }
      }
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      const failure = fileFailure(error, path);
      files.push({ path, name, bytes: 0, changedAt: 0, identity: '', failure });
    }
  }

  for (const path of paths) await visit(path, basename(path), true);
  return files;
}
