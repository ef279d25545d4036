import type { explainCommands } from '../../../shared/commands/explain.ts';
import { explainDecision } from '../../../shared/explain/explain.ts';
import { readRootCause } from '../conclusions/read-conclusions.ts';
import type { Handlers } from '../context.ts';
import { loadCompared } from '../differences/comparer.ts';

export const explainHandlers: Handlers<keyof typeof explainCommands> = {
  'explain.get'({ task, stepId }, context) {
    const analysed = loadCompared(context, task);
    if (!analysed?.steps.length) return null;
    return explainDecision(analysed, stepId, readRootCause(context.workspace, task));
  },
};
