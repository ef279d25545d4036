import {
  addressInEnvironment,
  readAddress,
  SERVERS,
} from '../../../../importers/servers/registry.ts';
import {
  isNotFound,
  RefusedRequest,
  type ServerReader,
  type TraceServer,
} from '../../../../importers/servers/trace-server.ts';
import type { ServerAccess, ServerRequest } from '../../../../shared/api/commands/servers.ts';
import { gistOf } from '../../../../shared/base/text.ts';
import { message, UserError } from '../../../../shared/i18n/message.ts';
import {
  type Project,
  SERVER_KINDS,
  SERVER_NAMES,
  type ServerAddress,
  type ServerKey,
  type ServerKind,
} from '../../../../shared/model/imports/server.ts';
import { storedKeys } from '../../system/key-store.ts';
import { ForeignReply, type HttpOptions, httpReader } from './http-reader.ts';

const MOST_PROJECTS_NAMED = 12;

export interface Connected extends ServerAccess {
  server: TraceServer;
  address: ServerAddress;
  reader: ServerReader;
  /** The one that was named, if any. */
  project: Project | undefined;
}

type Call = Pick<HttpOptions, 'signal' | 'onWait'>;

interface Candidate {
  keyFrom: ServerAccess['keyFrom'];
  key?: ServerKey;
}

function keyInEnvironment({ variables }: TraceServer): ServerKey | undefined {
  const [user = '', secret, token] = [variables.user, variables.secret, variables.token].map(
    (name) => name && process.env[name]?.trim(),
  );
  if (user && secret) return { user, secret };
  return token ? { user: '', secret: token } : undefined;
}

/** The variable that ties the environment's key to a host other than this one. */
function otherHostOf(server: TraceServer, url: string): string | undefined {
  const own = addressInEnvironment(server, process.env);
  return own && own.url?.origin !== new URL(url).origin ? own.variable : undefined;
}

/** The key store is asked only when it must be, since it may prompt the user. */
async function* candidates(
  server: TraceServer,
  url: string,
  typed?: ServerKey,
): AsyncGenerator<Candidate> {
  if (typed) return yield { keyFrom: 'typed', key: typed };
  const key = otherHostOf(server, url) ? undefined : keyInEnvironment(server);
  if (key) yield { keyFrom: 'environment', key };
  const stored = await storedKeys(url);
  for (const one of stored) yield { keyFrom: 'key-store', key: one };
  if (!key && stored.length === 0) yield { keyFrom: null };
}

function keyRefused(server: TraceServer, url: string, { keyFrom }: Candidate): UserError {
  const { user, secret, token } = server.variables;
  const variables = [user && `${user} + ${secret}`, token].filter(Boolean).join(' / ');
  const values = { host: new URL(url).host, variables, named: String(variables !== '') };
  if (keyFrom)
    return new UserError('pull.key-refused', { ...values, from: keyFrom.replace('-', '_') });
  const variable = keyInEnvironment(server) && otherHostOf(server, url);
  return new UserError('pull.key-needed', {
    ...values,
    why: variable ? message('pull.key-elsewhere', { variable }) : '',
  });
}

export function namesOf(projects: Project[]): string {
  const names = projects.slice(0, MOST_PROJECTS_NAMED).map(({ name }) => gistOf(name));
  return names.join(', ') + (projects.length > names.length ? ', …' : '');
}

const asksForKey = (error: unknown) =>
  error instanceof RefusedRequest && (error.status === 401 || error.status === 403);

/**
 * Where the address does not tell, each kind's list of projects is asked for, with no key. The server
 * is of the kind that it answers, or of the only one for which it wants a key.
 */
export async function kindOf(request: ServerRequest, call: Call): Promise<ServerKind> {
  const { kind: told, url } = readAddress(request.address, request.kind, process.env).address;
  if (told) return told;
  const locked: ServerKind[] = [];
  for (const kind of SERVER_KINDS) {
    const { timeoutSeconds } = request;
    try {
      await SERVERS[kind].projects(
        httpReader({ ...call, url, serverName: kind, key: undefined, timeoutSeconds }),
      );
      return kind;
    } catch (error) {
      if (asksForKey(error)) locked.push(kind);
      else if (!(error instanceof RefusedRequest || error instanceof ForeignReply)) throw error;
    }
  }
  if (locked.length === 1) return locked[0]!;
  throw new UserError('pull.which-kind', { host: new URL(url).host });
}

/** Finds a key that the server takes, and that opens the project if one is named. */
export async function connect(request: ServerRequest, call: Call): Promise<Connected> {
  const kind = await kindOf(request, call);
  const { address, key: inAddress } = readAddress(request.address, kind, process.env);
  const { url } = address;
  const { host } = new URL(url);
  const [server, serverName] = [SERVERS[kind], SERVER_NAMES[kind]];
  const wanted = request.project ?? address.project;

  let refusal: UserError | undefined;
  for await (const candidate of candidates(server, url, request.key ?? inAddress)) {
    const { key, keyFrom } = candidate;
    const reader = httpReader({
      ...call,
      url,
      serverName,
      key,
      timeoutSeconds: request.timeoutSeconds,
    });
    const all = await server.projects(reader).catch((error: unknown) => {
      if (isNotFound(error)) throw new UserError('pull.other-kind', { url, server: serverName });
      if (!asksForKey(error)) throw error;
    });
    if (!all) {
      refusal ??= keyRefused(server, url, candidate);
      continue;
    }
    const projects = all.map(({ id, name }) => ({ id, name }));
    const project =
      projects.find(({ id }) => id === wanted) ?? projects.find(({ name }) => name === wanted);
    // A trace is found by its id, even in a project that lists leave out.
    const unlisted =
      address.traceId && kind !== 'langfuse' && wanted ? { id: wanted, name: wanted } : undefined;
    if (wanted === undefined || project || unlisted)
      return { server, address, reader, keyFrom, projects, project: project ?? unlisted };
    const fault = kind === 'langfuse' ? 'pull.key-of-other-project' : 'pull.no-project';
    refusal = new UserError(fault, {
      host,
      project: gistOf(wanted),
      names: namesOf(projects) || '–',
    });
  }
  throw refusal!;
}
