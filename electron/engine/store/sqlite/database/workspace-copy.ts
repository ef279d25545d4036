import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { removeLeftovers } from '../../../system/leftovers.ts';
import { PartialFile, removePartials, uniquePath } from '../../../system/partial-file.ts';

/**
 * A partial file for SQLite to fill, no more open to others than the workspace. It may be anywhere,
 * so a marker beside the workspace names it until it is finished.
 */
export class WorkspaceCopy extends PartialFile {
  readonly #marker: string;

  constructor(workspace: string, target: string) {
    super(resolve(target), (statSync(workspace).mode & 0o666) | 0o600);
    this.#marker = uniquePath(workspace, 'copying');
    try {
      writeFileSync(this.#marker, this.target, { flag: 'wx', mode: 0o600 });
    } catch {
      // A workspace on a full or read-only disk is the one that most needs copying.
    }
  }

  override discard(): void {
    super.discard();
    if (statSync(this.#marker, { throwIfNoEntry: false })) rmSync(this.#marker);
  }
}

/** A copy that was cut short would keep the text of tasks that are deleted later. */
export function removeUnfinishedCopies(workspace: string): void {
  removeLeftovers(`${workspace}.`, /^[\da-f]{8}\.copying$/, (marker) => {
    removePartials(readFileSync(marker, 'utf8'));
    rmSync(marker);
  });
}
