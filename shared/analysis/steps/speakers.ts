import type { LabelledStep } from './labelled-step.ts';
import { isLookUp, type Kind } from '../../model/events/event.ts';
import type { MessageKey } from '../../i18n/catalogue.ts';
import { madeUpNameKey } from '../../i18n/step-names.ts';

/** What a step is to a reader of the transcript. `reply` is what an agent said to the user. */
export type TurnKind = 'user' | 'system' | 'reply' | 'thought' | 'call' | 'other';

/** Tools in which a model only thinks aloud. */
export const SCRATCHPAD = /^(?:think|think_tool|scratchpad)$/i;

// Importers' names for turns survive an export, so a conversation stays one in our own format.
const NAMED: Partial<Record<MessageKey, TurnKind>> = {
  'chats.step.user': 'user',
  'step.request': 'user',
  'chats.step.system': 'system',
  'chats.step.context': 'system',
  'chats.step.reply': 'reply',
  'chats.step.note': 'reply',
  'chats.step.thinking': 'thought',
};

export function turnKindOf({ name, kind }: { name: string; kind: Kind }): TurnKind {
  if (isLookUp(kind)) return 'call';
  if (kind === 'output') return 'reply';
  if (kind === 'check' && SCRATCHPAD.test(name)) return 'thought';
  const key = madeUpNameKey(name);
  return (key && NAMED[key]) ?? 'other';
}

/**
 * A transcript, or a trace of model or tool calls that states no confidence. In both, the
 * order of the steps is all that their parents say.
 */
export function isConversation(steps: readonly LabelledStep[]): boolean {
  const hasTurns = steps.some(({ name }) => {
    const key = madeUpNameKey(name);
    return key?.startsWith('chats.') && key in NAMED;
  });
  return (
    hasTurns ||
    (steps.some(({ event }) => event.containerId !== undefined) &&
      steps.some(({ kind, event }) => isLookUp(kind) || event.extra?.model !== undefined) &&
      steps.every(({ event }) => event.confidence === undefined))
  );
}
