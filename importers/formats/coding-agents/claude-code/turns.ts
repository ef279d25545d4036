import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';
import type { MessagePart } from '../../../common/messages/conversation.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { tokensUsed } from '../../../common/messages/usage.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { isSameJson } from '../../../common/same-json.ts';
import { endsInFailure, isEnding, isQueued, messageOf } from './entries.ts';

/** One entry, or all the entries that one response was split over. */
export interface Turn {
  id: string;
  /** The first of its entries. */
  entry: JsonObject;
  line: number;
  /** Empty for bookkeeping, which only passes the chain on. */
  pieces: MessagePart[];
  parentUuid: string | undefined;
  /** Where the log names no parent: the turn before it from the same agent. */
  previous: Turn | undefined;
  isSubAgent: boolean;
  tokens?: number;
}

function piecesOf(record: ParsedRecord): MessagePart[] {
  const { value } = record;
  const time = readInstant(value.timestamp ?? null);
  return (readMessages(messageOf(value)) ?? []).map((message) => ({ message, record, time }));
}

/** A stream's last line repeats the last reply, which only a run printed as one object lacks. */
function addsNothing(ending: JsonObject, last: Turn | undefined): boolean {
  if (endsInFailure(ending)) return last !== undefined && isApiError(last.entry);
  return last !== undefined;
}

export function isApiError({ isApiErrorMessage, type, error }: JsonObject): boolean {
  return isApiErrorMessage === true || (type === 'assistant' && typeof error === 'string');
}

export function readTurns(records: ParsedRecord[]): { turns: Turn[]; byUuid: Map<string, Turn> } {
  const turns: Turn[] = [];
  const byUuid = new Map<string, Turn>();
  const byResponse = new Map<string, Turn>();
  const versions = new Map<string, Json[]>();
  const latest = new Map<string, Turn>();
  let lastUuid: string | undefined;

  for (const record of records) {
    const { value: entry, line } = record;
    if (isEnding(entry) && addsNothing(entry, latest.get('main'))) continue;
    const uuid = readText(entry.uuid) ?? `entry-${turns.length + 1}`;
    const { id, content, usage } = objectOr(entry.message);
    // Resuming a session writes its entries again, with other bookkeeping around them.
    const earlier = versions.get(uuid) ?? [];
    if (earlier.some((version) => isSameJson(version, content ?? null))) continue;
    versions.set(uuid, [...earlier, content ?? null]);

    const responseId = entry.type === 'assistant' ? readText(id) : undefined;
    const caller = readText(entry.parent_tool_use_id);
    const isSubAgent = entry.isSidechain === true || caller !== undefined;
    const agent = isSubAgent ? `sub:${readText(entry.agentId) ?? caller ?? ''}` : 'main';
    let turn = responseId ? byResponse.get(responseId) : undefined;
    if (!turn) {
      const named = readText(entry.parentUuid ?? entry.logicalParentUuid);
      // No entry can name a queued message that has no `uuid`, though the next one follows it.
      const before = latest.get(agent)?.entry;
      const followsQueued = before && isQueued(before) && !before.uuid && named === lastUuid;
      const parentUuid = followsQueued ? undefined : named;
      const opensSubAgent = isSubAgent && entry.parentUuid === null;
      turn = {
        id: earlier.length === 0 ? uuid : `${uuid}~${earlier.length + 1}`,
        entry,
        line,
        pieces: [],
        parentUuid,
        previous: parentUuid || opensSubAgent ? undefined : latest.get(agent),
        isSubAgent,
      };
      turns.push(turn);
      latest.set(agent, turn);
      if (responseId) byResponse.set(responseId, turn);
    }
    for (const part of piecesOf(record)) turn.pieces.push(part);
    // Each entry of a response repeats its usage.
    turn.tokens = tokensUsed(usage) ?? turn.tokens;
    lastUuid = readText(entry.uuid) ?? lastUuid;
    if (!byUuid.has(uuid)) byUuid.set(uuid, turn);
  }
  return { turns, byUuid };
}
