import { type Message, message } from '../../i18n/message.ts';

/** A message cannot select on a name with a hyphen. */
export function formatName(format: string): Message {
  return message('files.format', { format: format.replaceAll('-', '_'), id: format });
}
