import type { FleetInput } from '../common/fleet-view.ts';
import type { Counting, Narrowing } from '../common/counting.ts';
import { cutsWithin } from '../counters/time-cuts.ts';
import type { TaskFacts } from '../facts/facts.ts';
import type { Block, BlockContents } from './block.ts';

/** Part of every roll-up's key, so that raising it has them all counted again. */
export const ROLL_UP_VERSION = 1;

export type ViewFilter = FleetInput['filter'];
export type Condition = ViewFilter & Narrowing;

type Kept = 'all' | 'some' | 'none';

function keptByValue<Value>(shares: [Value, number][], value: Value | undefined, of: number): Kept {
  if (value === undefined) return 'all';
  const tasks = shares.find((share) => share[0] === value)?.[1] ?? 0;
  return tasks === 0 ? 'none' : tasks === of ? 'all' : 'some';
}

function keptByTime(contents: BlockContents, since = -Infinity, until = Infinity): Kept {
  const { firstStart, lastStart, untimed } = contents;
  if (since === -Infinity && until === Infinity) return 'all';
  if (firstStart === null || lastStart! < since || firstStart >= until) return 'none';
  return untimed === 0 && firstStart >= since && lastStart! < until ? 'all' : 'some';
}

function keptBy({ since, until, version, agent, importId }: Condition, contents: BlockContents) {
  return {
    since: keptByTime(contents, since),
    until: keptByTime(contents, undefined, until),
    version: keptByValue(contents.versions, version, contents.tasks),
    agent: keptByValue(contents.agents, agent, contents.tasks),
    importId: keptByValue(contents.imports, importId, contents.tasks),
  };
}

const PARTS = ['since', 'until', 'version', 'agent', 'importId', 'taskId', 'except'] as const;

/** Without the parts that all the block's tasks meet. Null if it is known that none meets it. */
export async function conditionsIn(
  block: Block,
  condition: Condition = {},
): Promise<Condition[] | null> {
  const { taskId, except } = condition;
  const kept: Partial<Record<keyof Condition, Kept>> = block.contents
    ? keptBy(condition, block.contents)
    : {};
  if (Object.values(kept).includes('none')) return null;
  if (taskId !== undefined && !(await block.holds({ id: taskId }))) return null;
  if (except && !(await block.holds(except))) kept.except = 'all';
  const left = PARTS.filter((part) => condition[part] !== undefined && kept[part] !== 'all');
  return left.length > 0 ? [Object.fromEntries(left.map((part) => [part, condition[part]]))] : [];
}

/** All but the import, which a task's facts do not name. */
export function meets({ task, start, version, shape }: TaskFacts, wanted: Condition): boolean {
  const { since, until, agent, taskId, except } = wanted;
  return (
    (since === undefined || (start !== null && start >= since)) &&
    (until === undefined || (start !== null && start < until)) &&
    (wanted.version === undefined || version === wanted.version) &&
    (agent === undefined || shape.some((step) => step.agent === agent)) &&
    (taskId === undefined || task.id === taskId) &&
    !(except?.id === task.id && except.namespace === task.namespace)
  );
}

/** What the keys of one counting's roll-ups share from block to block. */
export function familyOf(key: string): string {
  return JSON.stringify((JSON.parse(key) as unknown[]).slice(0, -1));
}

/** The roll-up that a block with these contents would have, and where its periods and sides belong. */
export function rollUpOf(
  { key, cuts: all }: Counting,
  conditions: Condition[],
  contents: BlockContents,
) {
  const { cuts, shift } = cutsWithin(all, contents.firstStart, contents.lastStart);
  return { key: JSON.stringify([ROLL_UP_VERSION, key, conditions, cuts]), cuts, shift };
}
