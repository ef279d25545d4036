import type { MessageKey } from './catalogue.ts';

/** A sentence as data, so that it can be stored now and read later in any language. */
export interface Message {
  key: MessageKey;
  values?: Record<string, string | number | Message>;
}

export function message(key: MessageKey, values?: Message['values']): Message {
  return values ? { key, values } : { key };
}

/** A failure that the user can understand and act on. Hosts show its wording, never its stack. */
export class UserError extends Error {
  readonly reason: Message;

  constructor(key: MessageKey, values?: Message['values']) {
    super(`${key} ${JSON.stringify(values ?? {})}`);
    this.name = 'UserError';
    this.reason = message(key, values);
  }
}
