import type { transcriptCommands } from '../../../shared/api/commands/transcript.ts';
import { viewTask } from '../../../shared/task/view/task-view.ts';
import { viewTurn } from '../../../shared/task/transcript/turn.ts';
import { readRootCause } from '../store/sqlite/annotations/read-conclusions.ts';
import type { Handlers } from './context.ts';
import { loadCompared } from '../store/sqlite/derived/comparer.ts';
import { findTaskKey, holdersOf, readRecords } from '../store/sqlite/records/read-records.ts';
import { readPrompt } from './read-prompt.ts';

export const transcriptHandlers: Handlers<keyof typeof transcriptCommands> = {
  'transcript.turns'({ task, from, count, size }, context) {
    const compared = loadCompared(context, task);
    const steps = compared?.steps.slice(from, from + count) ?? [];
    return steps.map((_, offset) => viewTurn(compared!, from + offset, size));
  },

  'transcript.all'({ task, size, settings }, context) {
    const analysed = loadCompared(context, task, settings);
    if (!analysed) return null;
    return {
      view: viewTask(task, analysed, readRootCause(context.workspace, task)?.eventId),
      turns: size === null ? [] : analysed.steps.map((_, place) => viewTurn(analysed, place, size)),
    };
  },

  'transcript.prompt'({ task, stepId }, { workspace, loadTask }) {
    const steps = loadTask(task)?.steps ?? [];
    const place = steps.findIndex(({ id }) => id === stepId);
    if (place < 0) return null;
    const key = findTaskKey(workspace, task)!;
    return readPrompt(readRecords(workspace, key, holdersOf(workspace, key)), steps, place);
  },
};
