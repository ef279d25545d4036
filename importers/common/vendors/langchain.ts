import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { readText } from '../../../shared/model/events/values.ts';
import { resultStatus } from '../results/result-status.ts';
import type { Span } from '../span.ts';
import { objectOr } from '../span-values.ts';

const ROUTING = /^(?:_write|should_continue|tools_condition)$/;

/** LangGraph's runs that only choose the next node or pass state to it. */
export function isRouting(name: string, tags?: Json): boolean {
  return ROUTING.test(name) || (Array.isArray(tags) && tags.includes('langsmith:hidden'));
}

/** LangSmith's inputs and outputs must be objects, so its SDK puts any other value under one key. */
export function unboxed(value: Json | undefined, key: string): Json | undefined {
  const isBox = isJsonObject(value) && key in value && Object.keys(value).length === 1;
  return isBox ? (value[key] ?? undefined) : value;
}

/** A serialised LangChain object keeps its fields under `kwargs`. */
const fieldsOf = (value: JsonObject) => (value.lc ? objectOr(value.kwargs) : value);

/** A span whose result is a tool message ran that tool, whatever type it was given. */
export function openToolMessage(span: Span): Span {
  const output = span.hints?.output;
  if (!isJsonObject(output)) return span;
  const { tool_call_id, content, status } = fieldsOf(output);
  const toolCallId = readText(tool_call_id);
  if (toolCallId === undefined || span.hints?.role === 'model') return span;
  return {
    ...span,
    status: (span.status ?? 'ok') === 'ok' ? resultStatus({ status }) : span.status,
    hints: { ...span.hints, role: 'tool', toolCallId, output: content ?? undefined },
  };
}
