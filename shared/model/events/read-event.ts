import type { ReadOptions } from '../imports/options.ts';
import { type Message, message } from '../../i18n/message.ts';
import type { LogEvent, Review } from './event.ts';
import { inferKind } from './infer-kind.ts';
import { excerptOf, type Json, type JsonObject } from '../../base/json.ts';
import { SLOT } from './keys.ts';
import { DoubtReader } from './read-doubt.ts';
import { type Entry, isBlank, RecordKeys } from './record-keys.ts';
import { readInstant } from './time.ts';
import {
  readAmount,
  readBoolean,
  readCitations,
  readEffect,
  readHumanAction,
  readKind,
  readObject,
  readProbe,
  readRiskTier,
  readStatus,
  readText,
  readTexts,
  readWithheld,
  withoutAbsent,
  wordReader,
} from './values.ts';

export interface EventReading {
  taskId: string | undefined;
  /** Its `id` is empty if the record names none. */
  event: LogEvent;
  /** It has at least one of our keys. */
  recognised: boolean;
  /** Nothing is to be looked for inside its output. */
  literalOutput: boolean;
  /** Why the record must be skipped. */
  fault: Message | undefined;
  /** Values that could not be read, and were kept in `extra`. */
  odd: Entry[];
  /** Bare confidence numbers and written times, from which the source's options are settled. */
  figures: number[];
  times: Json[];
}

const REDACTED = /^(?:\[redacted\]|<redacted>|__redacted__)$/i;
const IDENTITY_KEYS = new Set<string | undefined>(['task_id', 'event_id', 'parent_id']);

const readInteraction = wordReader(['approval', 'clarification', 'choice', 'milestone', 'rating']);
const asItIs = (value: Json) => value;

function readReview(keys: RecordKeys, doubt: DoubtReader): Review | undefined {
  const review = withoutAbsent({
    action: keys.take(SLOT.human_action, (value) => readHumanAction(value) ?? readText(value)),
    decision: keys.take(SLOT.human_decision, (value) => (isBlank(value) ? undefined : value)),
    reasonTag: keys.take(SLOT.human_reason_tag, readText),
    reviewer: keys.take(SLOT.reviewer, readText),
    seconds: keys.take(SLOT.review_seconds, readAmount),
    interaction: keys.take(SLOT.interaction, (value) => readInteraction(value) ?? readText(value)),
    agentDecision: keys.take(SLOT.agent_decision, (value) => (isBlank(value) ? undefined : value)),
    agentConfidence: doubt.agentConfidence(),
  });
  return Object.keys(review).length > 0 ? review : undefined;
}

function distinct(ids: string[] | undefined): string[] | undefined {
  return ids && ids.length > 1 ? [...new Set(ids)] : ids;
}

/** A step has one container, so any further parents stay sources. */
function readParentAsContainer(event: LogEvent): void {
  if (!event.parentIds || event.containerId !== undefined) return;
  [event.containerId, ...event.parentIds] = event.parentIds;
  if (event.parentIds.length === 0) delete event.parentIds;
}

/** An id or parent that cannot be read would put the step in the wrong place. Other names may mean something else. */
function identityFault(odd: Entry[]): Message | undefined {
  const entry = odd.find(({ role, rank }) => IDENTITY_KEYS.has(role.key) && rank <= 0);
  return (
    entry && message('reading.id-unreadable', { key: entry.written, value: excerptOf(entry.value) })
  );
}

/** Reads one record of our format. Never throws. */
export function readEvent(record: JsonObject, options: ReadOptions = {}): EventReading {
  const keys = new RecordKeys(record, options.map);
  const taskId = keys.take(SLOT.task_id, readText);
  const writtenKind = keys.take(SLOT.kind, readText);
  const kind = writtenKind === undefined ? inferKind(keys) : readKind(writtenKind);
  const event: LogEvent = {
    id: keys.take(SLOT.event_id, readText) ?? '',
    kind: kind ?? 'reasoning',
    status: keys.take(SLOT.status, readStatus) ?? 'ok',
  };
  const put = <Key extends keyof LogEvent>(key: Key, value: LogEvent[Key] | undefined) => {
    if (value !== undefined) event[key] = value;
  };
  const times: Json[] = [];
  const readTime = (value: Json) => {
    times.push(value);
    return readInstant(value, options.dates);
  };

  if (!kind) put('writtenKind', writtenKind);
  put('parentIds', distinct(keys.takeAll(SLOT.parent_id, readTexts)));
  put('inferredParentIds', distinct(keys.takeAll(SLOT.inferred_parent_ids, readTexts)));
  put('containerId', keys.take(SLOT.container_id, readText));
  if (options.containers) readParentAsContainer(event);
  put('toAgent', keys.take(SLOT.to_agent, readText));
  put('start', keys.take(SLOT.timestamp, readTime));
  put('end', keys.take(SLOT.end_timestamp, readTime));
  put('agent', keys.take(SLOT.agent, readText));
  put('name', keys.take(SLOT.name, readText));
  put('effect', keys.take(SLOT.effect, readEffect));
  put('input', keys.take(SLOT.input, asItIs));

  const output = keys.take(SLOT.output, asItIs);
  if (typeof output === 'string' && REDACTED.test(output)) event.withheld = 'redacted';
  else put('output', output);
  const literalOutput = keys.take(SLOT.literal_output, readBoolean) ?? false;
  put('withheld', keys.take(SLOT.withheld, readWithheld));
  put('plumbing', keys.take(SLOT.plumbing, readBoolean));

  const doubt = new DoubtReader(keys, options.scale);
  doubt.readInto(event);
  put('about', keys.takeAll(SLOT.about, readTexts));
  put('evidence', keys.takeAll(SLOT.evidence, readCitations));
  put('counterEvidence', keys.takeAll(SLOT.counter_evidence, readCitations));
  const fields = keys.take(SLOT.fields, readObject);
  if (fields && Object.keys(fields).length > 0) event.fields = fields;
  put('riskTier', keys.take(SLOT.risk_tier, readRiskTier));
  put('review', readReview(keys, doubt));
  put('correct', keys.take(SLOT.correct, readBoolean));
  put('itemId', keys.take(SLOT.item_id, readText));
  put('suite', keys.take(SLOT.suite, readText));
  put('version', keys.take(SLOT.version, readText));
  put('requestId', keys.take(SLOT.request_id, readText));
  put('tokens', keys.take(SLOT.tokens, readAmount));
  put('cost', keys.take(SLOT.cost, readAmount));
  put('probe', keys.take(SLOT.probe, readProbe));
  put('writes', keys.takeAll(SLOT.writes, readTexts));
  put('asserts', keys.takeAll(SLOT.asserts, readTexts));
  put('extra', keys.leftOver());

  const fault = doubt.fault ?? identityFault(keys.odd);
  return {
    taskId,
    event,
    recognised: keys.recognised,
    literalOutput,
    fault,
    odd: keys.odd,
    figures: doubt.figures,
    times,
  };
}
