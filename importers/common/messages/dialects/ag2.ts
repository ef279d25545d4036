import { objectsIn } from '../../chat-message.ts';
import type { Dialect } from './dialect.ts';

/** AG2 puts all of a turn's results in one message, whose `content` only joins their texts. */
export const ag2: Dialect = {
  claims: (value) => 'role' in value && objectsIn(value.tool_responses).length > 0,
  rewrite: ({ tool_responses }) =>
    objectsIn(tool_responses).map((fields) => ({ role: 'tool', fields })),
};
