import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { readText } from '../../../shared/model/events/values.ts';
import {
  type ChatMessage,
  emptyMessage,
  objectOr,
  objectsIn,
  paragraphs,
  type Role,
  type ToolCall,
  type ToolResult,
} from '../chat-message.ts';
import { MCP_APPROVAL, readApproval } from './dialects/approvals.ts';
import { plainBlocks } from './dialects/bedrock.ts';
import { readDocument } from './dialects/documents.ts';
import { readCall, readHostedCall, readResult, readSources } from './read-tools.ts';

const RESULT = /tool[_-](?:result|error)$|_call_(?:output|response|result)$/;
const HOSTED = /^(?:web_search|file_search|code_interpreter|image_generation|mcp)_call$/;
const CALL = /tool_use$|[_-]call$/;
const REASONING = /^(?:redacted[_-])?(?:thinking|reasoning)$/;

/** Whether a part of this type can stand in a list of messages, as in OpenAI's Responses. */
export function standsAlone(part: JsonObject): boolean {
  const type = readText(part.type) ?? '';
  if (REASONING.test(type)) return 'summary' in part || 'encrypted_content' in part;
  if (HOSTED.test(type) || MCP_APPROVAL.test(type)) return true;
  const hasCallId = 'call_id' in part || 'callId' in part || 'toolCallId' in part;
  return hasCallId && (RESULT.test(type) || CALL.test(type));
}

export function readLogprobs(value: Json | undefined): number[] | undefined {
  const tokens = isJsonObject(value) ? (value.content ?? value.chosenCandidates) : value;
  const figures = objectsIn(tokens)
    .map((token) => token.logprob ?? token.logProbability)
    .filter((figure) => typeof figure === 'number');
  return figures.length > 0 ? figures : undefined;
}

function reasoningIn(part: JsonObject): string | undefined {
  const pieces = [...objectsIn(part.summary), ...objectsIn(part.content)].map(({ text }) => text);
  return (
    readText(part.thinking ?? part.reasoning ?? part.text ?? part.content) ??
    readText(pieces.filter((text) => typeof text === 'string').join('\n\n'))
  );
}

/** Gathers one written message. A result amid an assistant's parts cuts it, so that order is kept. */
export class PartReader {
  readonly messages: ChatMessage[] = [];
  private readonly role: Role;
  private afterCitation = false;

  constructor(role: Role) {
    this.role = role;
  }

  /** The message that the next part belongs to. */
  current(role = this.role): ChatMessage {
    const last = this.messages.at(-1);
    if (last?.role === role && !last.approval) return last;
    const message = emptyMessage(role);
    this.messages.push(message);
    return message;
  }

  addContent(content: Json | undefined): void {
    for (const part of Array.isArray(content) ? content : [content]) {
      if (isJsonObject(part)) for (const plain of plainBlocks(part)) this.addPart(plain);
      else if (typeof part === 'string' || typeof part === 'number') this.addText(String(part), {});
    }
  }

  addCall(call: ToolCall): void {
    this.current().toolCalls.push(call);
  }

  addResult(result: ToolResult): void {
    this.current('tool').toolResults.push(result);
  }

  addReasoning(text: string | undefined): void {
    const message = this.current();
    if (text) message.reasoning = paragraphs(message.reasoning, text);
    else message.opaque = true;
  }

  private addPart(part: JsonObject): void {
    const type = readText(part.type) ?? '';
    const call = part.functionCall ?? part.function_call;
    const response = part.functionResponse ?? part.function_response;
    const text = part.text ?? part.refusal ?? (type === 'text' ? part.content : undefined);
    const approval = readApproval(part);
    const document = readDocument(part);
    if (approval) this.messages.push({ ...emptyMessage('user'), approval });
    else if (type === 'mcp_approval_request')
      this.addCall({ ...readCall(part), asksApproval: true });
    else if (document) this.current().citations.push(document);
    else if (call) this.addCall(readCall(objectOr(call)));
    else if (response) this.addResult(readResult(objectOr(response)));
    else if (RESULT.test(type)) this.addResult(readResult(part));
    else if (HOSTED.test(type)) {
      const [hosted, result] = readHostedCall(part, type);
      this.addCall(hosted);
      this.addResult(result);
    } else if (CALL.test(type))
      this.addCall({ name: type.replace(/_call$/, ''), ...readCall(part) });
    else if (REASONING.test(type) || part.thought === true) this.addReasoning(reasoningIn(part));
    else if (typeof text === 'string') this.addText(text, part);
    else if (type) this.current().attachments.push(type);
    else if (part.inlineData ?? part.inline_data ?? part.fileData ?? part.file_data)
      this.current().attachments.push('file');
    else this.addText(JSON.stringify(part), {});
  }

  private addText(text: string, part: JsonObject): void {
    const message = this.current();
    const citations = readSources(part.citations ?? part.annotations);
    // Anthropic cuts a sentence into blocks where a citation starts and ends.
    const cited = objectsIn(part.citations).length > 0;
    const runsOn =
      cited || this.afterCitation || /^\s/.test(text) || /\s/.test(message.text?.at(-1) ?? '');
    message.text = runsOn ? (message.text ?? '') + text : paragraphs(message.text, text);
    this.afterCitation = cited;
    for (const citation of citations) message.citations.push(citation);
    const logprobs = readLogprobs(part.logprobs);
    if (logprobs) message.logprobs = (message.logprobs ?? []).concat(logprobs);
  }
}
