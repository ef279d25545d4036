import type { JsonObject } from '../../../../shared/base/json.ts';
import { wordReader } from '../../../../shared/model/events/values.ts';
import type { ChatMessage, Role } from '../../chat-message.ts';

/** A message with the keys and parts that OpenAI or Anthropic would give it. */
export interface PlainMessage {
  role: Role;
  fields: JsonObject;
  /** What those keys have no place for. */
  marks?: Pick<ChatMessage, 'time' | 'injected'>;
}

/** A framework's own way to write a message. */
export interface Dialect {
  claims(value: JsonObject): boolean;
  rewrite(value: JsonObject): PlainMessage[];
}

export const readRole = wordReader<Role>(['system', 'user', 'assistant', 'tool'], {
  system: ['developer'],
  user: ['human'],
  assistant: ['ai', 'model'],
  tool: ['function', 'ipython'],
});
