import type { ByteSource, Split } from '../../../../importers/read/source.ts';
import type { Message } from '../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../shared/model/imports/options.ts';
import type { Arrival } from '../../store/ingest-store.ts';
import type { TakenName } from './log-names.ts';
import type { Tail } from './tail.ts';

/** Where a receiver or follower puts what it reads. */
export interface Sink {
  options: ReadOptions;
  /** As an import would, with the workspace's saved mappings. */
  split(source: ByteSource, options: ReadOptions): Split;
  nameLog(tail: Tail, path: string): Promise<TakenName>;
  /** All of it is on the disk, for any query to see, when this resolves, and none of it if this rejects. */
  commit(arrivals: Arrival[], signal: AbortSignal): Promise<void>;
  /** Undefined says that all is well again. */
  report(trouble: Message | undefined): void;
}

export interface Feed {
  /** Resolves when nothing more will be committed. */
  stop(): Promise<void>;
}
