import { type BuiltInName, isBuiltInName, STEP_NAMES } from '../base/step-names.ts';
import { CATALOGUES, type Language, type MessageKey } from './catalogue.ts';

const KEYS: Record<BuiltInName, MessageKey> = {
  [STEP_NAMES.request]: 'step.request',
  [STEP_NAMES.user]: 'chats.step.user',
  [STEP_NAMES.userCall]: 'chats.step.user-call',
  [STEP_NAMES.system]: 'chats.step.system',
  [STEP_NAMES.thinking]: 'chats.step.thinking',
  [STEP_NAMES.note]: 'chats.step.note',
  [STEP_NAMES.reply]: 'chats.step.reply',
  [STEP_NAMES.calls]: 'chats.step.calls',
  [STEP_NAMES.approved]: 'chats.step.approved',
  [STEP_NAMES.refused]: 'chats.step.refused',
  [STEP_NAMES.tool]: 'chats.step.tool',
  [STEP_NAMES.failure]: 'chats.step.failure',
  [STEP_NAMES.outcome]: 'chats.step.outcome',
  [STEP_NAMES.context]: 'chats.step.context',
  [STEP_NAMES.summary]: 'chats.step.summary',
  [STEP_NAMES.brief]: 'chats.step.brief',
  [STEP_NAMES.report]: 'chats.step.report',
  [STEP_NAMES.subAgent]: 'chats.sub-agent',
  [STEP_NAMES.submission]: 'chats.step.submission',
  [STEP_NAMES.interruption]: 'chats.step.interruption',
  [STEP_NAMES.agentMessage]: 'chats.step.agent-message',
};

/** The catalogue's entry for showing a name that Inquest gave to a step. */
export function stepNameKey(name: string): MessageKey | undefined {
  return isBuiltInName(name) ? KEYS[name] : undefined;
}

/** A step's name for the reader. Any other name is the log's own, and stays as it is. */
export function shownName({ language }: { language: Language }, name: string): string {
  const key = stepNameKey(name);
  return key ? CATALOGUES[language][key] : name;
}
