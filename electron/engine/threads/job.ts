import { prepareShare } from '../store/sqlite/derived/derive-many.ts';
import { splitFile } from '../ingest/files/split-file.ts';
import { findDamage } from '../store/sqlite/database/inspect.ts';
import type { Workspace } from '../store/sqlite/database/workspace.ts';

/** An item for the writer. A job pauses while the weights of its unused items add up to 1. */
export interface Weighed<Item> {
  item: Item;
  weight: number;
}

type Outputs<Item> = AsyncIterable<Weighed<Item>> | Iterable<Weighed<Item>>;

export type Job = (input: never, workspace: Workspace, signal: AbortSignal) => Outputs<unknown>;

const checkIntegrity = (_input: null, workspace: Workspace) => [
  { item: findDamage(workspace, 'integrity_check'), weight: 0 },
];

export const JOBS = { splitFile, prepareShare, checkIntegrity } satisfies Record<string, Job>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Outputs<infer Item> ? Item : never;
