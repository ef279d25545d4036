import { STEP_NAMES } from '../../base/step-names.ts';
import { isLookUp, type Kind } from '../../model/events/event.ts';
import type { LabelledStep } from './labelled-step.ts';

/** What a step is to a reader of the transcript. `reply` is what an agent said to the user. */
export type TurnKind = 'user' | 'system' | 'reply' | 'thought' | 'call' | 'other';

/** Tools in which a model only thinks aloud. */
export const SCRATCHPAD = /^(?:think|think_tool|scratchpad)$/i;

// Importers' names for turns survive an export, so a conversation stays one in our own format.
const NAMED = new Map<string, TurnKind>([
  [STEP_NAMES.user, 'user'],
  [STEP_NAMES.request, 'user'],
  [STEP_NAMES.system, 'system'],
  [STEP_NAMES.context, 'system'],
  [STEP_NAMES.reply, 'reply'],
  [STEP_NAMES.note, 'reply'],
  [STEP_NAMES.thinking, 'thought'],
]);

export function turnKindOf({ name, kind }: { name: string; kind: Kind }): TurnKind {
  if (isLookUp(kind)) return 'call';
  if (kind === 'output') return 'reply';
  if (kind === 'check' && SCRATCHPAD.test(name)) return 'thought';
  return NAMED.get(name) ?? 'other';
}

/**
 * A transcript, or a trace of model or tool calls that states no confidence. In both, the
 * order of the steps is all that their parents say.
 */
export function isConversation(steps: readonly LabelledStep[]): boolean {
  const hasTurns = steps.some(({ name }) => name !== STEP_NAMES.request && NAMED.has(name));
  return (
    hasTurns ||
    (steps.some(({ event }) => event.containerId !== undefined) &&
      steps.some(({ kind, event }) => isLookUp(kind) || event.extra?.model !== undefined) &&
      steps.every(({ event }) => event.confidence === undefined))
  );
}
