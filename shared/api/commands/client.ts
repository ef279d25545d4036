import type { TaskRef } from '../../model/task-ref.ts';
import type { CommandName, InputOf, ResultOf } from './index.ts';

export interface Progress {
  phase: 'fetching' | 'waiting' | 'reading' | 'analysing' | 'removing' | 'scanning' | 'counting';
  /** Bytes while reading, the seconds that a server has asked for while waiting, rows while scanning, else tasks. */
  done: number;
  total: number | null;
  file?: string;
}

export type Change =
  /** `tasks` lists the changed ones when they are few; absent, any may have changed. */
  | { topic: 'tasks'; tasks?: TaskRef[] }
  | { topic: 'imports' }
  /** Tasks were deleted for good, here or by another process. */
  | { topic: 'deletion' }
  | { topic: 'live' }
  /** A task's notes, or the wording of its root cause. */
  | { topic: 'conclusions'; task: TaskRef }
  | { topic: 'settings' }
  /** ClickHouse has stopped answering or answers again, or a scan has moved on. */
  | { topic: 'database' }
  /** More tasks have been indexed. */
  | { topic: 'search' }
  /** Background re-analysis; it has ended when `done` reaches `total`. */
  | { topic: 'reanalysis'; done: number; total: number };

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A cancelled call rejects with this, after its work has been undone. */
export class Cancelled extends Error {
  override name = 'Cancelled';
}

/** The engine, in this process or across a transport. Calls reject with `UserError` or `Cancelled`. */
export interface EngineClient {
  call<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    options?: CallOptions,
  ): Promise<ResultOf<Name>>;
  /** Returns the function that ends the subscription. */
  onChange(listener: (change: Change) => void): () => void;
}
