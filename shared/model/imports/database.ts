import { z } from 'zod';
import { formatList, formatTime } from '../../i18n/figures.ts';
import { UserError } from '../../i18n/message.ts';
import type { Words } from '../../i18n/words.ts';
import type { Period, ServerKey } from './server.ts';

/** Where a database is, on a ClickHouse server's HTTP interface. It holds no password. */
export interface DatabaseAddress {
  /** The server, with any path that a proxy puts before it. */
  url: string;
  /** Empty if the address names none. */
  database: string;
  user: string;
}

/** Unlike a server's key, a password may begin or end with a space. */
export const loginSchema = z.object({ user: z.string().trim(), secret: z.string() });

export const DEFAULT_DATABASE = 'inquest';

/** Any scheme counts, so that `clickhouse://…` is explained and not taken for a file's path. */
export const isDatabaseAddress = (text: string) => /^\s*[a-z][a-z\d+]+:\/\//i.test(text);

export const isPlainName = (name: string) => /^\w[\w-]*$/.test(name);

/** Its errors never quote the text, which may hold a password. */
export function readDatabaseAddress(text: string): { address: DatabaseAddress; key?: ServerKey } {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol)) throw new UserError('database.not-an-address');
  const path = url.pathname.split('/').filter(Boolean);
  const { searchParams } = url;
  const database = searchParams.get('database') ?? path.pop() ?? '';
  // A password with a bare `#`, `?` or `/` ends the host early, and leaves the `@` further on.
  if (
    (database && !isPlainName(database)) ||
    (url.pathname + url.search.replace(/=[^&]*/g, '') + url.hash).includes('@')
  )
    throw new UserError('database.not-an-address');
  const [user, secret] = [
    searchParams.get('user') ?? decoded(url.username),
    searchParams.get('password') ?? decoded(url.password),
  ];
  return {
    address: { url: [url.origin, ...path].join('/'), database, user },
    key: secret ? { user, secret } : undefined,
  };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new UserError('database.not-an-address');
  }
}

export function writeDatabaseAddress({ url, database, user }: DatabaseAddress): string {
  return `${user ? url.replace('//', `//${encodeURIComponent(user)}@`) : url}/${database}`;
}

/** The address of a workspace as it is shown and remembered. */
export function workspaceAddress(address: DatabaseAddress): DatabaseAddress {
  return { ...address, database: address.database || DEFAULT_DATABASE };
}

export interface Author {
  /** The ClickHouse user. */
  author: string;
  /** Epoch milliseconds, by the server's clock. */
  at: number;
}

/** How a workspace in ClickHouse stands. */
export interface DatabaseStatus {
  user: string;
  readOnly: boolean;
  /** The table that is scanned. */
  source: string;
  /** What every shard has scanned, in order. A period from 0 has no beginning. */
  scanned: Period[];
  /** Some scan is under way or has stopped early, or a shard has not run. */
  unfinished: boolean;
  settingsChanged: Author | null;
}

export function describeScanned(words: Words, { scanned }: DatabaseStatus): string {
  const at = (time: number) => formatTime(words, time, 'dated');
  const periods = scanned.map(({ since, until }) =>
    words.text(since === 0 ? 'database.scanned-until' : 'database.scanned-period', {
      since: at(since),
      until: at(until),
    }),
  );
  return formatList(words, periods) || words.text('database.scanned-nothing');
}
