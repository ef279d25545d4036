import type { LogEvent } from '../../model/events/event.ts';
import type { Message } from '../../i18n/message.ts';
import { inferEdges } from './infer-edges.ts';
import { flowFromNesting } from './nesting.ts';
import { StepIndex } from './step-index.ts';
import { type Draft, earliestFirst, inferParent, type Step } from './step.ts';
import { inTaskOrder } from './task-order.ts';
import { GraphWarnings } from './warnings.ts';

export interface Graph {
  steps: Step[];
  warnings: Message[];
}

/** Any events at all give an acyclic graph that holds each of them. */
export function buildGraph(events: readonly LogEvent[]): Graph {
  const warnings = new GraphWarnings();
  const index = new StepIndex(events, warnings);
  const earlier = earliestFirst(events);

  for (const step of index.logged) linkNamedParents(step, index, warnings);
  if (isNested(events)) flowFromNesting(index, earlier, warnings);
  inferEdges(index.logged, earlier);
  addReviewedDecision(index);

  const ordered = inTaskOrder(index.all, earlier, (step, parent) =>
    warnings.add('warning.cycle', { step: step.id, parent: parent.id }),
  );
  return { steps: numberSteps(ordered), warnings: warnings.list() };
}

/** A lone answer is a trace of one span, whose request is still worth a step. */
function isNested(events: readonly LogEvent[]): boolean {
  return (
    events.some(({ containerId }) => containerId !== undefined) ||
    (events.length === 1 && events[0]!.kind === 'output')
  );
}

function linkNamedParents(step: Draft, index: StepIndex, warnings: GraphWarnings): void {
  for (const id of step.event.parentIds ?? []) {
    const parent = index.resolve(id, step);
    if (parent === step) warnings.add('warning.self-parent', { step: step.id });
    else step.parents.add(parent);
  }
  for (const id of step.event.inferredParentIds ?? []) {
    const parent = index.resolve(id, step);
    if (parent !== step) inferParent(step, parent);
  }
}

/** A review alone in its task follows the decision that it speaks of. */
function addReviewedDecision(index: StepIndex): void {
  const [review] = index.logged;
  if (!review || index.logged.length > 1 || review.event.kind !== 'review') return;
  const { agentDecision, agentConfidence } = review.event.review ?? {};
  if (agentDecision === undefined && agentConfidence === undefined) return;

  const { start, fields, records, itemId, version } = review.event;
  const decision = index.add('derived', `${review.id}:decision`, review.position - 0.5, {
    kind: 'decision',
    output: agentDecision ?? undefined,
    confidence: agentConfidence,
    confidenceOrigin:
      agentConfidence === undefined ? undefined : { via: 'key', where: 'agent_confidence' },
    start,
    fields,
    records,
    itemId,
    version,
  });
  inferParent(review, decision);
}

function numberSteps(ordered: Draft[]): Step[] {
  const indexes = new Map<Draft, number>();
  ordered.forEach((step, index) => indexes.set(step, index));
  const indexesOf = (steps: Set<Draft> | undefined) => {
    const found: number[] = [];
    steps?.forEach((step) => found.push(indexes.get(step)!));
    return found;
  };
  return ordered.map(({ id, event, role, parents, inferred, group, echo }) => ({
    id,
    event,
    role,
    parents: indexesOf(parents),
    inferred: indexesOf(inferred),
    group: group ? indexes.get(group)! : null,
    echo: echo ?? false,
  }));
}
