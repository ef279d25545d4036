import type { MessageKey } from '../../shared/i18n/catalogue.ts';
import { type Message, message } from '../../shared/i18n/message.ts';

/** Counts one oddity, so that a million of them make one warning that names the first. */
export class WarningCounter {
  count = 0;
  private first: Message['values'];

  add(line: number, values?: Message['values']): void {
    if (this.count++ === 0) this.first = { line, ...values };
  }

  warnings(key: MessageKey): Message[] {
    return this.count > 0 ? [message(key, { count: this.count, ...this.first })] : [];
  }
}
