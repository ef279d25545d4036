import { UserError } from '../../shared/i18n/message.ts';
import {
  type ServerAddress,
  type ServerKey,
  type ServerKind,
  SERVER_KINDS,
} from '../../shared/model/imports/server.ts';
import { jaeger } from './jaeger.ts';
import { langfuse } from './langfuse.ts';
import { mlflow } from './mlflow.ts';
import { phoenix } from './phoenix.ts';
import type { TraceServer } from './trace-server.ts';

/** Jaeger stands before Langfuse, whose short links look like its own. */
export const SERVERS: Record<ServerKind, TraceServer> = { mlflow, jaeger, langfuse, phoenix };

export type Environment = Record<string, string | undefined>;

/** Where spans are sent, and the APIs themselves: a variable or a user may name these for the server. */
const API_PATH = /(?:\/api\/public(?:\/otel)?)?(?:\/v1\/traces)?\/?$/;
const LOCAL = /^(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/;

function urlOf(text: string): URL | undefined {
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(text);
  const url = URL.parse(hasScheme ? text : `${LOCAL.test(text) ? 'http' : 'https'}://${text}`);
  const isHost = hasScheme || /^(?:localhost\b|\w[\w-]*[.:]\w|\[)/.test(text);
  return url && isHost && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** The variable that says where the tool's own clients go, if one is set. Its value may be no address. */
export function addressInEnvironment({ variables }: TraceServer, environment: Environment) {
  const valueOf = (name: string) => environment[name]?.trim() ?? '';
  // Phoenix's server reads PHOENIX_HOST too, as a bare address to listen on.
  const variable = variables.address.find((name) =>
    name === 'PHOENIX_HOST' ? valueOf(name).includes('://') : valueOf(name),
  );
  if (variable === undefined) return undefined;
  const url = urlOf(valueOf(variable));
  // There Phoenix takes spans over gRPC, beside its pages.
  if (url?.port === '4317' && variable.startsWith('PHOENIX')) url.port = '6006';
  return { variable, url };
}

function usualAddressOf(server: TraceServer, environment: Environment): URL {
  const named = addressInEnvironment(server, environment);
  if (named && !named.url) throw new UserError('pull.bad-variable', { variable: named.variable });
  return named?.url ?? new URL(server.usualAddress);
}

function kindOf(address: URL, environment: Environment): ServerKind | undefined {
  const all = Object.values(SERVERS);
  const byPage = all.filter((server) => server.readPage(address));
  const among = byPage.length > 0 ? byPage : all;
  const server =
    among.find((one) => addressInEnvironment(one, environment)?.url?.origin === address.origin) ??
    among.find(({ kind }) => address.hostname.includes(kind)) ??
    among.find(({ usualAddress }) => address.port && new URL(usualAddress).port === address.port) ??
    byPage[0];
  return server?.kind;
}

/** The text may hold a password, so no error repeats it, and `key` alone carries it on. */
export function readAddress(
  text: string,
  chosenKind: ServerKind | undefined,
  environment: Environment,
): { address: ServerAddress; key?: ServerKey } {
  const named = SERVER_KINDS.find((kind) => kind === text.toLowerCase());
  const given = named ? usualAddressOf(SERVERS[named], environment) : urlOf(text);
  if (!given) throw new UserError('pull.not-an-address');
  try {
    const kind = chosenKind ?? named ?? kindOf(given, environment);
    const { url, ...page } = (kind && SERVERS[kind].readPage(given)) ?? {
      url: given.origin + given.pathname,
    };
    const [user, secret] = [decodeURIComponent(given.username), decodeURIComponent(given.password)];
    return {
      address: { kind, url: url.replace(API_PATH, ''), ...page },
      key: user || secret ? { user, secret } : undefined,
    };
  } catch (error) {
    throw error instanceof URIError ? new UserError('pull.not-an-address') : error;
  }
}
