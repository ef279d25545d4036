import type { Citation, Instant, Status } from '../../shared/model/events/event.ts';
import { isJsonObject, type Json } from '../../shared/base/json.ts';
import { parseJson } from '../read/json/parse.ts';

export type Role = 'system' | 'user' | 'assistant' | 'tool';

export interface ToolCall {
  id?: string;
  name?: string;
  /** Decoded, if it was JSON in a string. */
  input?: Json;
  /** Only a request for approval. If it is given, the call is written again. */
  asksApproval?: boolean;
}

/** A person's answer to a request for approval. */
export interface Approval {
  approved: boolean;
  requestId?: string;
  reason?: string;
}

export interface ToolResult {
  callId?: string;
  name?: string;
  /** Decoded, if it was JSON in a string. Absent means not recorded. */
  output?: Json;
  status: Status;
  /** The pages or documents that a search found. */
  sources?: Citation[];
}

/** One message, whichever provider wrote it. */
export interface ChatMessage {
  role: Role;
  /** The speaker, where a log names one. */
  name?: string;
  toAgent?: string;
  /** Where one record holds several messages, each with its own time. */
  time?: Instant;
  /** A program wrote it in the user's name. */
  injected?: boolean;
  approval?: Approval;
  text?: string;
  reasoning?: string;
  /** The model reasoned, and the provider hid it. */
  opaque?: boolean;
  toolCalls: ToolCall[];
  toolResults: ToolResult[];
  /** What an assistant cites, or the documents that a user hands over. */
  citations: Citation[];
  /** The types of parts that are not text, such as `image`. */
  attachments: string[];
  /** One for each token, as written: -9999 is a provider's mark for "very unlikely". */
  logprobs?: number[];
}

export function emptyMessage(role: Role): ChatMessage {
  return { role, toolCalls: [], toolResults: [], citations: [], attachments: [] };
}

export function copyOfMessage(message: ChatMessage): ChatMessage {
  return {
    ...message,
    toolCalls: [...message.toolCalls],
    toolResults: [...message.toolResults],
    citations: [...message.citations],
    attachments: [...message.attachments],
  };
}

export function paragraphs(first?: string, second?: string): string | undefined {
  return first && second ? `${first}\n\n${second}` : first || (second ?? first);
}

/** Adds a further piece of the same response. */
export function extendMessage(message: ChatMessage, piece: ChatMessage): void {
  if (piece.text !== undefined) message.text = paragraphs(message.text, piece.text);
  if (piece.reasoning) message.reasoning = paragraphs(message.reasoning, piece.reasoning);
  if (piece.opaque) message.opaque = true;
  if (piece.logprobs) message.logprobs = (message.logprobs ?? []).concat(piece.logprobs);
  for (const call of piece.toolCalls) message.toolCalls.push(call);
  for (const result of piece.toolResults) message.toolResults.push(result);
  for (const citation of piece.citations) message.citations.push(citation);
  for (const attachment of piece.attachments) message.attachments.push(attachment);
}

/** An object or list that was written into a string. Other text, "007" included, stays text. */
export function decoded(value: Json | undefined): Json | undefined {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value ?? undefined;
  return parseJson(value) ?? value;
}

export function objectsIn(value: Json | undefined) {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

export function objectOr(value: Json | undefined) {
  return isJsonObject(value) ? value : {};
}
