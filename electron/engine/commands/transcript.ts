import type { transcriptCommands } from '../../../shared/api/commands/transcript.ts';
import { viewTurn } from '../../../shared/task/transcript/turn.ts';
import { viewTask } from '../../../shared/task/view/task-view.ts';
import { loadCompared } from './compared-task.ts';
import type { Handlers } from './context.ts';
import { readPrompt } from './read-prompt.ts';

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
    return index < 0 ? null : readPrompt((await store.tasks.records(task)) ?? [], steps, index);
  },
};
