import { z } from 'zod';

export const SERVER_NAMES = {
  langfuse: 'Langfuse',
  phoenix: 'Phoenix',
  mlflow: 'MLflow',
  jaeger: 'Jaeger',
} as const;
export type ServerKind = keyof typeof SERVER_NAMES;
export const SERVER_KINDS = Object.keys(SERVER_NAMES) as ServerKind[];

/** With a user it is sent as HTTP Basic, and without one as a bearer token. */
export const serverKeySchema = z.object({ user: z.string().trim(), secret: z.string().trim() });
export type ServerKey = z.infer<typeof serverKeySchema>;

/** What an address says. It holds no key. */
export interface ServerAddress {
  /** Absent if the address does not tell. */
  kind?: ServerKind;
  /** Where the server's paths begin, with no slash at the end. */
  url: string;
  project?: string;
  traceId?: string;
}

/** A project of Langfuse or Phoenix, an experiment of MLflow, or a service of Jaeger. */
export interface Project {
  id: string;
  name: string;
}

/** Epoch milliseconds. `until` is left out. */
export interface Period {
  since: number;
  until: number;
}

/** Kept with its import, so that removing that forgets it too. */
export interface Pulled {
  kind: ServerKind;
  url: string;
  /** Both are absent for a single trace. */
  project?: Project;
  period?: Period;
  /** Some traces were still running. A period from this time meets them again. */
  unfinishedAt?: number;
}

export interface StoredPull extends Pulled {
  namespace: string;
}
