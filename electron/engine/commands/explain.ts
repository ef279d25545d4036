import type { explainCommands } from '../../../shared/api/commands/tasks.ts';
import { explainDecision } from '../../../shared/task/explain/explain.ts';
import { readRootCause } from '../store/sqlite/annotations/read-conclusions.ts';
import { loadCompared } from '../store/sqlite/derived/comparer.ts';
import type { Handlers } from './context.ts';

export const explainHandlers: Handlers<keyof typeof explainCommands> = {
  'explain.get'({ task, stepId }, context) {
    const analysed = loadCompared(context, task);
    if (!analysed?.steps.length) return null;
    return explainDecision(analysed, stepId, readRootCause(context.workspace, task));
  },
};
