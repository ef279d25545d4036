import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { asksSomething } from '../../analysis/laundering/nudges.ts';
import { anyWord, changesOfTool } from '../../analysis/claims/changes.ts';
import { spokenText } from '../../analysis/steps/exchange.ts';
import { turnKindOf } from '../../analysis/steps/speakers.ts';
import { foldedText } from '../../analysis/data-flow/occurrences.ts';
import { ValueFinder } from '../../analysis/data-flow/value-finder.ts';
import { type Value, valuesIn } from '../../analysis/data-flow/values.ts';

const MESSAGES_SEARCHED = 8;
const ANNOUNCES =
  /\b(?:i|we)(?:['’]ll| will| can)\b|\blet(?: me|['’]s)\b|我(?:将|会|来|可以)|为您/i;

/** Any text fits a tool whose name has no verb that we know. */
function wordsFor(tool: string): RegExp {
  const changes = changesOfTool(tool);
  const parts = (['verbs', 'nouns', 'chinese'] as const).map((part) => anyWord(part, changes));
  return new RegExp(parts.join('|'), 'i');
}

/**
 * The agent's last message before a call that offers or announces it. It is known by the values that
 * differ or, where those are too plain, by any of the call's. A message that only reports a value
 * proposes nothing, and one about other work on the same booking does not propose an extra call.
 */
export function proposalOf(
  steps: readonly LabelledStep[],
  call: number,
  differing: Value[],
  isExtra: boolean,
): number | undefined {
  const messages: number[] = [];
  for (let index = call - 1; index >= 0 && messages.length < MESSAGES_SEARCHED; index--)
    if (turnKindOf(steps[index]!) === 'reply' && !steps[index]!.echo) messages.push(index);

  const { name, event } = steps[call]!;
  const finder = new ValueFinder(
    differing.length > 0 ? differing : valuesIn(event.input, true).filter(({ weak }) => !weak),
  );
  const deed = isExtra ? wordsFor(name) : undefined;
  return messages.find((index) => {
    const text = spokenText(steps[index]!.event.output) ?? '';
    if (finder.keysIn(foldedText([text])).size === 0 || deed?.test(text) === false) return false;
    return asksSomething(text) || ANNOUNCES.test(text);
  });
}
