import { ensure } from '../../../../../shared/base/maps.ts';
import type { TaskFacts } from '../../../../../shared/fleet/facts/facts.ts';
import type {
  Block,
  BlockContents,
  FleetBlocks,
  Period,
} from '../../../../../shared/fleet/roll-ups/block.ts';
import {
  BLOCK_SIZE,
  type Member,
  packBlocks,
} from '../../../../../shared/fleet/roll-ups/pack-blocks.ts';
import { hashOf } from '../../derived/hash.ts';
import type { Workspace } from '../database/workspace.ts';
import { PUBLISHED } from '../derived/summaries.ts';
import { addDifferences } from './fleet-differences.ts';
import { readFacts, readMembers } from './read-facts.ts';

/** A condition on `fleet_tasks`. Going by import keeps it from walking a pending one's tasks. */
export const IN_NO_BLOCK = `block IS NULL
  AND staged_by IN (SELECT 0 UNION ALL SELECT id FROM imports WHERE state = 'complete')`;

/** The blocks that hold part of an item, since it has gained a run. */
export const OUTGROWN_BLOCKS = `
  SELECT DISTINCT block FROM fleet_tasks
  WHERE block IS NOT NULL AND item IN (SELECT item FROM fleet_tasks WHERE ${IN_NO_BLOCK})`;

const LINKED = `
  WITH own AS (SELECT task, baseline FROM fleet_tasks WHERE linked AND ${PUBLISHED}),
  baselines AS (
    SELECT baseline.key AS task FROM own
    CROSS JOIN tasks AS probe ON probe.key = own.task
    CROSS JOIN tasks AS baseline ON baseline.namespace = probe.namespace AND baseline.task_id = own.baseline),
  named AS (SELECT task FROM own UNION SELECT task FROM baselines)
  SELECT task FROM named UNION SELECT task FROM fleet_tasks
  WHERE item IN (SELECT item FROM named CROSS JOIN fleet_tasks USING (task))`;

/** What the blocks of one query share. */
class Lookups {
  readonly workspace: Workspace;
  readonly #hashes = new Map<string, number>();
  readonly #named = new Map<string, { key: number; block: number | null }[]>();

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  hashOf(key: string): number {
    return ensure(this.#hashes, key, () => hashOf(key));
  }

  tasksNamed({ id, namespace }: Parameters<Block['holds']>[0]) {
    return ensure(this.#named, JSON.stringify([id, namespace]), () =>
      this.workspace
        .sql<{ key: number; block: number | null }>(
          `SELECT key, block FROM tasks CROSS JOIN fleet_tasks ON task = key
           WHERE task_id = :id ${namespace === undefined ? '' : 'AND namespace = :namespace'}`,
        )
        .all({ id, namespace }),
    );
  }
}

/** A stored block, or some of the tasks that are in none. */
export class SqliteBlock implements Block {
  readonly id: number | null;
  contents: BlockContents | null;
  readonly #lookups: Lookups;
  readonly #workspace: Workspace;
  readonly #loose: Member[] | undefined;

  constructor(lookups: Lookups, of: { id: number; contents: string | null } | Member[]) {
    this.#lookups = lookups;
    this.#workspace = lookups.workspace;
    const stored = Array.isArray(of) ? undefined : of;
    this.#loose = Array.isArray(of) ? of : undefined;
    this.id = stored?.id ?? null;
    this.contents = JSON.parse(stored?.contents ?? 'null') as BlockContents | null;
  }

  async holds(task: Parameters<Block['holds']>[0]): Promise<boolean> {
    return this.#lookups
      .tasksNamed(task)
      .some(({ key, block }) => this.#loose?.some((own) => own.key === key) ?? block === this.id);
  }

  async rollUp(key: string): Promise<string | undefined> {
    const select = 'SELECT counts FROM roll_ups WHERE block = ? AND key_hash = ?';
    return this.#workspace.value<string>(select, this.id, this.#lookups.hashOf(key));
  }

  async tasks({ since, until }: Period): Promise<TaskFacts[]> {
    const during = ({ start }: Member) =>
      (since === undefined || (start ?? -Infinity) >= since) &&
      (until === undefined || (start ?? Infinity) < until);
    return this.#workspace.snapshot(() => readFacts(this.#workspace, this.#members(), during));
  }

  async addDifferences(tasks: TaskFacts[]): Promise<void> {
    this.#workspace.snapshot(() => addDifferences(this.#workspace, tasks, this.#keys()));
  }

  async imports(): Promise<Map<number, Set<number>>> {
    const imports = new Map<number, Set<number>>();
    const select = this.#workspace.sql<[number, number]>(
      `SELECT import_id, task FROM json_each(?) CROSS JOIN task_sources ON task = value
       CROSS JOIN sources ON sources.id = source CROSS JOIN imports ON imports.id = import_id
       WHERE state = 'complete'`,
    );
    for (const [id, task] of select.raw().all(JSON.stringify(this.#keys())))
      ensure(imports, id, () => new Set()).add(task);
    return imports;
  }

  #members(): Member[] {
    return this.#loose ?? readMembers(this.#workspace, 'block = ?', this.id);
  }

  #keys(): number[] {
    return (
      this.#loose?.map(({ key }) => key) ??
      this.#workspace.column<number>('SELECT task FROM fleet_tasks WHERE block = ?', this.id)
    );
  }
}

/** They cover every listed task once, for as long as no task is stale. */
export function readBlocks(workspace: Workspace): FleetBlocks & { blocks: SqliteBlock[] } {
  const lookups = new Lookups(workspace);
  const outgrown = workspace.column<number>(OUTGROWN_BLOCKS);
  const stored = workspace
    .sql<{ id: number; contents: string | null }>('SELECT id, contents FROM fleet_blocks')
    .all()
    .filter(({ id }) => !outgrown.includes(id));
  const loose = [
    readMembers(workspace, IN_NO_BLOCK),
    ...outgrown.map((block) => readMembers(workspace, 'block = ?', block)),
  ].flat();
  // Few are read as one, so that a small workspace's sums are always made in one order.
  const isFew = loose.reduce((sum, { steps }) => sum + steps, 0) <= BLOCK_SIZE.most;
  return {
    blocks: [...stored, ...(isFew ? [loose] : packBlocks(loose, BLOCK_SIZE))].map(
      (of) => new SqliteBlock(lookups, of),
    ),
    linked: async () =>
      readFacts(workspace, readMembers(workspace, `task IN (${LINKED}) AND ${PUBLISHED}`)),
  };
}
