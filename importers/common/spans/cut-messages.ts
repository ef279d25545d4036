import { jsonrepair } from 'jsonrepair';
import type { Json } from '../../../shared/base/json.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { stringEnd, UNFINISHED, valueEnd } from '../../read/json/extent.ts';
import { parseJson } from '../../read/json/parse.ts';
import { readMessages } from '../messages/read-messages.ts';
import type { SpanTree } from './span-tree.ts';

const OPENS_OBJECT = /^(?:\[\s*)?\{\s*"/;
const CUT_FIGURE = /\d[\d.,/ ]{0,24}$/;
const LONGEST_RECOVERED = 1024 * 1024;

/** A text that was cut is marked so. A number that was cut goes, since it may be wrong. */
function withWholeEnd(text: string): string {
  let end = 0;
  for (let start; (start = text.indexOf('"', end)) >= 0;) {
    end = stringEnd(text, start, text.length);
    if (end >= 0) continue;
    const rest = text.slice(start).replace(CUT_FIGURE, '');
    const whole = rest.replace(/\\(?:u[\da-f]{4}|[^u])|(\\.{0,4})$/gi, (escape, cut) =>
      cut ? '' : escape,
    );
    return `${text.slice(0, start)}${whole}…"`;
  }
  return text.slice(0, Math.max(end, ...[...':,[]{}'].map((mark) => text.lastIndexOf(mark) + 1)));
}

function recovered(value: Json | undefined): Json | undefined {
  if (typeof value !== 'string' || value.length > LONGEST_RECOVERED) return undefined;
  if (!OPENS_OBJECT.test(value) || valueEnd(value, 0, value.length) !== UNFINISHED)
    return undefined;
  try {
    const closed = parseJson(jsonrepair(withWholeEnd(value)));
    return readMessages(closed) && closed;
  } catch {
    return undefined;
  }
}

/** An SDK's limit on the length of an attribute cuts the JSON of a list of messages anywhere. */
export function recoverCutMessages({ byTime }: SpanTree): Message[] {
  const cut = new Set<string>();
  for (const { hints, role, span } of byTime) {
    for (const side of role === 'tool' ? [] : (['input', 'output'] as const)) {
      const messages = recovered(hints[side]);
      if (messages === undefined) continue;
      hints[side] = messages;
      cut.add(span.id);
    }
  }
  const [first] = cut;
  return first === undefined ? [] : [message('spans.messages-cut', { count: cut.size, first })];
}
