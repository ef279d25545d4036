import type { z } from 'zod';
import type { Json, JsonObject } from '../../shared/base/json.ts';
import { type Message, UserError } from '../../shared/i18n/message.ts';
import type {
  Period,
  Project,
  ServerAddress,
  ServerKind,
} from '../../shared/model/imports/server.ts';

export type Query = Record<string, string | number | readonly string[] | undefined>;

/** The server answered, with a status that says that the request failed. */
export class RefusedRequest extends UserError {
  status = 0;
  /** The server's own words. */
  detail = '';
}

export const isNotFound = (error: unknown) =>
  error instanceof RefusedRequest && error.status === 404;

/** Reads from one server. Each call gives the reply as it came, once it has the shape asked for. */
export interface ServerReader {
  get<Shape>(path: string, query: Query, shape: z.ZodType<Shape>): Promise<Shape>;
  /** For a reply of several JSON objects, one after another. */
  getEach<Shape>(path: string, query: Query, shape: z.ZodType<Shape>): Promise<Shape[]>;
  /** For a search that its API takes only as a POST. */
  search<Shape>(path: string, body: Json, shape: z.ZodType<Shape>): Promise<Shape>;
  /** The start of the server's own words, fit for a message. */
  withoutKey(text: string): string;
}

export interface Pull extends ServerReader {
  /** Call for each span. It tells the progress, and which traces to ask for again next time. */
  found(traceId: string, start: number, isRoot: boolean): void;
  warn(warning: Message): void;
  /** Whether the workspace already has the trace. */
  has(traceId: string): Promise<boolean>;
}

/** Objects as the server's own export has them, for its format in `formats/` to read. */
export type Rows = AsyncGenerator<JsonObject>;

export interface TraceServer {
  kind: ServerKind;
  /** The environment variables that the tool's own clients read. */
  variables: { address: string[]; user?: string; secret?: string; token?: string };
  /** Where those clients go when no variable names an address. */
  usualAddress: string;
  /** If the address has the shape of one of the tool's pages. */
  readPage(address: URL): Omit<ServerAddress, 'kind'> | undefined;
  projects(server: ServerReader): Promise<Project[]>;
  /** Nothing if the server does not have it. */
  trace(pull: Pull, traceId: string, projects: Project[]): Rows;
  /** Whole, also where they reach beyond the period. */
  traces(pull: Pull, project: Project, period: Period): Rows;
}

/** Every page of a list. `nextOf` gives a page's cursor, or nothing at the end. */
export async function* pages<Page>(
  read: (cursor: string | undefined) => Promise<Page>,
  nextOf: (page: Page) => string | null | undefined,
): AsyncGenerator<Page> {
  const seen = new Set<string>();
  for (let cursor: string | undefined; ;) {
    const page = await read(cursor);
    yield page;
    cursor = nextOf(page) ?? undefined;
    if (!cursor) return;
    if (seen.has(cursor)) throw new UserError('pull.endless');
    seen.add(cursor);
  }
}

export function* batchesOf<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
  const all = [...items];
  for (let from = 0; from < all.length; from += size) yield all.slice(from, from + size);
}

/** The address up to where a pattern matches its path, and the pattern's groups, decoded. */
export function matchPath({ origin, pathname }: URL, pattern: RegExp) {
  const match = pattern.exec(pathname);
  if (!match) return undefined;
  const groups = match
    .slice(1)
    .map((group: string | undefined) => group && decodeURIComponent(group));
  return { url: origin + pathname.slice(0, match.index), groups };
}
