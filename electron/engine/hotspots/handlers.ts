import type { Behind } from '../../../shared/commands/fleet.ts';
import type { hotspotCommands } from '../../../shared/commands/hotspots.ts';
import type { Fleet, TaskFacts } from '../../../shared/fleet/facts.ts';
import type { FleetFilter } from '../../../shared/fleet/filter.ts';
import { stepBehind } from '../../../shared/hotspots/behind.ts';
import { hotspotsOf } from '../../../shared/hotspots/hotspots.ts';
import { stepBehindRow } from '../../../shared/hotspots/tools/behind.ts';
import type { TaskRef } from '../../../shared/tasks/task-ref.ts';
import type { Context, Handlers } from '../context.ts';
import { loadFleet, tasksBehind } from '../fleet/load-fleet.ts';

function behind<Asked extends { filter: FleetFilter; only?: TaskRef }>(
  asked: Asked,
  context: Context,
  pick: (task: TaskFacts, asked: Asked, agent: Fleet['agent']) => number | boolean,
): Behind {
  const { filter, only } = asked;
  const fleet = loadFleet(context, only ? { ...filter, taskId: only.id } : filter);
  return tasksBehind(
    context,
    fleet,
    (facts) =>
      (!only || facts.task.namespace === only.namespace) && pick(facts, asked, fleet.agent),
  );
}

export const hotspotHandlers: Handlers<keyof typeof hotspotCommands> = {
  'hotspots.get': ({ filter, ...options }, context) =>
    hotspotsOf(loadFleet(context, filter), options),
  'hotspots.behind': (asked, context) => behind(asked, context, stepBehind),
  'hotspots.behind-row': (asked, context) => behind(asked, context, stepBehindRow),
};
