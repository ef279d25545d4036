import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import { eventsInTools } from './sub-agents.ts';

/** A message, with the model call or tool call that gave it. */
export interface Entry {
  fields: JsonObject;
  event?: JsonObject;
}

const ATTACHMENT = /^(?:attachment|tc):\/\/(\w+)$/;

/** Inspect keeps a long text once, and writes its hash wherever it stood. */
export function withAttachments(value: Json | undefined, sample: JsonObject): Json {
  const attachments = objectOr(sample.attachments ?? objectOr(sample.transcript).content);
  return JSON.parse(JSON.stringify(value ?? null), (_key, item: Json) => {
    const key = typeof item === 'string' ? ATTACHMENT.exec(item)?.[1] : undefined;
    return key && Object.hasOwn(attachments, key) ? attachments[key] : item;
  }) as Json;
}

function eventsOf(sample: JsonObject): JsonObject[] {
  return objectsIn(sample.events ?? objectOr(sample.transcript).events);
}

const isCall = ({ event, error }: JsonObject) => event === 'tool' || (event === 'model' && !error);

/** A grader's calls come last, and are no part of the run. */
function callsOf(sample: JsonObject): JsonObject[] {
  const events = eventsOf(sample);
  const scoring = events.findIndex(({ type }) => type === 'scorer' || type === 'scorers');
  return events.slice(0, scoring < 0 ? undefined : scoring).filter(isCall);
}

function responseOf({ output }: JsonObject): JsonObject {
  return objectOr(objectsIn(objectOr(output).choices)[0]?.message);
}

function messageOf(event: JsonObject): JsonObject {
  if (event.event === 'model') return responseOf(event);
  const { id, result, error } = event;
  return { role: 'tool', tool_call_id: id, function: event.function, content: result, error };
}

/** Older messages have no id, and are known by their first call or their text. */
function keyOf(fields: JsonObject, sample: JsonObject): string {
  if (fields.role === 'tool') return `result ${readText(fields.tool_call_id)}`;
  const id = readText(objectsIn(fields.tool_calls)[0]?.id ?? fields.id);
  return id ? `reply ${id}` : JSON.stringify(withAttachments(fields.content, sample));
}

function join(sample: JsonObject): { entries: Entry[]; unjoined: JsonObject[] } {
  const messages = objectsIn(sample.messages);
  const calls = callsOf(sample);
  // An agent that keeps a conversation of its own leaves only its calls.
  if (!messages.some(({ role }) => role === 'assistant')) {
    const made = calls.map((event) => ({ fields: messageOf(event), event }));
    return { entries: [...messages.map((fields) => ({ fields })), ...made], unjoined: [] };
  }
  const waiting = Map.groupBy(calls.toReversed(), (event) => keyOf(messageOf(event), sample));
  const entries = messages.map((fields) => {
    const isMade = fields.role === 'assistant' || fields.role === 'tool';
    return { fields, event: isMade ? waiting.get(keyOf(fields, sample))?.pop() : undefined };
  });
  return { entries, unjoined: [...waiting.values()].flat() };
}

function filled({ fields, event }: Entry, sample: JsonObject): Entry {
  return { fields: objectOr(withAttachments(fields, sample)), event };
}

export function entriesOf(sample: JsonObject): Entry[] {
  const { entries } = join(sample);
  const { input } = sample;
  const asked = typeof input === 'string' ? [{ role: 'user', content: input }] : objectsIn(input);
  // A sample that failed early has no messages.
  const opening = objectsIn(sample.messages).length > 0 ? [] : asked;
  const all = [...opening.map((fields): Entry => ({ fields })), ...entries];
  if (all[0]) all[0].event ??= { timestamp: eventsOf(sample)[0]?.timestamp };
  return all.map((entry) => filled(entry, sample));
}

/** By the id of its call, what an agent that was used as a tool did. A hand-off's is in the messages. */
export function subAgentsOf(
  sample: JsonObject,
  messages = join(sample).entries,
): Map<string | undefined, Entry[]> {
  const joined = new Set(messages.map(({ event }) => event));
  const subAgents = new Map<string | undefined, Entry[]>();
  for (const [tool, events] of eventsInTools(eventsOf(sample))) {
    const calls = events.filter(isCall);
    // A plain tool may ask a model too.
    const isAgent = calls.some(({ event }) => event === 'tool');
    if (!isAgent || !joined.has(tool) || calls.some((call) => joined.has(call))) continue;
    const entries = calls.map((event) => filled({ fields: messageOf(event), event }, sample));
    subAgents.set(readText(tool.id) ?? '', entries);
  }
  return subAgents;
}

/** The calls that the messages leave out, such as those that a tool made to a model. */
export function unreadEvents(sample: JsonObject): string[] {
  const { entries, unjoined } = join(sample);
  const read = new Set([...subAgentsOf(sample, entries).values()].flat().map(({ event }) => event));
  return unjoined
    .filter((event) => !read.has(event))
    .map(({ event }) => `${readText(event)} event`);
}
