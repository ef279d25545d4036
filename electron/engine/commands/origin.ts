import { setImmediate as nextTurn } from 'node:timers/promises';
import { traceOrigin } from '../../../shared/analysis/data-flow/origin.ts';
import { Cancelled } from '../../../shared/api/commands/client.ts';
import type { originCommands } from '../../../shared/api/commands/tasks.ts';
import type { Handlers } from './context.ts';

const TURN_MS = 15;

export const originHandlers: Handlers<keyof typeof originCommands> = {
  async 'origin.trace'({ task, stepId, value }, { loadTask, signal }) {
    const steps = loadTask(task)?.steps ?? [];
    const asking = steps.findIndex(({ id }) => id === stepId);
    if (asking < 0) return null;

    const trace = traceOrigin(steps, asking, value);
    let turnBegan = performance.now();
    for (;;) {
      const next = trace.next();
      if (next.done) return next.value;
      if (performance.now() - turnBegan < TURN_MS) continue;
      await nextTurn();
      if (signal.aborted) throw new Cancelled();
      turnBegan = performance.now();
    }
  },
};
