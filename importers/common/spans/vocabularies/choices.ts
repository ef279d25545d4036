import type { Json } from '../../../../shared/base/json.ts';
import { readMessages } from '../../messages/read-messages.ts';
import type { Attributes } from '../../span.ts';
import { decoded, objectOr } from '../../span-values.ts';
import { total } from './vocabulary.ts';

function isWholeAnswer(choice: Json): boolean {
  if (!objectOr(choice).finish_reason) return false;
  return readMessages(choice)?.every(({ role, text }) => role === 'assistant' && text) ?? false;
}

/**
 * A model's further output messages are rival answers. Some libraries write the parts of one answer
 * so too, such as its reasoning and each call, and those all stay.
 */
export function firstChoice(written: Json | undefined, attributes: Attributes): Json | undefined {
  const choices = decoded(written);
  if (!Array.isArray(choices) || choices.length < 2) return choices;
  const asked = total(attributes, 'gen_ai.request.choice.count');
  const areRivals = asked === undefined ? choices.every(isWholeAnswer) : asked > 1;
  return areRivals ? choices.slice(0, 1) : choices;
}
