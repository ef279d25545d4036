import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readText, readTexts } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';

/** The type of the record that holds a sub-agent's `.meta.json`, with that agent's id. */
export const SUB_AGENT_METADATA = 'sub-agent-metadata';

const FROM_A_PERSON = new Set<unknown>([undefined, 'human', 'channel', 'unclassified']);
/** Older versions mark these by their text alone. */
const NOTICE =
  /^\s*(?:<(?:task-notification|teammate-message|local-command-(?:stdout|stderr|caveat))[ >]|\[Request interrupted by user[^\]\n]*\]\s*$)/;

export function speaks(entry: JsonObject): boolean {
  return entry.type === 'user' || entry.type === 'assistant';
}

/** A message that was sent while the agent worked. */
export function isQueued({ type, attachment }: JsonObject): boolean {
  return type === 'attachment' && objectOr(attachment).type === 'queued_command';
}

/** The last line of a streamed run. */
export function isEnding(entry: JsonObject): boolean {
  return entry.type === 'result' && 'subtype' in entry && 'session_id' in entry;
}

/** `subtype` can say success for a run that failed. */
export function endsInFailure(entry: JsonObject): boolean {
  const { is_error, subtype } = entry;
  return isEnding(entry) && (is_error === true || readText(subtype)?.startsWith('error') === true);
}

export function messageOf(entry: JsonObject): Json | undefined {
  if (isQueued(entry)) return { role: 'user', content: objectOr(entry.attachment).prompt ?? '' };
  if (!isEnding(entry)) return speaks(entry) ? entry.message : undefined;
  const causes = readTexts(entry.errors ?? null)?.join('\n');
  const cause = endsInFailure(entry) ? (readText(causes) ?? entry.subtype) : undefined;
  const content = readText(entry.result) ?? cause;
  return content ? { role: 'assistant', content } : undefined;
}

/** Whether the program, or another agent, wrote this entry in the user's name. */
export function isInjected(entry: JsonObject, text: Json | undefined): boolean {
  const { isMeta, isSynthetic, origin, commandMode } = { ...entry, ...objectOr(entry.attachment) };
  if (isMeta === true || isSynthetic === true || commandMode === 'task-notification') return true;
  return (
    !FROM_A_PERSON.has(objectOr(origin).kind) || (typeof text === 'string' && NOTICE.test(text))
  );
}
