import type { BlockTasks } from '../../../../shared/fleet/roll-ups/block-tasks.ts';
import type { FleetBlocks } from '../../../../shared/fleet/roll-ups/block.ts';
import { FleetReader } from '../../../../shared/fleet/roll-ups/fleet-reader.ts';
import {
  type RollUpToCount,
  usualFilters,
  type Wanted,
  wantedByViews,
  wantedFirst,
} from '../../../../shared/fleet/roll-ups/usual-roll-ups.ts';
import { FLEET_VIEWS } from '../../../../shared/fleet/views.ts';

/** In order. Each stage's plan reads what the one before has stored. */
const STAGES = ['outline', 'opening', 'filtered outlines', 'all'] as const;
export type Stage = (typeof STAGES)[number];

export const stagesUpTo = (last: Stage) => STAGES.slice(0, STAGES.indexOf(last) + 1);

export async function wantedAt(
  stage: Stage,
  source: FleetBlocks,
  pause: () => Promise<void>,
): Promise<Wanted[]> {
  const reader = new FleetReader(source);
  if (stage === 'outline') return wantedFirst([{}]);
  if (stage === 'opening') return wantedByViews(FLEET_VIEWS, reader, {}, 'opening');
  const filters = usualFilters(source.blocks);
  const wanted = wantedFirst(filters);
  for (const filter of stage === 'all' ? filters : []) {
    wanted.push(...(await wantedByViews(FLEET_VIEWS, reader, filter, 'all')));
    await pause();
  }
  return wanted;
}

/** As JSON. */
export async function countRollUp(
  block: BlockTasks,
  { counting, conditions, cuts }: RollUpToCount,
): Promise<string> {
  const counts = counting.create();
  counting.count(counts, await block.meeting(conditions, counting.readsDifferences), cuts);
  return JSON.stringify(counts.save());
}
