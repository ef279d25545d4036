import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import type { Approval } from '../../chat-message.ts';

export const MCP_APPROVAL = /^mcp_approval_(?:request|response)$/;

/** A person's yes or no to a call, as OpenAI's Responses and Vercel's AI SDK write it. */
export function readApproval(part: JsonObject): Approval | undefined {
  const isAnswer = part.type === 'mcp_approval_response' || part.type === 'tool-approval-response';
  const approved = part.approve ?? part.approved;
  if (!isAnswer || typeof approved !== 'boolean') return undefined;
  return withoutAbsent({
    approved,
    requestId: readText(part.approval_request_id),
    reason: readText(part.reason),
  });
}
