import { createHash } from 'node:crypto';
import { fileNameOf } from '../../../../importers/common/loose-tasks.ts';
import type { Naming } from '../../../../importers/read/source.ts';
import { baseNameOf } from '../../../../importers/sources/splitter-source.ts';
import type { Store } from '../../store/store.ts';
import type { Tail } from './tail.ts';

export interface TakenName {
  naming: Naming;
  /** The sources of the logs that were followed under this file's name before. */
  earlier: number[];
  release(): void;
}

/** A source that is stored, by the bytes that were read of it. */
interface KnownLog extends Naming {
  source: number;
  name: string;
  isFollowed: boolean;
  bytes: number;
  sha256: string;
}

interface OpenLog extends Naming {
  namespace: string;
  path: string;
}

const isSame = (a: Naming, b: Naming) => a.baseName === b.baseName && a.number === b.number;

/**
 * Tasks without an id are named after their file, and one name serves for many logs in turn. A log
 * that begins with all that was read of an earlier one takes its naming. Any other gets a new number.
 */
export class LogNames {
  readonly #store: Store;
  /** A log that is being followed may have stored nothing yet. */
  readonly #openLogs = new Set<OpenLog>();

  constructor(store: Store) {
    this.#store = store;
  }

  async take(namespace: string, tail: Tail, path: string): Promise<TakenName> {
    const [fileName, baseName] = [fileNameOf(tail.name), baseNameOf(tail.name)];
    const known = await this.#known(namespace, fileName);
    const logs = Map.groupBy(known, (log) => `${log.number} ${log.baseName}`).values();
    // Rotation adds to a name, as in `log.jsonl.1`.
    const candidates = [...logs]
      .filter((sources) => sources.some(({ name }) => fileName.startsWith(fileNameOf(name))))
      .map((sources) => sources.at(-1)!);
    const begun = await beginnings(tail, candidates);

    const openLogs = [...this.#openLogs].filter((open) => open.namespace === namespace);
    const isElsewhere = (log: KnownLog) =>
      openLogs.some((open) => isSame(open, log) && !path.startsWith(open.path));
    const same = begun.findLast((log) => !isElsewhere(log));
    const last = [...known, ...openLogs]
      .filter((other) => other.baseName === baseName)
      .reduce((most, { number }) => Math.max(most, number), 0);
    const naming = { baseName: same?.baseName ?? baseName, number: same?.number ?? last + 1 };

    const open = { ...naming, namespace, path };
    this.#openLogs.add(open);
    const earlier = known
      .filter((log) => log.isFollowed && log.name === tail.name && !isSame(log, naming))
      .map(({ source }) => source);
    return { naming, earlier, release: () => void this.#openLogs.delete(open) };
  }

  /** Oldest first. */
  async #known(namespace: string, fileName: string): Promise<KnownLog[]> {
    const sources = await this.#store.ingest.sourcesNamed(namespace, fileName.split('.')[0]!);
    return sources.flatMap(({ source, report: { name, bytes, records, sha256, followed } }) => {
      const log = followed ?? { baseName: baseNameOf(name), number: 1, sha256 };
      return records > 0 && log.sha256
        ? [{ ...log, source, name, bytes, isFollowed: !!followed }]
        : [];
    });
  }
}

/** The logs with whose bytes the file begins, shortest first. */
async function beginnings(tail: Tail, logs: KnownLog[]): Promise<KnownLog[]> {
  const { size } = await tail.file.stat();
  const hash = createHash('sha256');
  const begun = [];
  let hashed = 0;
  for (const log of logs.filter(({ bytes }) => bytes <= size).sort((a, b) => a.bytes - b.bytes)) {
    for await (const chunk of tail.chunks(hashed, log.bytes)) hash.update(chunk);
    hashed = log.bytes;
    if (hash.copy().digest('hex') === log.sha256) begun.push(log);
  }
  return begun;
}
