import type { Change } from '../../../../shared/api/commands/client.ts';
import { taskKey, type TaskRef } from '../../../../shared/model/task-ref.ts';
import { MOST_NAMED_TASKS } from '../../store/ingest-store.ts';

const NOTICE_MS = 200;

/** Each notice makes the window query again, so a busy stream's commits share one. */
export class ChangeNotices {
  readonly #emit: (change: Change) => void;
  readonly #tasks = new Map<string, TaskRef>();
  #waiting = false;
  #pause: NodeJS.Timeout | undefined;

  constructor(emit: (change: Change) => void) {
    this.#emit = emit;
  }

  add(namespace: string, ids: Iterable<string>): void {
    for (const id of ids) {
      if (this.#tasks.size > MOST_NAMED_TASKS) break;
      this.#tasks.set(taskKey({ namespace, id }), { namespace, id });
    }
    this.#waiting = true;
    if (!this.#pause) this.#send();
  }

  #send(): void {
    this.#pause = undefined;
    if (!this.#waiting) return;
    const tasks = [...this.#tasks.values()];
    this.#tasks.clear();
    this.#waiting = false;
    this.#pause = setTimeout(() => this.#send(), NOTICE_MS).unref();
    if (tasks.length > MOST_NAMED_TASKS) this.#emit({ topic: 'tasks' });
    else if (tasks.length > 0) this.#emit({ topic: 'tasks', tasks });
    this.#emit({ topic: 'imports' });
    this.#emit({ topic: 'live' });
  }
}
