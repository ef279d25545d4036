import type { explainCommands } from '../../../shared/commands/explain.ts';
import { explainDecision } from '../../../shared/explain/explain.ts';
import { readRootCause } from '../conclusions/read-conclusions.ts';
import type { Handlers } from '../context.ts';

export const explainHandlers: Handlers<keyof typeof explainCommands> = {
  'explain.get'({ task, stepId }, { workspace, loadTask }) {
    const analysed = loadTask(task);
    if (!analysed?.steps.length) return null;
    return explainDecision(analysed, stepId, readRootCause(workspace, task));
  },
};
