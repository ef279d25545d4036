import type { Message } from '../i18n/message.ts';

/** The warning of a task that is past a limit, and so was not analysed. */
export function tooLargeIn(warnings: readonly Message[]): Message | undefined {
  return warnings.find(
    ({ key }) => key === 'engine.taskTooLarge' || key === 'engine.taskTooManyValues',
  );
}
