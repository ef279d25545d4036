import type { transcriptCommands } from '../../../shared/commands/transcript.ts';
import { viewTask } from '../../../shared/tasks/task-view.ts';
import { viewTurn } from '../../../shared/transcript/turn.ts';
import { readRootCause } from '../conclusions/read-conclusions.ts';
import type { Handlers } from '../context.ts';
import { findTaskKey, holdersOf, readRecords } from '../records/read-records.ts';
import { loadTaskWith } from '../tasks/task-loader.ts';
import { readPrompt } from './prompt.ts';

export const transcriptHandlers: Handlers<keyof typeof transcriptCommands> = {
  'transcript.turns'({ task, from, count, size }, { loadTask }) {
    const steps = loadTask(task)?.steps ?? [];
    return steps.slice(from, from + count).map((_, offset) => viewTurn(steps, from + offset, size));
  },

  'transcript.all'({ task, size, settings }, context) {
    const analysed = loadTaskWith(context, task, settings);
    if (!analysed) return null;
    return {
      view: viewTask(task, analysed, readRootCause(context.workspace, task)?.eventId),
      turns:
        size === null
          ? []
          : analysed.steps.map((_, place) => viewTurn(analysed.steps, place, size)),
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
