import type { Citation, Kind } from '../../../../shared/model/events/event.ts';
import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readAmount, readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import { decoded, objectOr, objectsIn } from '../../../common/chat-message.ts';
import { isFilled } from '../../../common/results/reported-error.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { later, type NodeRun, plainOutput } from './node-runs.ts';

/** Any other node works on what it is given, and finds nothing out. */
const KINDS = new Map<Json | undefined, Kind>([
  ['start', 'input'],
  ['trigger-webhook', 'input'],
  ['trigger-schedule', 'input'],
  ['trigger-plugin', 'input'],
  ['human-input', 'input'],
  ['knowledge-retrieval', 'retrieval'],
  ['tool', 'tool'],
  ['http-request', 'tool'],
  ['document-extractor', 'tool'],
  ['datasource', 'tool'],
]);
const ANSWERING = new Set<Json | undefined>(['answer', 'end']);
/** Their tokens are the sum of the nodes inside them. */
const REPEATING = new Set<Json | undefined>(['iteration', 'loop']);
const SYSTEM = /^(?:sys\.(?!query$|files$)|__)/;
const ALWAYS_THERE = /^(?:(?:sys\.)?files|json)$/;
/** How an agent is told that its tool threw. */
const TOOL_ERROR = /^(?:tool invoke error|there is not a tool named)/;

/** Without Dify's own variables, and the empty lists that stand beside every text. */
function ownOutputs({ outputs, node_type }: JsonObject): Json | undefined {
  if (!isJsonObject(outputs)) return outputs ?? undefined;
  const isModel = node_type === 'llm' || node_type === 'agent';
  if (isModel && 'text' in outputs) return decoded(outputs.structured_output ?? outputs.text);
  const own = Object.entries(outputs).filter(
    ([key, value]) => !SYSTEM.test(key) && (isFilled(value) || !ALWAYS_THERE.test(key)),
  );
  const said = own.length > 1 ? own.filter(([key, value]) => key !== 'text' || value) : own;
  const isLone = said.length === 1 && (node_type === 'start' || node_type === 'end');
  const lone = isLone ? said[0]?.[1] : undefined;
  if (typeof lone === 'string') return decoded(lone);
  // Under its plain name, a chatflow's request is known among the other variables.
  const plain = (key: string) => (key === 'sys.query' && !('query' in outputs) ? 'query' : key);
  return plainOutput(Object.fromEntries(said.map(([key, value]) => [plain(key), value])));
}

function passagesIn(output: Json | undefined): Citation[] | undefined {
  const passages = objectsIn(output).flatMap(({ content, metadata }) => {
    const text = readText(content);
    return text ? withoutAbsent({ id: readText(objectOr(metadata).segment_id), text }) : [];
  });
  return passages.length > 0 ? passages : undefined;
}

export function readNode(id: string, node: JsonObject, record: ParsedRecord): NodeRun {
  const { node_type: type, inputs, status, error } = node;
  const kind = KINDS.get(type) ?? 'reasoning';
  const output = ownOutputs(node);
  const work = objectOr(node.process_data);
  const usage = REPEATING.has(type) ? {} : objectOr(node.execution_metadata);
  const start = readInstant(node.created_at ?? null);
  const seconds = readAmount(node.elapsed_time ?? null);
  const extra = withoutAbsent({
    model: readText(work.model_name),
    reasoning: readText(objectOr(node.outputs).reasoning_content),
  });
  const given = work.prompts ?? work.request ?? inputs;
  const event = {
    id,
    kind,
    name: readText(node.title ?? type),
    start,
    end: later(start, seconds && seconds * 1000),
    input: kind === 'input' ? undefined : (given ?? undefined),
    output,
    evidence: kind === 'retrieval' ? passagesIn(output) : undefined,
    tokens: readAmount(usage.total_tokens ?? null),
    cost: readAmount(usage.total_price ?? null) || undefined,
    extra: isFilled(extra) ? extra : undefined,
  };
  // A request that the server refused is a node that succeeded.
  const refused =
    type === 'http-request' && Number(readText(objectOr(node.outputs).status_code)) >= 400;
  const signs = { status, error, failed: refused || undefined };
  return { event, signs, inner: [], record, answers: ANSWERING.has(type) };
}

/** An agent's log has its rounds, its model's thoughts and its tool calls. A round repeats the others. */
export function readAgentLog(id: string, log: JsonObject, record: ParsedRecord): NodeRun[] {
  const label = readText(log.label) ?? '';
  const data = objectOr(log.data);
  const call = { ...data, ...objectOr(data.output) };
  const signs = { status: log.status, error: log.error };
  if (label.startsWith('CALL ')) {
    const output = decoded(call.tool_response ?? (call.tool_call_name ? undefined : data.output));
    const input = decoded(call.tool_call_input ?? call.tool_call_args);
    const failed = TOOL_ERROR.test(readText(output) ?? '') || undefined;
    const event = { id, kind: 'tool' as const, name: label.slice('CALL '.length), input, output };
    return [{ event, signs: { ...signs, failed }, inner: [], record }];
  }
  if (!label.endsWith(' Thought')) return [];
  const output = decoded(data.thought ?? data.output);
  return [{ event: { id, kind: 'reasoning', name: label, output }, signs, inner: [], record }];
}
