import type { Json, JsonObject } from '../../../shared/base/json.ts';
import { message } from '../../../shared/i18n/message.ts';
import { readText } from '../../../shared/model/events/values.ts';
import type { Format, SplitOutput } from '../../common/format.ts';
import { tokensUsed } from '../../common/messages/usage.ts';
import { objectOr, objectsIn } from '../../common/span-values.ts';
import type { Span, SpanHints } from '../../common/span.ts';
import {
  attributesOf,
  instantAt,
  mergeById,
  type MergedRow,
  storeRow,
  taskOf,
} from '../../common/vendors/rows.ts';
import { closingSpan, rootsOf } from '../../common/vendors/scores.ts';
import type { SourceValue } from '../../read/values.ts';

const isSpan = (row: JsonObject) => row.object === 'trace.span';
const isTrace = (row: JsonObject) => row.object === 'trace';
const rowsIn = (value: JsonObject) => (Array.isArray(value.data) ? objectsIn(value.data) : [value]);

function split(source: SourceValue, output: SplitOutput): void {
  for (const row of rowsIn(source.value)) {
    const type = readText(row.object);
    if (type && !isSpan(row) && !isTrace(row)) output.skip(type);
    else {
      const taskId = readText(isTrace(row) ? row.id : row.trace_id);
      storeRow(row, type && readText(row.id) && taskId, source, output);
    }
  }
}

/** An upload puts a note in the place of a value that it could not cut down to size. */
function contentOf(input: Json | undefined, output: Json | undefined): SpanHints {
  const isCutOut = (value: Json | undefined) =>
    objectOr(value).truncated === true && 'original_type' in objectOr(value);
  return {
    input: isCutOut(input) ? undefined : (input ?? undefined),
    ...(isCutOut(output) ? { withheld: 'dropped' } : { output: output ?? undefined }),
  };
}

function hintsOf(data: JsonObject): SpanHints {
  const content = contentOf(data.input ?? data._input, data.output ?? data._response);
  switch (data.type) {
    case 'agent':
      return { role: 'agent', agent: readText(data.name) };
    case 'function':
      return { role: 'tool', ...content };
    case 'generation':
    case 'response': {
      const response = objectOr(data._response ?? data.response);
      return {
        role: 'model',
        ...content,
        model: readText(data.model ?? response.model),
        tokens: tokensUsed(data.usage ?? response.usage),
      };
    }
    case 'handoff':
      return { role: 'step', agent: readText(data.from_agent), toAgent: readText(data.to_agent) };
    case 'guardrail':
      return {
        role: 'check',
        output: typeof data.triggered === 'boolean' ? { triggered: data.triggered } : undefined,
      };
    case 'custom': {
      const own = objectOr(data.data);
      if (own.sdk_span_type) return { role: 'plumbing' };
      return { role: 'step', ...contentOf(own.input, own.output) };
    }
    case 'transcription':
      return { role: 'step', output: content.output };
    case 'mcp_tools':
    case 'speech':
    case 'speech_group':
    case 'task':
    case 'turn':
      return { role: 'plumbing' };
    default:
      return { role: 'step', ...content };
  }
}

function readSpan(id: string, { row, records }: MergedRow): Span {
  const data = objectOr(row.span_data);
  const error = objectOr(row.error);
  const details = [readText(error.message), readText(objectOr(error.data).error)];
  return {
    id,
    name: readText(data.name) ?? readText(data.model) ?? readText(data.type) ?? id,
    containerId: readText(row.parent_id),
    start: instantAt(row.started_at),
    end: instantAt(row.ended_at),
    status: row.error ? 'error' : undefined,
    statusMessage: details.filter(Boolean).join(': ') || readText(row.error),
    attributes: attributesOf(data.data, row.metadata),
    hints: hintsOf(data),
    records,
  };
}

/** A hand-off names its target, and leads to the next span of that agent. */
function linkHandOffs(spans: Span[]): void {
  const outermost = new Set(rootsOf(spans));
  const waiting = new Map<string | undefined, Span>();
  for (const span of spans.toSorted((a, b) => (a.start?.ms ?? 0) - (b.start?.ms ?? 0))) {
    const { role, agent, toAgent } = span.hints ?? {};
    let handOff = role === 'agent' ? waiting.get(agent) : undefined;
    // An agent's span is written when it ends, so a log cut short holds only its contents.
    if (role !== 'agent' && span.containerId && outermost.has(span) && waiting.size === 1) {
      handOff = [...waiting.values()].find(({ containerId }) => containerId !== span.containerId);
    }
    if (handOff) {
      span.links = [handOff.id];
      waiting.delete(handOff.hints?.toAgent);
    }
    if (toAgent !== undefined) waiting.set(toAgent, span);
  }
}

export const openaiAgents: Format = {
  name: 'openai-agents',
  detect: (values) =>
    values.flatMap(rowsIn).some((row) => isSpan(row) || (isTrace(row) && 'workflow_name' in row)),
  open: () => ({ split }),
  condense: ({ span_data }, resent) => resent.share(objectOr(span_data).input),
  assemble(records) {
    const rows = [...mergeById(records.filter(({ value }) => isSpan(value)))];
    const spans = rows.map(([id, row]) => readSpan(id, row));
    linkHandOffs(spans);
    const closing = closingSpan(spans);
    const trace = records.findLast(({ value }) => isTrace(value));
    if (closing && trace) {
      const own = closing.attributes ?? [];
      closing.attributes = new Map([...attributesOf(trace.value.metadata), ...own]);
      closing.records.push(trace.key);
    }

    const count = rows.filter(
      ([, { row }], index) =>
        objectOr(row.span_data).type === 'response' &&
        !row.error &&
        spans[index]?.hints?.output === undefined,
    ).length;
    return taskOf(
      spans,
      records,
      count > 0 ? [message('vendors.responses-unrecorded', { count })] : [],
    );
  },
};
