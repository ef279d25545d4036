import type { ChatMessage } from '../../../importers/common/chat-message.ts';
import { collectingPrompts, type Prompts } from '../../../importers/common/messages/prompts.ts';
import type { StoredRecord } from '../../../importers/read/importer.ts';
import { assembleTask } from '../../../importers/sources/assemble-task.ts';
import type { LabelledStep } from '../../../shared/analysis/steps/labelled-step.ts';
import type { PromptMessage } from '../../../shared/api/commands/transcript.ts';
import { jsonToText } from '../../../shared/base/json.ts';
import { ensure } from '../../../shared/base/maps.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { passageOf } from '../../../shared/task/transcript/passage.ts';

const LONGEST_MESSAGE = 200_000;

function textOf({ text, toolCalls, toolResults, attachments }: ChatMessage): string {
  return [
    text,
    ...attachments.map((type) => `[${type}]`),
    ...toolCalls.map(({ name = '', input }) => `${name}(${jsonToText(input ?? '')})`),
    ...toolResults.map(({ output }) => jsonToText(output ?? '')),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function promptsIn(records: StoredRecord[]): Prompts {
  const prompts: Prompts = new Map();
  const collecting = new Map<ReadOptions, ReadOptions>();
  assembleTask(
    records.map((record) => ({
      ...record,
      options: ensure(collecting, record.options, () => collectingPrompts(record.options, prompts)),
    })),
  );
  return prompts;
}

/** What a model call was sent, compared with the same agent's call before it. Null where the log does not say. */
export function readPrompt(records: StoredRecord[], steps: readonly LabelledStep[], index: number) {
  const prompts = promptsIn(records);
  const { event } = steps[index]!;
  const messages = prompts.get(event.id)?.();
  if (!messages) return null;

  const previous = steps.findLastIndex(
    (step, other) =>
      other < index && step.event.agent === event.agent && prompts.has(step.event.id),
  );
  const earlier = previous < 0 ? [] : prompts.get(steps[previous]!.event.id)!();
  // Each earlier message accounts for one, since a user may say “yes” twice.
  const sentBefore = Map.groupBy(earlier, (message) => `${message.role} ${textOf(message)}`);
  return {
    previous: previous < 0 ? null : previous,
    messages: messages.map((message): PromptMessage => {
      const text = textOf(message);
      const isNew = !sentBefore.get(`${message.role} ${text}`)?.pop();
      return { role: message.role, ...passageOf(text, LONGEST_MESSAGE), isNew };
    }),
  };
}
