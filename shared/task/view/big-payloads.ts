import type { LogEvent } from '../../model/events/event.ts';

const LONGEST_STRUCTURED = 1_000_000;

/**
 * Gives a huge input or output as indented text. The page's thread takes in one long string at
 * the speed of a copy, but would stall on rebuilding a million objects and laying them out again.
 */
export function withBigPayloadsAsText(event: LogEvent): LogEvent {
  const sent = { ...event };
  for (const part of ['input', 'output'] as const) {
    if (typeof event[part] !== 'object') continue;
    const text = JSON.stringify(event[part], null, 2);
    if (text.length > LONGEST_STRUCTURED) sent[part] = text;
  }
  return sent;
}
