import { ensure } from '../../../../../shared/base/maps.ts';
import type { TaskFacts } from '../../../../../shared/fleet/facts/facts.ts';
import type { Member } from '../../../../../shared/fleet/roll-ups/pack-blocks.ts';
import type { ShapeStep } from '../../../../../shared/task/view/pipeline-steps.ts';
import { inFleetOrder, parseShape } from '../../derived/facts.ts';
import type { Workspace } from '../database/workspace.ts';

/** The rows of `fleet_tasks` that meet the condition, by key. */
export function readMembers(
  workspace: Workspace,
  condition: string,
  ...values: unknown[]
): Member[] {
  return workspace
    .sql<[number, string | null, number | null, number]>(
      `SELECT task, item, start, steps FROM fleet_tasks WHERE ${condition}`,
    )
    .raw()
    .all(...values)
    .map(([key, item, start, steps]) => ({ key, item, start, steps }))
    .sort((a, b) => a.key - b.key);
}

/** The facts of the `wanted` among some whole clusters' members, in the order of the fleet. */
export function readFacts(
  workspace: Workspace,
  members: readonly Member[],
  wanted: (member: Member) => boolean = () => true,
): TaskFacts[] {
  const ordered = inFleetOrder(members, wanted);
  const shapes = new Map<number, ShapeStep[]>();
  return workspace
    .sql<[number, number, string]>(
      `SELECT key, shape, facts FROM json_each(?) CROSS JOIN fleet_facts ON task = value`,
    )
    .raw()
    .all(JSON.stringify(ordered.map(({ member }) => member.key)))
    .map(([at, shape, text]) => {
      const facts = JSON.parse(text) as TaskFacts;
      const { member, cluster } = ordered[at]!;
      facts.key = member.key;
      facts.cluster = cluster;
      facts.shape = ensure(shapes, shape, () => readShape(workspace, shape));
      return facts;
    });
}

function readShape(workspace: Workspace, id: number): ShapeStep[] {
  return parseShape(workspace.value<string>('SELECT steps FROM fleet_shapes WHERE id = ?', id)!);
}
