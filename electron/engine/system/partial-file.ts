import { randomBytes } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { ownedName, removeLeftovers } from './leftovers.ts';

/** With the files that SQLite keeps beside a database. */
const ENDS = ['', '-journal', '-wal', '-shm'];
const PARTIAL = /^[\da-f]{8}\.partial(?:-journal|-wal|-shm)?$/;

export const uniquePath = (beside: string, extension: string) =>
  `${ownedName(`${beside}.`)}${randomBytes(4).toString('hex')}.${extension}`;

export function removePartials(target: string): void {
  removeLeftovers(`${target}.`, PARTIAL);
}

/** An empty file beside `target`, which takes that name only once it is whole and on the disk. */
export class PartialFile {
  readonly path: string;
  /** A link stays, and the file behind it is replaced. */
  readonly target: string;

  /** Without a `mode`, that of the file that it replaces. */
  constructor(target: string, mode?: number) {
    const replaces = existsSync(target);
    // Renaming would get past a file's protection.
    if (replaces) accessSync(target, constants.W_OK);
    this.target = replaces ? realpathSync(target) : target;
    this.path = uniquePath(this.target, 'partial');
    removePartials(this.target);
    writeFileSync(this.path, '', { flag: 'wx', mode: replaces ? 0o600 : mode });
    if (replaces) chmodSync(this.path, mode ?? statSync(target).mode & 0o777);
  }

  putInPlace(): void {
    const file = openSync(this.path, 'r+');
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(this.path, this.target);
  }

  /** Does nothing once the file is in place. */
  discard(): void {
    for (const end of ENDS) rmSync(this.path + end, { force: true });
  }
}

/** The one way to write a file: a failure or a crash leaves the earlier one as it was. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  // A pipe or a device has no content to lose, and must not be renamed over.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    return writeFileSync(path, content);
  const partial = new PartialFile(path);
  try {
    writeFileSync(partial.path, content);
    partial.putInPlace();
  } finally {
    partial.discard();
  }
}
