import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { listAt } from '../../../../shared/base/maps.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import type { LogEvent } from '../../../../shared/model/events/event.ts';
import { objectsIn } from '../../../common/chat-message.ts';

/** By each outermost tool event, the events that happened while it ran. Older logs nest them in it. */
export function eventsInTools(events: JsonObject[]): Map<JsonObject, JsonObject[]> {
  const inside = new Map<JsonObject, JsonObject[]>();
  const owners = new Map<Json | undefined, JsonObject>();
  // A tool's span begins just before its event, and neither names the other.
  const opening = new Map<Json | undefined, Json | undefined>();
  for (const event of events) {
    const owner = owners.get(event.event === 'span_begin' ? event.parent_id : event.span_id);
    if (owner && event.event === 'span_begin') owners.set(event.id ?? '', owner);
    else if (owner) listAt(inside, owner).push(event);
    else if (event.event === 'span_begin' && event.type === 'tool')
      opening.set(event.name, event.id);
    else if (event.event === 'tool') {
      const span = opening.get(event.function);
      opening.delete(event.function);
      if (span) owners.set(span, event);
      inside.set(event, objectsIn(event.events));
    }
  }
  return inside;
}

/** A sub-agent's steps, between the turn that called it and the call, whose report is no evidence. */
export function placeBefore(call: LogEvent, steps: LogEvent[]): LogEvent[] {
  const last = steps.at(-1);
  if (!last) return [call];
  const prefixed = (id: string) => `${call.id}/${id}`;
  for (const step of steps) {
    const parentIds = step.parentIds?.map(prefixed) ?? call.parentIds;
    Object.assign(step, { id: prefixed(step.id), agent: call.name }, parentIds && { parentIds });
  }
  if (last.kind === 'output') Object.assign(last, { kind: 'reasoning', name: STEP_NAMES.report });
  const followed = new Set(steps.flatMap(({ parentIds = [] }) => parentIds));
  call.parentIds = steps.map(({ id }) => id).filter((id) => !followed.has(id));
  call.kind = 'reasoning';
  delete call.effect;
  return [...steps, call];
}
