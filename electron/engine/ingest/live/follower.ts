import { type FileHandle, open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../../../../shared/i18n/message.ts';
import { fileFailure, type FoundFile, identityOf, listFiles } from '../files/files.ts';
import { FollowedLog } from './followed-log.ts';
import type { Feed, Sink } from './sink.ts';
import { Tail, Truncated } from './tail.ts';

/** Polling works on every disk and share, which change notices do not. */
const POLL_MS = 200;
/** A writer goes on with a renamed file until it is told to reopen its log. */
const ROTATED_QUIET_MS = 5000;
/** A folder may hold thousands of logs that will never grow again. */
const RESTING_MS = 10 * 60_000;

interface Followed {
  log: FollowedLog;
  /** Where it was found. */
  path: string;
  /** When it was last in the listing, or last grew. */
  activeAt: number;
  /** Its size and time of change when it was last read to the end. */
  readAt?: string;
}

/** Follows a file, or all the files in a folder. Files are known by identity, not by name. */
export class Follower implements Feed {
  readonly #path: string;
  readonly #workspacePath: string | null;
  readonly #sink: Sink;
  /** Oldest first, so that a rotated file is finished before its successor is begun. */
  readonly #files = new Map<string, Followed>();
  readonly #stop = new AbortController();
  readonly #running: Promise<void>;

  constructor(path: string, workspacePath: string | null, sink: Sink) {
    this.#path = path;
    this.#workspacePath = workspacePath;
    this.#sink = sink;
    this.#running = this.#run();
  }

  stop(): Promise<void> {
    this.#stop.abort();
    return this.#running;
  }

  async #run(): Promise<void> {
    const { signal } = this.#stop;
    while (!signal.aborted) {
      const trouble = await this.#poll().catch((error: unknown) => fileFailure(error, this.#path));
      if (!signal.aborted) this.#sink.report(trouble);
      await sleep(POLL_MS, undefined, { signal }).catch(() => {});
    }
    await Promise.allSettled([...this.#files.values()].map(close));
  }

  /** One file's trouble does not hold up the others. Returns the first. */
  async #poll(): Promise<Message | undefined> {
    const troubles: Message[] = [];
    const listed = new Map<string, FoundFile>();
    for (const file of await listFiles([this.#path], this.#workspacePath, this.#stop.signal)) {
      if (file.failure) troubles.push(file.failure);
      else listed.set(file.identity, file);
    }
    const noting = (name: string) => (error: unknown) => troubles.push(fileFailure(error, name));
    for (const [identity, file] of listed)
      if (!this.#files.has(identity)) await this.#open(file).catch(noting(file.path));
    for (const [identity, followed] of this.#files)
      await this.#catchUp(identity, followed, listed.get(identity)).catch(
        noting(followed.log.tail.name),
      );
    return troubles[0];
  }

  async #open({ path, name, identity }: FoundFile): Promise<void> {
    const file = await open(path);
    // It may have been rotated since it was listed; the next poll will find it.
    if (identityOf(await file.stat({ bigint: true })) !== identity) return file.close();
    const log =
      (await this.#replacedBy(file, path)) ??
      new FollowedLog(new Tail(file, name), path, this.#sink);
    this.#files.set(identity, { log, path, activeAt: Date.now() });
  }

  /** Some programs save a log by putting a longer copy in its place. The log goes on in the copy. */
  async #replacedBy(file: FileHandle, path: string): Promise<FollowedLog | undefined> {
    for (const [identity, { log, path: own }] of this.#files) {
      const old = log.tail.file;
      if (own !== path || log.tail.end === 0) continue;
      if ((await old.stat()).nlink > 0 || !(await log.tail.isIntact(file))) continue;
      this.#files.delete(identity);
      log.tail.file = file;
      await old.close();
      return log;
    }
    return undefined;
  }

  async #catchUp(identity: string, followed: Followed, listed: FoundFile | undefined) {
    const state = listed && `${listed.bytes} ${listed.changedAt}`;
    if (listed) followed.activeAt = Date.now();
    if (!listed || state !== followed.readAt) {
      if (await this.#read(followed, false)) followed.activeAt = Date.now();
      // A clock's tick is coarse, so a change that is very recent may hide a further one.
      followed.readAt = listed && Date.now() - listed.changedAt > 2000 ? state : undefined;
    }
    if (listed && Date.now() - listed.changedAt > RESTING_MS) followed.log.rest();
    if (Date.now() - followed.activeAt < ROTATED_QUIET_MS || listed) return;
    try {
      await this.#read(followed, true);
    } finally {
      this.#files.delete(identity);
      await close(followed);
    }
  }

  /** Returns whether there was anything new. */
  async #read(followed: Followed, ended: boolean): Promise<boolean> {
    const { tail } = followed.log;
    const isIntact = () => tail.isIntact();
    // A second look, since a program that writes its whole log anew may only be half way.
    if (!(await isIntact()) && !(await sleep(POLL_MS).then(isIntact))) {
      followed.log.close();
      followed.log = new FollowedLog(new Tail(tail.file, tail.name), followed.path, this.#sink);
    }
    return followed.log.catchUp(ended, this.#stop.signal).catch((error: unknown) => {
      // The next look starts again.
      if (error instanceof Truncated) return true;
      throw error;
    });
  }
}

function close({ log }: Followed): Promise<void> {
  log.close();
  return log.tail.file.close();
}
