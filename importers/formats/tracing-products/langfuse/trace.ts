import { isDeepStrictEqual } from 'node:util';
import type { Span } from '../../../common/span.ts';
import { objectOr } from '../../../common/span-values.ts';
import { attributesOf, instantAt, type MergedRow } from '../../../common/vendors/rows.ts';
import { attachScores, rootsOf } from '../../../common/vendors/scores.ts';
import { contentOf } from './content.ts';
import { textColumn } from './rows.ts';
import { scoreColumns } from './scores.ts';

function lastEnd(spans: Span[]): Span['end'] {
  let last: Span['end'];
  for (const { end } of spans) if (end && (!last || end.ms > last.ms)) last = end;
  return last;
}

/** Older SDKs record the request and the answer on the trace alone. */
export function addTrace(spans: Span[], id: string, { row, records }: MergedRow): void {
  const [input, output] = [contentOf(row, 'input'), contentOf(row, 'output')];
  const hasContent = input !== undefined || output !== undefined;
  const outermost = rootsOf(spans);
  const [only, other] = outermost;
  // The trace copies the application's root, whose own parent was never sent to Langfuse.
  const isCopy = isDeepStrictEqual([only?.hints?.input, only?.hints?.output], [input, output]);
  if (only && !other && hasContent && isCopy) only.containerId = undefined;

  const roots = outermost.filter(({ containerId }) => containerId === undefined);
  const [root] = roots;
  if (root?.hints && roots.length === 1) {
    root.hints.input ??= input;
    root.hints.output ??= output;
    if (root.hints.output !== undefined) root.hints.withheld = undefined;
    root.scores = root.scores?.concat(scoreColumns(row));
    root.records = root.records.concat(records);
  } else if (spans.length === 0 || hasContent) {
    const traceSpanId = `trace:${id}`;
    for (const span of roots) span.containerId = traceSpanId;
    spans.push({
      id: traceSpanId,
      name: textColumn(row, 'name') ?? id,
      start: instantAt(row.timestamp),
      // With nothing inside it, only its end puts its answer after the observations.
      end: roots.length === 0 ? lastEnd(spans) : undefined,
      attributes: attributesOf(objectOr(contentOf(row, 'metadata'))),
      scores: scoreColumns(row),
      hints: { role: 'step', input, output },
      records,
    });
  } else {
    attachScores(
      spans,
      scoreColumns(row).map((score) => ({ ...score, record: records[0]! })),
    );
  }
}
