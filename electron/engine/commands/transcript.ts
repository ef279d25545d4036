import type { ChatMessage } from '../../../importers/common/chat-message.ts';
import type { Prompts } from '../../../importers/common/messages/prompts.ts';
import type { LabelledStep } from '../../../shared/analysis/steps/labelled-step.ts';
import type { PromptMessage, transcriptCommands } from '../../../shared/api/commands/transcript.ts';
import { jsonToText } from '../../../shared/base/json.ts';
import { passageOf } from '../../../shared/task/transcript/passage.ts';
import { viewTurn } from '../../../shared/task/transcript/turn.ts';
import { viewTask } from '../../../shared/task/view/task-view.ts';
import { loadCompared } from './compared-task.ts';
import type { Handlers } from './context.ts';

const LONGEST_MESSAGE = 200_000;

export function promptText({ text, toolCalls, toolResults, attachments }: ChatMessage): string {
  return [
    text,
    ...attachments.map((type) => `[${type}]`),
    ...toolCalls.map(({ name = '', input }) => `${name}(${jsonToText(input ?? '')})`),
    ...toolResults.map(({ output }) => jsonToText(output ?? '')),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What a model call was sent, compared with the same agent's call before it. Null where the log does not say. */
function readPrompt(prompts: Prompts, steps: readonly LabelledStep[], index: number) {
  const { event } = steps[index]!;
  const messages = prompts.get(event.id)?.();
  if (!messages) return null;

  const previous = steps.findLastIndex(
    (step, other) =>
      other < index && step.event.agent === event.agent && prompts.has(step.event.id),
  );
  const earlier = previous < 0 ? [] : prompts.get(steps[previous]!.event.id)!();
  // Each earlier message accounts for one, since a user may say “yes” twice.
  const sentBefore = Map.groupBy(earlier, (message) => `${message.role} ${promptText(message)}`);
  return {
    previous: previous < 0 ? null : previous,
    messages: messages.map((message): PromptMessage => {
      const text = promptText(message);
      const isNew = !sentBefore.get(`${message.role} ${text}`)?.pop();
      return { role: message.role, ...passageOf(text, LONGEST_MESSAGE), isNew };
    }),
  };
}

export const transcriptHandlers: Handlers<keyof typeof transcriptCommands> = {
  async 'transcript.turns'({ task, from, count, size }, context) {
    const compared = await loadCompared(context, task);
    const steps = compared?.steps.slice(from, from + count) ?? [];
    return steps.map((_, offset) => viewTurn(compared!, from + offset, size));
  },

  async 'transcript.all'({ task, size, settings }, context) {
    const compared = await loadCompared(context, task, settings);
    if (!compared) return null;
    const rootCause = await context.store.annotations.rootCause(task);
    return {
      view: viewTask(task, compared, rootCause?.eventId),
      turns: size === null ? [] : compared.steps.map((_, index) => viewTurn(compared, index, size)),
    };
  },

  async 'transcript.prompt'({ task, stepId }, { store, loadTask }) {
    const steps = (await loadTask(task))?.steps ?? [];
    const index = steps.findIndex(({ id }) => id === stepId);
    const prompts = index < 0 ? null : await store.tasks.prompts(task);
    return prompts && readPrompt(prompts, steps, index);
  },
};
