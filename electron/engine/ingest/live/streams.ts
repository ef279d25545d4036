import { realpath } from 'node:fs/promises';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { splitSource } from '../../../../importers/index.ts';
import type { Change } from '../../../../shared/api/commands/client.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import type { LiveStream } from '../../../../shared/model/imports/live-stream.ts';
import type { ImportRequest } from '../../store/ingest-store.ts';
import type { Store } from '../../store/store.ts';
import { stopIfCancelled } from '../../system/errors.ts';
import type { SecondThread } from '../../threads/second-thread.ts';
import { fileFailure, listFiles } from '../files/files.ts';
import { splitAsSaved } from '../files/saved-mappings.ts';
import { AllowedHosts } from './allowed-hosts.ts';
import { ChangeNotices } from './change-notices.ts';
import { Follower } from './follower.ts';
import { LogNames } from './log-names.ts';
import { listen, Receiver } from './receiver.ts';
import type { Feed, Sink } from './sink.ts';

type Reading = Omit<ImportRequest, 'name'>;

/** The streams that are running. A follower is known by its real path. */
export class Streams {
  readonly #store: Store;
  readonly #emit: (change: Change) => void;
  readonly #second: SecondThread | undefined;
  readonly #notices: ChangeNotices;
  readonly #names: LogNames;
  readonly #running = new Map<string, { stream: LiveStream; feed: Feed; hosts?: AllowedHosts }>();
  #lastId = 0;

  constructor(store: Store, emit: (change: Change) => void, second?: SecondThread) {
    this.#second = second;
    this.#store = store;
    this.#emit = emit;
    this.#notices = new ChangeNotices(emit);
    this.#names = new LogNames(store);
  }

  list(): LiveStream[] {
    return [...this.#running.values()].map(({ stream, hosts }) => ({ ...stream, ...hosts?.state }));
  }

  async receive(port: number, allowHosts: string[], reading: Reading): Promise<LiveStream> {
    const hosts = new AllowedHosts(allowHosts);
    this.#refuseSecondReceiver();
    const { server, address } = await listen(port);
    try {
      // Another call may have got there meanwhile.
      this.#refuseSecondReceiver();
    } catch (error) {
      server.close();
      throw error;
    }
    const request = { ...reading, name: address };
    const onRefusal = () => this.#notices.add(reading.namespace, []);
    // An exporter sends every few seconds, and the thread would start afresh for each batch.
    const letGo = this.#second?.hold();
    if (letGo) server.once('close', letGo);
    const startFeed = (sink: Sink) => new Receiver(server, sink, hosts, onRefusal);
    return this.#start('receiver', 'receiver', request, startFeed, hosts);
  }

  allowHost(host: string): void {
    this.#running.get('receiver')?.hosts?.allow(host);
    this.#emit({ topic: 'live' });
  }

  async follow(path: string, reading: Reading, signal: AbortSignal): Promise<LiveStream> {
    const workspacePath = this.#store.path;
    const [first] = await listFiles([path], workspacePath, signal);
    if (first?.path === path && first.failure)
      throw new UserError(first.failure.key, first.failure.values);
    const real = await realpath(path).catch((error: unknown) => {
      const { key, values } = fileFailure(error, path);
      throw new UserError(key, values);
    });
    stopIfCancelled(signal);
    const running = this.#running.get(real);
    if (running) return { ...running.stream };
    const request = { ...reading, name: basename(path) };
    return this.#start(
      real,
      'follower',
      request,
      (sink) => new Follower(path, workspacePath, sink),
    );
  }

  /** With no id, all of them. */
  async stop(id?: number): Promise<void> {
    for (const [key, { stream, feed }] of this.#running) {
      if (id !== undefined && stream.id !== id) continue;
      this.#running.delete(key);
      await feed.stop();
      this.#emit({ topic: 'live' });
    }
  }

  #refuseSecondReceiver(): void {
    const address = this.#running.get('receiver')?.stream.name;
    if (address) throw new UserError('live.already-receiving', { address });
  }

  #start(
    key: string,
    kind: LiveStream['kind'],
    request: ImportRequest,
    startFeed: (sink: Sink) => Feed,
    hosts?: AllowedHosts,
  ): LiveStream {
    const { name, namespace, options } = request;
    const stream: LiveStream = {
      id: ++this.#lastId,
      kind,
      name,
      scale: options.scale,
      records: 0,
      rejected: 0,
    };
    const open = this.#store.ingest.openLive(request);
    const feed = startFeed({
      options,
      split: (source, settled) => splitAsSaved(this.#store, source, settled, splitSource),
      nameLog: (tail, path) => this.#names.take(namespace, tail, path),
      commit: async (arrivals, signal) => {
        const taskIds = await open.append(arrivals, signal).catch((error: unknown) => {
          throw this.#store.explainFailure(error);
        });
        for (const { records, rejected, log, signal } of arrivals) {
          // The receiver's count is of spans.
          if (signal !== 'logs') stream.records += records.length - (log?.replaces?.records ?? 0);
          stream.rejected += rejected.length - (log?.replaces?.rejected ?? 0);
        }
        this.#notices.add(namespace, taskIds);
      },
      report: (trouble) => {
        if (isDeepStrictEqual(trouble, stream.trouble)) return;
        stream.trouble = trouble;
        this.#emit({ topic: 'live' });
      },
    });
    this.#running.set(key, { stream, feed, hosts });
    this.#emit({ topic: 'live' });
    return { ...stream, ...hosts?.state };
  }
}
