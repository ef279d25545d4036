import { type Message, message } from '../../../shared/i18n/message.ts';
import type { AssembledTask } from '../../read/importer.ts';
import type { Span } from '../span.ts';
import { spansToEvents } from '../spans/spans-to-events.ts';
import type { ParsedRecord } from '../format.ts';

/** Scores and trace records can arrive before their spans, or in a file of their own. */
export function taskOf(
  spans: Span[],
  records: ParsedRecord[],
  warnings: Message[] = [],
): AssembledTask {
  if (spans.length === 0) return { events: [], warnings: [message('vendors.no-spans')] };
  return { events: spansToEvents(spans, records.at(-1)?.options ?? {}, warnings), warnings };
}
