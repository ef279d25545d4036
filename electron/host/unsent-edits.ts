import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { type Edit, entryOf, singleEdits } from '../../shared/analysis/conclusion-edit.ts';
import type { EngineClient } from '../../shared/api/commands/client.ts';
import { COMMANDS, type InputOf } from '../../shared/api/commands/index.ts';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import { UserError } from '../../shared/i18n/message.ts';
import { readDatabaseAddress } from '../../shared/model/imports/database.ts';
import { BackgroundJob } from '../engine/system/background-job.ts';
import { replaceFile } from '../engine/system/partial-file.ts';
import { inHome } from './home.ts';

const RETRY_PAUSES = { leastMs: 1000, mostMs: 5000, restPerMs: 0 };
const CLOSING_MS = 2000;

const requestSchema = COMMANDS['conclusions.edit'].input;
const keptSchema = requestSchema.extend({ madeAt: z.number() });
type Kept = z.infer<typeof keptSchema>;

const nameFor = (what: unknown) => hash('sha256', JSON.stringify(what)).slice(0, 24);

/** A root cause that is only moved keeps its explanation, so it cannot stand in for an edit of that. */
function fileNameOf({ task, edit }: Kept): string {
  const entries = singleEdits(edit).map((one) => [
    entryOf(one),
    one.kind === 'root-cause' && one.rootCause?.explanation !== undefined,
  ]);
  return `${nameFor([task, entries])}.json`;
}

/**
 * Edits of a workspace on a server. Each is on this computer's disk until the server has it, so that
 * neither a lost connection nor quitting loses what was typed.
 */
export class UnsentEdits {
  readonly #engine: EngineClient;
  readonly #folder: string;
  readonly #retrying = new BackgroundJob(
    () => this.#inTurn(() => this.#sendBefore(Infinity)),
    RETRY_PAUSES,
  );
  /** The times of those whose callers still wait for them. */
  readonly #awaited = new Set<number>();
  #lastTurn: Promise<unknown> = Promise.resolve();
  #lastMadeAt = 0;

  private constructor(engine: EngineClient, folder: string) {
    this.#engine = engine;
    this.#folder = folder;
    this.#retrying.wake();
  }

  /** Those of whoever has logged in, however the address was written. */
  static async of(engine: EngineClient, address: string): Promise<UnsentEdits> {
    const { url, database } = readDatabaseAddress(address).address;
    const user = (await engine.call('database.status', {}))?.user;
    return new UnsentEdits(engine, inHome(join('Unsent edits', nameFor([url, database, user]))));
  }

  /** Gives the edit that takes it back. */
  async send(input: unknown): Promise<Edit> {
    const request = requestSchema.safeParse(input).data;
    if (!request)
      return this.#engine.call('conclusions.edit', input as InputOf<'conclusions.edit'>);
    const madeAt = (this.#lastMadeAt = Math.max(Date.now(), this.#lastMadeAt + 1));
    const kept = { ...request, madeAt };
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    replaceFile(join(this.#folder, fileNameOf(kept)), JSON.stringify(kept));
    this.#awaited.add(madeAt);
    try {
      return await this.#inTurn(() => this.#sendBefore(madeAt).then(() => this.#deliver(kept)));
    } catch (error) {
      this.#retrying.wake();
      throw new UserError('database.edit-kept', { reason: reasonOf(error) });
    } finally {
      this.#awaited.delete(madeAt);
    }
  }

  /** What a slow server has not taken by then is sent at the next opening. */
  async stop(): Promise<void> {
    void this.#retrying.stop();
    await Promise.race([this.#lastTurn, delay(CLOSING_MS, undefined, { ref: false })]);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /** Undefined for a file that another window has just sent, or that is still being written. */
  #read(name: string): Kept | undefined {
    try {
      return keptSchema.parse(JSON.parse(readFileSync(join(this.#folder, name), 'utf8')));
    } catch {
      return undefined;
    }
  }

  async #sendBefore(time: number): Promise<void> {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    const earlier = names
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => this.#read(name) ?? [])
      .filter(({ madeAt }) => madeAt < Math.min(time, ...this.#awaited))
      .sort((a, b) => a.madeAt - b.madeAt);
    for (const kept of earlier) await this.#deliver(kept);
  }

  async #deliver(kept: Kept): Promise<Edit> {
    const name = fileNameOf(kept);
    // Typing has gone on, and a slow server must not be asked once for every stage of it.
    if ((this.#read(name)?.madeAt ?? 0) > kept.madeAt) return kept.edit;
    const undo = await this.#engine.call('conclusions.edit', { task: kept.task, edit: kept.edit });
    if (this.#read(name)?.madeAt === kept.madeAt) rmSync(join(this.#folder, name), { force: true });
    return undo;
  }
}
