import { isJsonObject, jsonToText } from '../../../shared/base/json.ts';
import { listAt } from '../../../shared/base/maps.ts';
import type { ToolCall, ToolResult } from '../chat-message.ts';
import { isRedacted, readOutput, resultsIn } from './content.ts';
import { addParent, contains, type SpanNode, type SpanTree } from './span-tree.ts';

interface Request {
  call: ToolCall;
  asker: SpanNode;
  answerer?: SpanNode;
  used?: boolean;
}

/** How many unanswered calls of one name are remembered. */
const MOST_WAITING = 256;

/** A span with no call id takes the latest model's call of its name, by its arguments if they tell. */
function byName(waiting: Request[], node: SpanNode): Request | undefined {
  const open = waiting.filter(({ answerer }) => !answerer);
  const input = JSON.stringify(node.event.input);
  const latest = open.filter(({ asker }) => asker === open.at(-1)?.asker);
  const isSame = ({ call }: Request) => JSON.stringify(call.input) === input;
  return latest.find(isSame) ?? open.findLast(isSame) ?? latest[0];
}

function answer(request: Request, node: SpanNode): void {
  const { asker, call } = request;
  request.answerer = node;
  if (node.role !== 'tool' && node.role !== 'retrieval' && node.role !== 'check') {
    node.role = 'tool';
    delete node.event.output;
    readOutput(node);
  }
  // Python libraries record the arguments as a printed dict, and the model's call has them as data.
  const isPrinted =
    typeof node.event.input === 'string' &&
    node.event.input.startsWith("{'") &&
    isJsonObject(call.input);
  if ((node.event.input === undefined || isPrinted) && call.input !== undefined)
    node.event.input = call.input;
  if (!contains(asker, node)) addParent(node, asker);
  else if (node.container === asker) {
    // Some frameworks keep the model's span open while its tools run. Left inside, they would seem to feed it.
    node.event.containerId = asker.event.containerId;
    (node.event.parentIds ??= []).push(asker.event.id);
  }
}

/** What the model was told stands in for a result that the tool's own span did not record. */
function fillResult({ event }: SpanNode, { output, status }: ToolResult): void {
  if (event.status === 'ok') event.status = status;
  if (
    event.output !== undefined ||
    event.withheld === 'redacted' ||
    output === undefined ||
    isRedacted(output)
  )
    return;
  event.output = output;
  delete event.withheld;
}

/** Joins each tool span to the model call that asked for it, and to the first that used its result. */
export function joinToolCalls({ byTime }: SpanTree): void {
  // Ids repeat in some logs, so each means the latest call that bore it.
  const byId = new Map<string | undefined, Request>();
  const waiting = new Map<string | undefined, Request[]>();
  const unasked = new Map<string | undefined, SpanNode>();

  function hear(model: SpanNode): void {
    for (const result of resultsIn(model.heard)) {
      const request = byId.get(result.callId);
      if (request?.used) continue;
      if (request) request.used = true;
      const tool = request?.answerer ?? unasked.get(result.callId);
      if (tool) {
        addParent(model, tool);
        fillResult(tool, result);
      } else if (
        result.callId !== undefined &&
        result.output !== undefined &&
        result.status === 'ok' &&
        !isRedacted(result.output)
      ) {
        // The tool has no span, so this is the only sign of what it found.
        (model.event.evidence ??= []).push({ text: jsonToText(result.output) });
      }
    }
  }

  let latest: Request[] = [];
  for (const node of byTime) {
    if (node.hints.toAgent !== undefined) {
      // A model asks for a hand-off as for a tool, but the reply to that call found nothing out.
      for (const request of latest.splice(0)) if (!request.answerer) request.used = true;
    }
    if (node.role === 'model') {
      hear(node);
      latest = (node.said?.toolCalls ?? []).map((call) => ({ call, asker: node }));
      for (const request of latest) {
        const { call } = request;
        if (call.id !== undefined) byId.set(call.id, request);
        const named = listAt(waiting, call.name);
        if (named.push(request) > MOST_WAITING) named.shift();
      }
    } else if (node.role !== 'plumbing') {
      const { toolCallId } = node.hints;
      const named = byId.get(toolCallId);
      const request = named ?? byName(waiting.get(node.event.name ?? '') ?? [], node);
      if (request && !(request.answerer && contains(request.answerer, node))) answer(request, node);
      if (!named && toolCallId !== undefined) unasked.set(toolCallId, node);
    }
  }
}
