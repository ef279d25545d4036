import { isJsonObject, type JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';
import { isToolReport } from './tool-reports.ts';

export type LineRole =
  | 'header'
  | 'settings'
  | 'prompt'
  | 'response'
  | 'result'
  | 'tool-report'
  | 'agent-message'
  | 'usage'
  | 'summary'
  | 'notice'
  | 'interruption'
  | 'failure';

export interface Line {
  /** As the import report names it. */
  type: string | undefined;
  /** Absent for bookkeeping, for events that repeat an item, and for what we do not know. */
  role: LineRole | undefined;
  body: JsonObject;
}

const ROLES = new Map<string | undefined, LineRole>([
  ['session_meta', 'header'],
  ['turn_context', 'settings'],
  ['compacted', 'summary'],
  ['event_msg/token_count', 'usage'],
  ['event_msg/turn_aborted', 'interruption'],
  ['event_msg/error', 'failure'],
  ['thread.started', 'header'],
  ['turn.completed', 'usage'],
  ['turn.failed', 'failure'],
  ['error', 'failure'],
  ['item.completed/reasoning', 'response'],
  ['item.completed/agent_message', 'response'],
  ['item.completed/assistant_message', 'response'],
  ['item.completed/plan', 'response'],
  ['item.completed/error', 'notice'],
]);

export function isExecEvent({ type }: JsonObject): boolean {
  return typeof type === 'string' && (type.includes('.') || type === 'error');
}

/** Of an item in the shape of OpenAI's Responses. */
function itemRole(item: JsonObject): LineRole | undefined {
  const type = readText(item.type) ?? '';
  if (type === 'message') return item.role === 'assistant' ? 'response' : 'prompt';
  if (type === 'agent_message') return 'agent-message';
  if (type === 'reasoning' || type.endsWith('_call')) return 'response';
  return type.endsWith('_output') ? 'result' : undefined;
}

export function readLine(value: JsonObject): Line {
  if (value.type === undefined) {
    const isHeader = 'id' in value && 'instructions' in value;
    const type = isHeader ? 'session_meta' : readText(value.record_type);
    return { type, role: ROLES.get(type), body: value };
  }
  const payload = objectOr(value.payload ?? value);
  const body = isJsonObject(payload.item) ? payload.item : payload;
  const levels = [...new Set([value, payload, body])];
  const type = levels.flatMap((level) => readText(level.type ?? level.item_type) ?? []).join('/');
  if (value.type === 'response_item' || (body === value && !isExecEvent(value)))
    return { type, role: itemRole(body), body };
  if (type === 'event_msg/task_complete' && body.error) return { type, role: 'failure', body };
  const hasEnded = body === payload || /^item[._]completed$/.test(readText(payload.type) ?? '');
  const isReport = hasEnded && isToolReport(body);
  return { type, role: ROLES.get(type) ?? (isReport ? 'tool-report' : undefined), body };
}
