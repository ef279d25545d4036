import type { AnalysedTask } from '../../analysis/analyse.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { ensure } from '../../base/maps.ts';
import { gistOf } from '../../base/text.ts';
import type { Kind, RiskTier } from '../../model/events/event.ts';

/**
 * Steps that count as internal for what is around them: a group that adds nothing to its children's
 * results, and a placeholder that opens nothing but internal spans.
 */
export function emptyWrappers(steps: readonly LabelledStep[]): Set<number> {
  const wrappers = new Set<number>();
  if (steps.every(({ group, role }) => group === null && role !== 'placeholder')) return wrappers;
  const leadsToWork = new Uint8Array(steps.length);
  const isGroup = new Uint8Array(steps.length);
  for (const { group } of steps) if (group !== null) isGroup[group] = 1;
  for (let index = steps.length - 1; index >= 0; index--) {
    const { kind, role, echo, event, parents } = steps[index]!;
    const passesOn = echo || (event.output === undefined && !event.evidence);
    const idleGroup =
      isGroup[index] === 1 &&
      kind === 'reasoning' &&
      event.status === 'ok' &&
      passesOn &&
      !event.caveats;
    if (idleGroup || (role === 'placeholder' && !leadsToWork[index])) wrappers.add(index);
    if (leadsToWork[index] || !(event.plumbing || idleGroup))
      for (const parent of parents) leadsToWork[parent] = 1;
  }
  return wrappers;
}

const MOST_HANDED_ON = 64;

/** Several of a task's derived rows need them. */
const knownIndexes = new WeakMap<AnalysedTask, number[]>();

/** The indexes, in task order, of the steps that belong to the pipeline: all but silent internal spans. */
export function pipelineIndexes(task: AnalysedTask): readonly number[] {
  return ensure(knownIndexes, task, () => findPipelineSteps(task));
}

function findPipelineSteps({ steps, findings }: AnalysedTask): number[] {
  const wrappers = emptyWrappers(steps);
  const named = new Set(findings.flatMap(({ step, source }) => [step, source]));
  const indexes: number[] = [];
  steps.forEach(({ event, role, echo }, index) => {
    const silent =
      event.plumbing || wrappers.has(index) || role === 'join' || role === 'placeholder';
    if (!silent || named.has(index) || (event.confidence !== undefined && !echo))
      indexes.push(index);
  });
  return indexes;
}

/** An unnamed step goes by its id if that reads as a name, else by its kind. */
export function pipelineName({ event, kind }: Pick<LabelledStep, 'event' | 'kind'>): string {
  return event.name === undefined && /\d{3}|[0-9a-f]{8}/i.test(event.id)
    ? kind
    : gistOf(event.name ?? event.id, 200);
}

export function shapeOf(steps: readonly LabelledStep[], rowOf: Int32Array): ShapeStep[] {
  const passedOn = new Map<number, number[]>();
  const shape: ShapeStep[] = [];
  steps.forEach((step, index) => {
    const direct = step.parents.every((parent) => rowOf[parent]! >= 0);
    const parents = direct
      ? step.parents.map((parent) => rowOf[parent]!)
      : [...new Set(step.parents.flatMap((parent) => passedOn.get(parent) ?? rowOf[parent]!))];
    if (rowOf[index]! < 0) passedOn.set(index, parents.slice(0, MOST_HANDED_ON));
    else
      shape.push({
        agent: step.event.agent ?? null,
        name: pipelineName(step),
        kind: step.kind,
        tier: step.riskTier ?? null,
        parents,
      });
  });
  return shape;
}

/** A step's index in the pipeline. */
export interface ShapeStep {
  agent: string | null;
  name: string;
  kind: Kind;
  tier: RiskTier | null;
  /** Places in the same list, looking through internal spans. */
  parents: number[];
}
