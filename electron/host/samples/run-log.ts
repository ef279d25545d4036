import type { JsonObject } from '../../../shared/base/json.ts';

/** Writes one task's events in our own format, each some seconds after the last. */
export class RunLog {
  readonly events: JsonObject[] = [];
  readonly taskId: string;
  now: number;

  constructor(taskId: string, start: number) {
    this.taskId = taskId;
    this.now = start;
  }

  add(id: string, parents: string[], event: JsonObject, secondsLater = 2): void {
    this.now += secondsLater * 1000;
    this.events.push({
      task_id: this.taskId,
      event_id: id,
      parent_id: parents.length > 1 ? parents : (parents[0] ?? null),
      timestamp: new Date(this.now).toISOString(),
      ...event,
    });
  }
}
