import { listAt } from '../../../shared/base/maps.ts';
import type { ToolCall } from '../chat-message.ts';
import { readMessages } from '../messages/read-messages.ts';
import { resultsIn } from './content.ts';
import type { Span, SpanHints } from '../span.ts';

/** It takes its arguments and its result as any tool span does that recorded none. */
function toolSpan({ id, name = '' }: ToolCall, asker: Span, hearer: Span): Span {
  // Clocks that count whole milliseconds may start the next call before this one has ended.
  const endsFirst = (asker.end?.ms ?? Infinity) <= (hearer.start?.ms ?? Infinity);
  const time = endsFirst ? asker.end : hearer.start;
  return {
    id: `${asker.id}:${id}`,
    name,
    containerId: asker.containerId,
    start: time,
    end: time,
    service: asker.service,
    hints: { role: 'tool', toolCallId: id },
    records: asker.records.slice(0, 1).concat(hearer.records.slice(0, 1)),
  };
}

/** Where only the model's client is traced, each call whose result a model was sent gets a span. */
export function withUntracedTools(spans: Span[], readHints: (span: Span) => SpanHints): Span[] {
  const read: { span: Span; hints: SpanHints }[] = [];
  for (const span of spans) {
    const hints = readHints(span);
    if (hints.role === 'tool') return spans;
    read.push({ span, hints });
  }
  const traced = new Set(read.map(({ span, hints }) => hints.name ?? span.name));
  const open = new Map<string | undefined, { call: ToolCall; asker: Span }>();
  const before = new Map<Span, Span[]>();
  read.sort((a, b) => (a.span.start?.ms ?? 0) - (b.span.start?.ms ?? 0));
  for (const { span, hints } of read.filter(({ hints }) => hints.role === 'model')) {
    const prompt = open.size > 0 ? readMessages(hints.input) : undefined;
    for (const { callId } of resultsIn(prompt ?? [])) {
      const request = open.get(callId);
      if (request) listAt(before, span).push(toolSpan(request.call, request.asker, span));
      open.delete(callId);
    }
    for (const call of readMessages(hints.output)?.flatMap(({ toolCalls }) => toolCalls) ?? []) {
      if (call.id !== undefined && !traced.has(call.name ?? ''))
        open.set(call.id, { call, asker: span });
    }
  }
  return spans.flatMap((span) => [...(before.get(span) ?? []), span]);
}
