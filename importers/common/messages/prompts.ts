import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import type { ChatMessage } from '../chat-message.ts';

/** By event id: what each model call was sent. */
export type Prompts = Map<string, () => ChatMessage[]>;

const PROMPTS = Symbol('prompts');
type Collecting = ReadOptions & { [PROMPTS]?: Prompts };

/** Each prompt repeats the whole history, so events leave them out, and they are read on request. */
export function collectingPrompts(options: ReadOptions, prompts: Prompts): Collecting {
  return { ...options, [PROMPTS]: prompts };
}

export function notePrompt(options: Collecting, eventId: string, read: () => ChatMessage[]): void {
  options[PROMPTS]?.set(eventId, read);
}
