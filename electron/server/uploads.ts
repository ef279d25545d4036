import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { EngineClient } from '../../shared/api/commands/client.ts';
import { makeTemporaryFolder, removePath } from '../engine/system/leftovers.ts';

interface Upload {
  folder: string;
  sha256: string;
  imported: boolean;
}

/** The server's copies of a browser's files. One is kept so that it can be read again another way. */
export class Uploads {
  readonly #folder = makeTemporaryFolder('uploads');
  readonly #uploads = new Set<Upload>();
  readonly #engine: EngineClient;

  constructor(engine: EngineClient) {
    this.#engine = engine;
    engine.onChange(({ topic }) => {
      if (topic === 'deletion') this.#review({ afterDeletion: true });
      if (topic === 'imports' && this.#uploads.values().some(({ imported }) => !imported))
        this.#review({ afterDeletion: false });
    });
  }

  /** Each file gets a folder of its own, so that it keeps its name in reports. Returns its path. */
  async save(body: Readable, name: string): Promise<string> {
    const folder = await mkdtemp(join(this.#folder, 'file-'));
    const [path, digest] = [join(folder, name), createHash('sha256')];
    async function* hashed(chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        digest.update(chunk);
        yield chunk;
      }
    }
    try {
      await pipeline(body, hashed, createWriteStream(path, { flags: 'wx', mode: 0o600 }));
    } catch (error) {
      removePath(folder);
      throw error;
    }
    this.#uploads.add({ folder, sha256: digest.digest('hex'), imported: false });
    // The workspace may store this file already, and then no import will tell of it.
    this.#review({ afterDeletion: false });
    return path;
  }

  removeAll(): void {
    removePath(this.#folder);
  }

  /** After a deletion, a file that was imported stays only if the workspace still stores all of it. */
  #review({ afterDeletion }: { afterDeletion: boolean }): void {
    const uploads = [...this.#uploads];
    if (uploads.length === 0) return;
    // With no list, nothing is known to be stored, and a deletion takes every imported file.
    const imports = this.#engine.call('imports.list', {}).catch(() => []);
    void imports
      .then((reports) => {
        const files = reports.flatMap((report) => report.files);
        const whole = new Set(files.filter((file) => !file.incomplete).map((file) => file.sha256));
        for (const upload of uploads) {
          if (whole.has(upload.sha256)) upload.imported = true;
          else if (afterDeletion && upload.imported) {
            removePath(upload.folder);
            this.#uploads.delete(upload);
          }
        }
      })
      .catch((error: unknown) => console.warn(String(error)));
  }
}
