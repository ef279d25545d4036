import type { Span, SpanScore } from '../span.ts';

export interface LooseScore extends SpanScore {
  /** Absent for a score of the whole trace. */
  spanId?: string;
  record: number;
}

export function rootsOf(spans: Span[]): Span[] {
  const ids = new Set<string | undefined>(spans.map(({ id }) => id));
  return spans.filter(({ containerId }) => !ids.has(containerId));
}

/** The outermost span that ends last: its result is the trace's. */
export function closingSpan(spans: Span[]): Span | undefined {
  const endOf = ({ start, end }: Span) => (end ?? start)?.ms ?? 0;
  return spans
    .filter(({ containerId }) => containerId === undefined)
    .sort((a, b) => endOf(a) - endOf(b))
    .at(-1);
}

/** A score of the whole trace goes to one span, never to each. */
export function attachScores(spans: Span[], scores: LooseScore[]): void {
  const byId = new Map(spans.map((span) => [span.id, span]));
  // An export may lack the root, or the root may be another service's.
  const closing = closingSpan(spans) ?? rootsOf(spans).at(-1);
  for (const { spanId, name, value, record } of scores) {
    const span = spanId === undefined ? closing : byId.get(spanId);
    if (!span) continue;
    (span.scores ??= []).push({ name, value });
    if (!span.records.includes(record)) span.records.push(record);
  }
}
