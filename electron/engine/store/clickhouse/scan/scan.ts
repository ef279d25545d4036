import { message, UserError } from '../../../../../shared/i18n/message.ts';
import { type DatabaseAddress, isPlainName } from '../../../../../shared/model/imports/database.ts';
import { HOUR, MINUTE } from '../../../../../shared/model/events/time.ts';
import type { ReadOptions } from '../../../../../shared/model/imports/options.ts';
import type { Period, ServerKey } from '../../../../../shared/model/imports/server.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import { waitUnlessCancelled } from '../../../system/errors.ts';
import { keepHeapSmall } from '../../../system/garbage.ts';
import { offerSettings } from '../annotations/settings.ts';
import { Database } from '../database/database.ts';
import { logIn } from '../server/log-in.ts';
import { minutesOf } from '../source/minutes.ts';
import { EVERY_TRACE, type Shard } from '../source/shard.ts';
import { prepare } from './prepare.ts';
import { type Pass, type ScanCall, Scanner, type Sizes } from './scanner.ts';
import { settleScale } from './settle-scale.ts';

const REQUEST_SECONDS = 300;
const FOLLOW_EVERY_MS = 10_000;
const LEAST_LOOK_BACK = 15 * MINUTE;
const THOROUGH_EVERY = 32;

export interface ScanRequest {
  /** Its database is the source's. */
  address: DatabaseAddress;
  key?: ServerKey;
  table?: string;
  project?: string;
  /** The workspace's database. */
  into: string;
  cluster?: string;
  since?: number;
  until?: number;
  shard?: Shard;
  follow?: boolean;
  options?: ReadOptions;
  settings?: Settings;
  seconds?: number;
  sizes?: Sizes & { followEveryMs?: number };
}

function check({ address, into, cluster, since = 0, until = Date.now() }: ScanRequest): void {
  if (!address.database) throw new UserError('scan.which-database');
  const odd = [into, cluster].find((name) => name !== undefined && !isPlainName(name));
  if (odd !== undefined) throw new UserError('scan.odd-name', { name: odd });
  if (into === address.database) throw new UserError('scan.not-empty', { name: into });
  if (since >= Math.min(until, Date.now())) throw new UserError('pull.no-period');
}

/** With no end, a little of the future is read too, because the clocks that stamp spans may be ahead. */
function upToNow(since: number, until = Infinity): { read: Period; asked: Period } {
  const now = Date.now();
  return {
    read: { since, until: Math.min(until, now + HOUR) },
    asked: { since, until: Math.min(until, now) },
  };
}

/**
 * A late span keeps its old time, so passes look back: every second one twice as far, every fourth
 * four times, and so on. Any change is met in the end, and the recent ones soon.
 */
function lookBack(pass: number): number {
  return LEAST_LOOK_BACK * (pass & -pass);
}

/** Analyses a source's traces into a workspace on the same server. With `follow`, until it is cancelled. */
export async function scan(
  request: ScanRequest,
  call: ScanCall & { onPass(pass: Pass): void | Promise<void> },
): Promise<void> {
  check(request);
  keepHeapSmall();
  const {
    address,
    key,
    table,
    project,
    cluster,
    options = {},
    seconds = REQUEST_SECONDS,
  } = request;
  const { signal } = call;
  const { server, readOnly } = await logIn({ address, key, seconds, signal });
  try {
    if (readOnly)
      throw new UserError('database.read-only', { host: server.host, user: server.user });
    const database = new Database(server, request.into);
    const source = { database: address.database, table, project };
    const state = await prepare(database, { source, cluster, options });
    const since = Math.max(0, request.since ?? 0);
    const first = upToNow(since, request.until);
    const refusal = request.settings && (await offerSettings(state, request.settings));
    if (refusal) call.notice(refusal);
    (await settleScale(database, minutesOf(first.read))).forEach(call.notice);

    const scanner = new Scanner(database, request.shard ?? EVERY_TRACE, call, request);
    const { first: firstMinute, last: lastMinute } = minutesOf(first.read);
    const starts = since > 0 ? [firstMinute] : [];
    const edges = request.until === undefined ? starts : [...starts, lastMinute + 1];
    const opening = await scanner.pass({ ...first, edges, isThorough: true });
    if (opening.strays > 0) call.notice(message('scan.strays', { count: opening.strays }));
    await call.onPass(opening);

    let reached = first.asked.until;
    for (let pass = 1; request.follow; pass++) {
      await waitUnlessCancelled(request.sizes?.followEveryMs ?? FOLLOW_EVERY_MS, signal);
      const next = upToNow(Math.max(since, reached - lookBack(pass)));
      const isThorough = pass % THOROUGH_EVERY === 0;
      // A failure is met again by the pass, which knows what to do about it.
      if (isThorough) await settleScale(database, minutesOf(next.read)).catch(() => []);
      const met = next.read.since === since ? starts : [];
      await call.onPass(await scanner.pass({ ...next, edges: met, isThorough, isRoutine: true }));
      reached = next.asked.until;
    }
  } finally {
    await server.close();
  }
}
