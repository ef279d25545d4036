import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { decoded, objectsIn, type Role } from '../../chat-message.ts';
import { type Dialect, readRole } from './dialect.ts';
import { leadingThought } from './tags.ts';

const CALL = /^(?:function|tool)[_-]call$/;
const RESULT = /^(?:observation|(?:function|tool)[_-]response)$/;
const MODEL = /^(?:gpt|chatgpt|bing|bard|bot)$/i;

function roleOf(speaker: string): Role | undefined {
  if (RESULT.test(speaker)) return 'tool';
  return CALL.test(speaker) || MODEL.test(speaker) ? 'assistant' : readRole(speaker);
}

function callFields(text: string): JsonObject | undefined {
  const { thought, rest } = leadingThought(text);
  const calls = objectsIn([decoded(rest) ?? null].flat());
  return calls.length > 0 ? { reasoning: thought, tool_calls: calls } : undefined;
}

/** Training sets: `{from, value}`, or the same speakers under `role`. */
export const shareGpt: Dialect = {
  claims({ from, value, role, content }) {
    if (typeof from === 'string') return typeof value === 'string' && roleOf(from) !== undefined;
    return (
      typeof role === 'string' &&
      typeof content === 'string' &&
      (CALL.test(role) || RESULT.test(role))
    );
  },
  rewrite({ from, value, role, content = value, ...others }) {
    const speaker = readText(from) ?? readText(role) ?? '';
    const calls = CALL.test(speaker) ? callFields(readText(content) ?? '') : undefined;
    return [{ role: roleOf(speaker) ?? 'assistant', fields: calls ?? { ...others, content } }];
  },
};
