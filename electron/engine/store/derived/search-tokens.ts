import type { LogEvent } from '../../../../shared/model/events/event.ts';
import { passagesOf } from '../../../../shared/task/search/passages.ts';
import { foldText } from '../../../../shared/task/search/terms.ts';
import { indexTokens } from '../../../../shared/task/search/tokens.ts';

/** What a task can be found by. Its system prompts stand apart, since they rank lower. */
export function searchTokens(id: string, events: readonly LogEvent[]) {
  // Sets, because each model call in a trace repeats much of the one before.
  const [own, prompts] = [new Set([foldText(id)]), new Set<string>()];
  for (const event of events)
    for (const { part, text } of passagesOf(event))
      (part === 'prompt' ? prompts : own).add(foldText(text));
  return { tokens: indexTokens(own), prompts: indexTokens(prompts) };
}
