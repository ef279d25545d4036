import type { Message } from '../i18n/message.ts';

const PAST_A_LIMIT: Message['key'][] = [
  'engine.taskTooLarge',
  'engine.taskTooManyValues',
  'database.trace-too-large',
];

/** The warning of a task that is past a limit, and so was not analysed. */
export function tooLargeIn(warnings: readonly Message[]): Message | undefined {
  return warnings.find(({ key }) => PAST_A_LIMIT.includes(key));
}
