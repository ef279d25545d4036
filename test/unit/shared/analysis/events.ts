import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import type { LogEvent } from '../../../../shared/model/events/event.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';

/** `parents` is a list of ids with spaces between. */
export function event(id: string, parents = '', rest: Partial<LogEvent> = {}): LogEvent {
  return {
    id,
    kind: 'reasoning',
    status: 'ok',
    ...(parents && { parentIds: parents.split(' ') }),
    ...rest,
  };
}

/** Steps named by their index, each following the one before. */
export function chain(steps: Partial<LogEvent>[]): LogEvent[] {
  return steps.map((step, index) => event(`${index}`, index > 0 ? `${index - 1}` : '', step));
}

export function analyseChain(steps: Partial<LogEvent>[]) {
  return analyseTask(chain(steps), DEFAULT_SETTINGS);
}
