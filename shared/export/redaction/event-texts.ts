import type { Citation, LogEvent } from '../../model/events/event.ts';
import type { Json, JsonObject } from '../../base/json.ts';

/** What becomes of each piece of an event that came from the log. Keys are those of our event format. */
export interface Rewriter {
  /** Something that other events or the settings refer to. */
  name: (name: string) => string;
  under<Value extends Json>(key: string, value: Value, isPayload: boolean): Value | string;
}

const REVIEW_ACTIONS = new Set(['approve', 'reject', 'change_decision']);

/** Every key must be named, so that a new one cannot slip through unredacted. */
type Complete<Shape> = { [Key in keyof Required<Shape>]: Shape[Key] };

function recorded<Shape extends object>(shape: Complete<Shape>): Shape {
  return Object.fromEntries(Object.entries(shape).filter(([, v]) => v !== undefined)) as Shape;
}

export function rewriteEvent(event: LogEvent, rewriter: Rewriter): LogEvent {
  const { name } = rewriter;
  const label = (key: string, text: string | undefined) =>
    text === undefined ? undefined : rewriter.under(key, text, false);
  const payload = <Value extends Json>(key: string, value: Value | undefined) =>
    value === undefined ? undefined : rewriter.under(key, value, true);
  const optionalName = (id: string | undefined) => (id === undefined ? undefined : name(id));
  const entries = (object: JsonObject | undefined) =>
    object &&
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => [name(key), payload(key, value)]),
    );
  const citations = (key: string, list: Citation[] | undefined) =>
    list?.map(({ id, text, about }) =>
      recorded<Citation>({
        id: optionalName(id),
        text: payload(key, text),
        about: about?.map(name),
      }),
    );
  const { review, probe, confidenceOrigin: origin } = event;

  return recorded<LogEvent>({
    id: name(event.id),
    parentIds: event.parentIds?.map(name),
    inferredParentIds: event.inferredParentIds?.map(name),
    containerId: optionalName(event.containerId),
    agent: label('agent', event.agent),
    toAgent: label('agent', event.toAgent),
    start: event.start,
    end: event.end,
    name: optionalName(event.name),
    kind: event.kind,
    writtenKind: label('kind', event.writtenKind),
    status: event.status,
    effect: event.effect,
    input: payload('input', event.input),
    output: payload('output', event.output),
    withheld: event.withheld,
    plumbing: event.plumbing,
    confidence: event.confidence,
    confidenceOrigin: origin && {
      via: origin.via,
      where: rewriter.under('confidence_origin', origin.where, origin.via === 'statement'),
    },
    alternatives: event.alternatives?.map(({ label: answer, confidence }) => ({
      label: rewriter.under('alternatives', answer, true),
      confidence,
    })),
    about: event.about?.map(name),
    evidence: citations('evidence', event.evidence),
    counterEvidence: citations('counter_evidence', event.counterEvidence),
    caveats: event.caveats?.map((caveat) => rewriter.under('caveats', caveat, true)),
    lowConfidenceFields: event.lowConfidenceFields?.map(name),
    fields: entries(event.fields),
    riskTier: event.riskTier,
    review:
      review &&
      recorded<typeof review>({
        action: REVIEW_ACTIONS.has(review.action ?? '')
          ? review.action
          : label('action', review.action),
        decision: payload('decision', review.decision),
        reasonTag: payload('reason_tag', review.reasonTag),
        reviewer: label('reviewer', review.reviewer),
        seconds: review.seconds,
        interaction: label('interaction', review.interaction),
        agentDecision: payload('agent_decision', review.agentDecision),
        agentConfidence: review.agentConfidence,
      }),
    correct: event.correct,
    itemId: label('item_id', event.itemId),
    suite: label('suite', event.suite),
    version: label('version', event.version),
    requestId: label('request_id', event.requestId),
    tokens: event.tokens,
    cost: event.cost,
    probe:
      probe &&
      recorded<typeof probe>({
        type: probe.type,
        baselineTaskId: optionalName(probe.baselineTaskId),
        expect: payload('expect', probe.expect),
      }),
    writes: event.writes?.map(name),
    asserts: event.asserts?.map(name),
    extra: entries(event.extra),
    records: event.records,
  });
}
