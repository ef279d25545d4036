import { ClickHouseError } from '@clickhouse/client';
import { gistOf } from '../../../../../shared/base/text.ts';
import { UserError } from '../../../../../shared/i18n/message.ts';
import { codeOf, detailOf } from '../../../system/errors.ts';

/** The same request may well succeed later. */
export class ServerUnavailable extends UserError {}

/** A smaller one is likelier to. */
export class QueryTooHeavy extends ServerUnavailable {}

export class LoginRefused extends UserError {}

export class NoSuchTable extends UserError {}

const REFUSED_LOGIN = /^(?:AUTHENTICATION_FAILED|REQUIRED_PASSWORD|WRONG_PASSWORD|UNKNOWN_USER)$/;
const BUSY =
  /^(?:TOO_MANY_(?:SIMULTANEOUS_QUERIES|PARTS)|ALL_CONNECTION_TRIES_FAILED|NETWORK_ERROR|SOCKET_TIMEOUT|TABLE_IS_READ_ONLY|KEEPER_EXCEPTION)$/;
/** Releases before 21 give no name beside the code. */
const OLD_ERROR = /^Code: (\d+), e\.displayText\(\)/;
const OLD_LOGIN_CODES = ['192', '193', '194', '516'];
const NATIVE_PORT = /is for clickhouse-client/;

export interface Attempted {
  host: string;
  user: string;
  seconds: number;
}

export function tooSlow({ host, seconds }: Attempted): UserError {
  return new QueryTooHeavy('database.timeout', { host, seconds });
}

/** What the client threw, as a sentence for the user. */
export function explain(error: unknown, attempted: Attempted): UserError {
  const { host, user } = attempted;
  const said = detailOf(error);
  const detail = gistOf(said.replace(/ (?:In scope|While processing) .*/s, ''), 400);
  if (error instanceof ClickHouseError) {
    const { type = '' } = error;
    if (REFUSED_LOGIN.test(type)) return new LoginRefused('database.login-refused', { host, user });
    if (type === 'TIMEOUT_EXCEEDED') return tooSlow(attempted);
    if (type === 'MEMORY_LIMIT_EXCEEDED')
      return new QueryTooHeavy('database.failed', { host, detail });
    if (type === 'READONLY') return new UserError('database.read-only', { host, user });
    if (type === 'ACCESS_DENIED') return new UserError('database.denied', { host, user, detail });
    const Failure = /^UNKNOWN_(?:TABLE|DATABASE)$/.test(type)
      ? NoSuchTable
      : BUSY.test(type)
        ? ServerUnavailable
        : UserError;
    return new Failure('database.failed', { host, detail });
  }
  const oldCode = OLD_ERROR.exec(said)?.[1];
  if (oldCode)
    return OLD_LOGIN_CODES.includes(oldCode)
      ? new LoginRefused('database.login-refused', { host, user })
      : new UserError('database.too-old', { host });
  if (NATIVE_PORT.test(said)) return new UserError('database.native-port', { host });
  return codeOf(error)
    ? new ServerUnavailable('database.unreachable', { host, detail: codeOf(error) })
    : new ServerUnavailable('database.other-answer', {
        host,
        detail: gistOf(said.replace(/<[^<>]*>/g, ' '), 120),
      });
}
