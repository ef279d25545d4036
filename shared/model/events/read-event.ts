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

/** A part of an event that is read from one key alone. */
interface Field {
  slot: number;
  name: keyof LogEvent;
  take(keys: RecordKeys): unknown;
}

function single<Name extends keyof LogEvent>(
  name: Name,
  slot: number,
  read: (value: Json) => LogEvent[Name] | undefined,
): Field {
  return { slot, name, take: (keys) => keys.take(slot, read) };
}

function list<Name extends keyof LogEvent>(
  name: Name,
  slot: number,
  read: (value: Json) => (LogEvent[Name] & unknown[]) | undefined,
): Field {
  return { slot, name, take: (keys) => keys.takeAll(slot, read) };
}

function ids(name: 'parentIds' | 'inferredParentIds', slot: number): Field {
  return { slot, name, take: (keys) => distinct(keys.takeAll(slot, readTexts)) };
}

const LINKS = [
  ids('parentIds', SLOT.parent_id),
  ids('inferredParentIds', SLOT.inferred_parent_ids),
  single('containerId', SLOT.container_id, readText),
];
const NAMING = [
  single('agent', SLOT.agent, readText),
  single('name', SLOT.name, readText),
  single('effect', SLOT.effect, readEffect),
  single('input', SLOT.input, asItIs),
];
const VISIBILITY = [
  single('withheld', SLOT.withheld, readWithheld),
  single('plumbing', SLOT.plumbing, readBoolean),
];
const GROUNDS = [
  list('about', SLOT.about, readTexts),
  list('evidence', SLOT.evidence, readCitations),
  list('counterEvidence', SLOT.counter_evidence, readCitations),
];
const BOOKKEEPING = [
  single('correct', SLOT.correct, readBoolean),
  single('itemId', SLOT.item_id, readText),
  single('suite', SLOT.suite, readText),
  single('version', SLOT.version, readText),
  single('requestId', SLOT.request_id, readText),
  single('tokens', SLOT.tokens, readAmount),
  single('cost', SLOT.cost, readAmount),
  single('probe', SLOT.probe, readProbe),
  list('writes', SLOT.writes, readTexts),
  list('asserts', SLOT.asserts, readTexts),
];

/** A record has few of the keys, and passing over the rest in a table costs next to nothing. */
function readFields(fields: readonly Field[], keys: RecordKeys, event: LogEvent): void {
  for (const field of fields) if (keys.first(field.slot)) put(event, field.name, field.take(keys));
}

function put(event: LogEvent, name: keyof LogEvent, value: unknown): void {
  if (value !== undefined) (event as Record<keyof LogEvent, unknown>)[name] = value;
}

const REVIEW_SLOTS = [
  ...[SLOT.human_action, SLOT.human_decision, SLOT.human_reason_tag, SLOT.reviewer],
  ...[SLOT.review_seconds, SLOT.interaction, SLOT.agent_decision, SLOT.agent_confidence],
];

function readReview(keys: RecordKeys, doubt: DoubtReader): Review | undefined {
  if (!keys.hasAny(REVIEW_SLOTS)) return undefined;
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
  const times: Json[] = [];
  const readTime = (value: Json) => {
    times.push(value);
    return readInstant(value, options.dates);
  };

  if (!kind) put(event, 'writtenKind', writtenKind);
  readFields(LINKS, keys, event);
  if (options.containers) readParentAsContainer(event);
  put(event, 'toAgent', keys.take(SLOT.to_agent, readText));
  put(event, 'start', keys.take(SLOT.timestamp, readTime));
  put(event, 'end', keys.take(SLOT.end_timestamp, readTime));
  readFields(NAMING, keys, event);

  const output = keys.take(SLOT.output, asItIs);
  if (typeof output === 'string' && REDACTED.test(output)) event.withheld = 'redacted';
  else put(event, 'output', output);
  const literalOutput = keys.take(SLOT.literal_output, readBoolean) ?? false;
  readFields(VISIBILITY, keys, event);

  const doubt = new DoubtReader(keys, options.scale);
  doubt.readInto(event);
  readFields(GROUNDS, keys, event);
  const fields = keys.take(SLOT.fields, readObject);
  if (fields && Object.keys(fields).length > 0) event.fields = fields;
  put(event, 'riskTier', keys.take(SLOT.risk_tier, readRiskTier));
  put(event, 'review', readReview(keys, doubt));
  readFields(BOOKKEEPING, keys, event);
  put(event, 'extra', keys.leftOver());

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
