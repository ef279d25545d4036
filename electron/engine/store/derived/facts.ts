import type { AnalysedTask } from '../../../../shared/analysis/analyse.ts';
import { gatherFacts } from '../../../../shared/fleet/facts/gather-facts.ts';
import type { TaskRef } from '../../../../shared/model/task-ref.ts';
import type { ShapeStep } from '../../../../shared/task/view/pipeline-steps.ts';

/** A task with few steps is still a row to read. */
const LEAST_STEPS_COUNTED = 10;

type ShapeRow = [ShapeStep['agent'], string, ShapeStep['kind'], ShapeStep['tier'], number[]];

/** A task's facts and shape as JSON, and what decides its block. */
export function factsRow(analysed: AnalysedTask, { namespace, id }: TaskRef) {
  const { shape, facts } = gatherFacts(analysed);
  const { itemKey, start, flags, clues, probe } = facts;
  return {
    // With a place for all that reading adds, so that the parsed object keeps its layout.
    facts: JSON.stringify({ task: { namespace, id }, key: 0, cluster: 0, shape: null, ...facts }),
    shape: JSON.stringify(
      shape.map(({ agent, name, kind, tier, parents }): ShapeRow => [
        agent,
        name,
        kind,
        tier,
        parents,
      ]),
    ),
    item: itemKey,
    start,
    steps: Math.max(flags.length, LEAST_STEPS_COUNTED),
    linked: Number(Boolean(clues ?? probe)),
    baseline: probe?.baselineTaskId ?? null,
  };
}

export function parseShape(text: string): ShapeStep[] {
  return (JSON.parse(text) as ShapeRow[]).map(([agent, name, kind, tier, parents]) => ({
    agent,
    name,
    kind,
    tier,
    parents,
  }));
}

/** The `wanted` among some whole clusters' members, each with its cluster, in the order of the fleet. */
export function inFleetOrder<Member extends { key: number; item: string | null }>(
  members: readonly Member[],
  wanted: (member: Member) => boolean,
): { member: Member; cluster: number }[] {
  const leastKeys = new Map<string, number>();
  for (const { key, item } of members)
    if (item !== null) leastKeys.set(item, Math.min(key, leastKeys.get(item) ?? key));
  return members
    .filter(wanted)
    .map((member) => ({
      member,
      cluster: member.item === null ? -member.key : leastKeys.get(member.item)!,
    }))
    .sort((a, b) => a.cluster - b.cluster || a.member.key - b.member.key);
}
