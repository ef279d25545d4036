import type { LogEvent } from '../../../shared/model/events/event.ts';
import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { type EventKey, roleOf } from '../../../shared/model/events/keys.ts';
import { setOwn } from '../../../shared/model/events/record-keys.ts';
import { readKind, readStatus, readText } from '../../../shared/model/events/values.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { decoded } from '../chat-message.ts';
import { copyKeys, joinDistinct, mergeDoubt, readFoundKeys } from './merge-keys.ts';

/** Where tracing libraries put a caller's own labels. */
const METADATA =
  /^(?:(?:ai\.telemetry\.|langfuse\.(?:observation\.)?|langsmith\.)?metadata|traceloop\.association\.properties)(?:\.|$)/;
const OURS = /^inquest(?:\.|$)/i;
const MOST_PARTS = 16;
/** Where a span's `inquest.event_id` is kept. Its own id must stay, because containers name it. */
const GIVEN_ID = 'inquest.event_id';

const UNMISTAKABLE = new Set<EventKey>([
  'confidence',
  'uncertainty_context',
  'alternatives',
  'about',
  'evidence',
  'counter_evidence',
  'caveats',
  'low_confidence_fields',
  'risk_tier',
  'human_action',
  'human_decision',
  'human_reason_tag',
  'review_seconds',
  'agent_decision',
  'agent_confidence',
]);
/** Ours only beside one of the above. */
const IN_COMPANY = new Set<EventKey>([
  'agent',
  'uncertainty',
  'fields',
  'reviewer',
  'interaction',
  'correct',
  'item_id',
  'suite',
  'probe',
  'writes',
  'asserts',
]);

interface Attribute {
  path: string[];
  value: Json;
  /** What the log wrote before the path. */
  prefix: string;
  key: EventKey | undefined;
  explicit: boolean;
}

/** Attributes can hold only text, numbers and lists of them, so structures arrive as JSON text. */
/** Attribute lists hold only plain values, so each item of one may be JSON text. */
function decodedItems(value: Json): Json {
  return Array.isArray(value)
    ? value.map((item) => decoded(item) ?? null)
    : (decoded(value) ?? null);
}

function collect(attributes: JsonObject, into: Attribute[], outer = '', inOurs = false): void {
  for (const [written, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    const label = inOurs ? written : written.replace(METADATA, '');
    const name = inOurs ? label : label.replace(OURS, '');
    const explicit = inOurs || name !== label;
    const prefix = outer + written.slice(0, written.length - name.length);
    if (name === '') {
      const inner = decodedItems(value);
      if (isJsonObject(inner) && prefix.length < 100) collect(inner, into, `${prefix}.`, explicit);
      continue;
    }
    const path = name.split('.', MOST_PARTS + 1);
    const { key } = roleOf(path[0] ?? '');
    if ((key || explicit) && path.length <= MOST_PARTS)
      into.push({ path, value, prefix, key, explicit });
  }
}

function ownAttributes(attributes: JsonObject): Attribute[] {
  const all: Attribute[] = [];
  collect(attributes, all);
  const isOurs = ({ key, path, value, explicit }: Attribute) => {
    if (explicit) return true;
    if (key === 'kind') return path.length === 1 && readKind(value) !== undefined;
    // `confidence.threshold` and `evidence.count` are settings and measures, not our lists.
    const shaped =
      path.length === 1 ||
      /^\d+$/.test(path[1] ?? '') ||
      key === 'uncertainty_context' ||
      key === 'alternatives';
    return key !== undefined && UNMISTAKABLE.has(key) && shaped;
  };
  if (!all.some(isOurs)) return [];
  const keepsCompany = ({ key, path }: Attribute) =>
    key !== undefined && IN_COMPANY.has(key) && (key !== 'agent' || path.length === 1);
  const prefixed = new Set(all.filter(({ explicit }) => explicit).map(({ key }) => key));
  return all.filter(
    (one) => one.explicit || (!prefixed.has(one.key) && (isOurs(one) || keepsCompany(one))),
  );
}

/** Rebuilds a value from `a.0.b` keys, which agree up to `depth`. */
function unflatten(parts: Attribute[], depth: number): Json {
  const whole = parts.findLast(({ path }) => path.length === depth);
  if (whole) return decodedItems(whole.value);
  const members = [...Map.groupBy(parts, ({ path }) => path[depth] ?? '')].map(
    ([name, inner]) => [name, unflatten(inner, depth + 1)] as const,
  );
  const isList =
    depth > 0 &&
    members.every(([name]) => /^\d+$/.test(name)) &&
    members.some(([name]) => Number(name) <= 1);
  if (isList) return members.sort(([a], [b]) => Number(a) - Number(b)).map(([, value]) => value);
  return Object.fromEntries(members);
}

/** What a program says of its own step outranks what a format guessed. */
export function applyAttributes(event: LogEvent, attributes: JsonObject, options: ReadOptions) {
  const own = ownAttributes(attributes);
  const keys = own.length > 0 && unflatten(own, 0);
  if (!isJsonObject(keys)) return { givesOutput: false };
  const written = (key: string) =>
    (own.find(({ path }) => path[0] === key.split('.')[0])?.prefix ?? '') + key;
  const given = (key: EventKey) => keys[own.find((one) => one.key === key)?.path[0] ?? ''] ?? null;
  const found = readFoundKeys(
    event,
    keys,
    (key) => ({ via: 'attribute', where: written(key) }),
    options,
  );

  mergeDoubt(event, found);
  if (found.output !== undefined) delete event.withheld;
  else if (found.withheld) delete event.output;
  if (given('kind') !== null || found.kind === 'review') {
    delete event.writtenKind;
    event.kind = found.kind;
  }
  if (given('kind') !== null || found.confidence !== undefined || found.evidence || found.caveats)
    delete event.plumbing;
  event.status = readStatus(given('status')) ?? event.status;
  copyKeys(event, found, ['writtenKind', 'agent', 'toAgent', 'name', 'start', 'end', 'plumbing']);
  copyKeys(event, found, ['input', 'output', 'withheld', 'containerId', 'review', 'correct']);
  copyKeys(event, found, ['itemId', 'suite', 'version', 'requestId', 'tokens', 'cost', 'probe']);
  copyKeys(event, found, ['effect', 'writes', 'asserts']);
  for (const key of ['parentIds', 'inferredParentIds'] as const) {
    if (found[key]) event[key] = joinDistinct(event[key], found[key]);
  }

  const extra: JsonObject = { ...event.extra };
  for (const [key, value] of Object.entries(found.extra ?? {})) {
    if (roleOf(key).key !== 'confidence') setOwn(extra, written(key), value ?? null);
  }
  if (found.id !== '') extra[GIVEN_ID] = found.id;
  const taskId = readText(given('task_id'));
  if (taskId !== undefined) extra['inquest.task_id'] = taskId;
  if (Object.keys(extra).length > 0) event.extra = extra;
  return { givesOutput: found.output !== undefined };
}

/** Lets `inquest.parent_id` name a span by its `inquest.event_id`. */
export function linkGivenIds(events: LogEvent[]): void {
  const spanIds = new Map<Json, string>();
  for (const { id, extra } of events) if (extra?.[GIVEN_ID]) spanIds.set(extra[GIVEN_ID], id);
  if (spanIds.size === 0) return;
  for (const { id } of events) spanIds.delete(id);
  for (const event of events) {
    if (event.parentIds)
      event.parentIds = [...new Set(event.parentIds.map((id) => spanIds.get(id) ?? id))];
  }
}
