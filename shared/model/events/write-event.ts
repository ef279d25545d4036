import { mayContainDoubt } from './doubt-signs.ts';
import type { Citation, LogEvent } from './event.ts';
import type { JsonObject } from '../../base/json.ts';
import { roleOf } from './keys.ts';
import { setOwn } from './record-keys.ts';
import { writeInstant } from './time.ts';
import { withoutAbsent } from './values.ts';

function writeCitations(citations: Citation[] | undefined) {
  return citations?.map(({ id, text, about }) =>
    id === undefined && !about && text ? text : withoutAbsent({ id, text, about }),
  );
}

/** Our canonical record. Reading it gives an equal event, apart from `records`. */
export function writeEvent(taskId: string, event: LogEvent): JsonObject {
  const { parentIds, review, probe, confidenceOrigin: origin } = event;
  const plainOrigin = origin?.via === 'key' && origin.where === 'confidence';
  const record = withoutAbsent<JsonObject>({
    task_id: taskId,
    event_id: event.id,
    parent_id: parentIds?.length === 1 ? parentIds[0] : parentIds,
    inferred_parent_ids: event.inferredParentIds,
    container_id: event.containerId,
    timestamp: event.start && writeInstant(event.start),
    end_timestamp: event.end && writeInstant(event.end),
    kind: event.writtenKind ?? event.kind,
    agent: event.agent,
    to_agent: event.toAgent,
    name: event.name,
    status: event.status === 'ok' ? undefined : event.status,
    effect: event.effect,
    input: event.input,
    output: event.output,
    // Whatever the output contained has been read, or was not the step's own.
    literal_output: mayContainDoubt(event.output) || undefined,
    withheld: event.withheld,
    plumbing: event.plumbing,
    confidence: event.confidence,
    confidence_origin: origin && !plainOrigin ? { ...origin } : undefined,
    alternatives: event.alternatives?.map(({ label, confidence }) => ({ label, confidence })),
    about: event.about,
    evidence: writeCitations(event.evidence),
    counter_evidence: writeCitations(event.counterEvidence),
    caveats: event.caveats,
    low_confidence_fields: event.lowConfidenceFields,
    fields: event.fields,
    risk_tier: event.riskTier,
    human_action: review?.action,
    human_decision: review?.decision,
    human_reason_tag: review?.reasonTag,
    reviewer: review?.reviewer,
    review_seconds: review?.seconds,
    interaction: review?.interaction,
    agent_decision: review?.agentDecision,
    agent_confidence: review?.agentConfidence,
    correct: event.correct,
    item_id: event.itemId,
    suite: event.suite,
    version: event.version,
    request_id: event.requestId,
    tokens: event.tokens,
    cost: event.cost,
    probe:
      probe &&
      withoutAbsent({
        type: probe.type,
        baseline_task_id: probe.baselineTaskId,
        expect: probe.expect,
      }),
    writes: event.writes,
    asserts: event.asserts,
  });

  // A left-over key with one of our names goes under `extra`, where it is not read as ours.
  const shielded: JsonObject = {};
  for (const [key, value] of Object.entries(event.extra ?? {})) {
    if (value !== undefined) setOwn(roleOf(key).key ? shielded : record, key, value);
  }
  if (Object.keys(shielded).length > 0) record.extra = shielded;
  return record;
}
