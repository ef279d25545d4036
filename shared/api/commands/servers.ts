import { z } from 'zod';
import { readOptionsSchema } from '../../model/imports/options.ts';
import type { ImportResult } from '../../model/imports/report.ts';
import {
  type Project,
  type Pulled,
  type ServerAddress,
  SERVER_KINDS,
  serverKeySchema,
  type ServerKind,
  type StoredPull,
} from '../../model/imports/server.ts';
import { SHARED_NAMESPACE } from '../../model/task-ref.ts';
import { query, write } from './command.ts';

export interface PullResult {
  pulled: Pulled;
  /** As an import of it is named. */
  name: string;
  /** Of a single trace. */
  taskId?: string;
  /** Null if the server gave nothing that the workspace lacks. No import is then made. */
  imported: ImportResult | null;
}

export interface ServerAccess {
  projects: Project[];
  /** Where the key that worked came from. Null if none was needed. */
  keyFrom: 'typed' | 'environment' | 'key-store' | null;
}

const named = z.object({
  /** As the user gave it: a server's, a project's or a trace's, or the name of a kind. */
  address: z.string().trim().min(1).max(4000),
  kind: z.enum(SERVER_KINDS).optional(),
});

const reached = named.extend({
  /** In place of those in the environment and the key store. */
  key: serverKeySchema.optional(),
  /** A name or an id, in place of the address's. */
  project: z.string().optional(),
  timeoutSeconds: z.number().positive().max(3600).default(60),
});
export type ServerRequest = z.output<typeof reached>;

/** Only `servers.kind`, `servers.connect` and `servers.pull` make requests. No answer holds a key. */
export const serverCommands = {
  'servers.identify': query<ServerAddress>()(named),
  /** The latest first. */
  'servers.pulled': query<StoredPull[]>()(z.object({})),
  /** Asks the server, if its address does not tell. */
  'servers.kind': query<ServerKind>()(reached),
  'servers.connect': query<ServerAccess>()(reached),
  /** Adds the key to those that the system's key store has for the server. Null removes them all. */
  'servers.keepKey': write<null>()(named.extend({ key: serverKeySchema.nullable() })),
  'servers.pull': write<PullResult>()(
    reached.extend({
      /** Without it, what is new since the project's last pull, or else the last day. */
      since: z.number().optional(),
      until: z.number().optional(),
      options: readOptionsSchema.default({}),
      namespace: z.string().default(SHARED_NAMESPACE),
    }),
  ),
};
