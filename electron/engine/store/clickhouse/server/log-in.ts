import { UserError } from '../../../../../shared/i18n/message.ts';
import type { DatabaseAddress } from '../../../../../shared/model/imports/database.ts';
import type { ServerKey } from '../../../../../shared/model/imports/server.ts';
import { storedKeys } from '../../../system/key-store.ts';
import { LoginRefused } from './failures.ts';
import { Server } from './server.ts';
import { sql } from './sql.ts';

const OLDEST_RELEASE = 24;
const DEFAULT_USER = 'default';

export interface Login {
  address: DatabaseAddress;
  /** As it was typed. Without one, the environment and the system's key store are tried. */
  key?: ServerKey;
  /** How long one request may take. */
  seconds: number;
  signal: AbortSignal;
}

/** `CLICKHOUSE_URL` ties the password to one server. */
function keyInEnvironment({ url, user }: DatabaseAddress): ServerKey | undefined {
  const { CLICKHOUSE_URL: own, CLICKHOUSE_USER: named, CLICKHOUSE_PASSWORD: secret } = process.env;
  if (own && URL.parse(own)?.origin !== new URL(url).origin) return undefined;
  if (user && named && user !== named) return undefined;
  return secret || named
    ? { user: user || named || DEFAULT_USER, secret: secret ?? '' }
    : undefined;
}

/** The key store is asked only when it must be, since it may prompt the user. */
async function* candidates({ address, key }: Login): AsyncGenerator<ServerKey> {
  const user = key?.user || address.user || DEFAULT_USER;
  if (key) return yield { user, secret: key.secret };
  const inEnvironment = keyInEnvironment(address);
  if (inEnvironment) yield inEnvironment;
  const stored = (await storedKeys(address.url)).filter(
    (one) => !address.user || one.user === address.user,
  );
  yield* stored;
  if (!inEnvironment && stored.length === 0) yield { user, secret: '' };
}

async function greet(server: Server, seconds: number) {
  const [answer] = await server.rows<{ release?: string; readonly?: number }>(
    sql`SELECT version() AS release, toFloat64(getSetting('readonly')) AS readonly`,
  );
  const { host } = server;
  if (!answer?.release) throw new UserError('database.other-answer', { host, detail: '–' });
  if (parseInt(answer.release) < OLDEST_RELEASE) throw new UserError('database.too-old', { host });
  // At level 1 a user may change no setting, and only the client keeps the time.
  const limits =
    answer.readonly === 1
      ? {}
      : {
          max_execution_time: Math.ceil(seconds),
          cancel_http_readonly_queries_on_client_close: 1 as const,
        };
  return { server: server.withSettings(limits), readOnly: answer.readonly !== 0 };
}

/** Finds a password that the server takes. */
export async function logIn(login: Login): Promise<{ server: Server; readOnly: boolean }> {
  let refusal: UserError | undefined;
  for await (const key of candidates(login)) {
    const server = Server.at(login.address.url, key, login.seconds, login.signal);
    try {
      return await greet(server, login.seconds);
    } catch (error) {
      await server.close();
      if (!(error instanceof LoginRefused)) throw error;
      refusal ??= key.secret
        ? error
        : new LoginRefused('database.login-needed', error.reason.values);
    }
  }
  throw refusal!;
}
