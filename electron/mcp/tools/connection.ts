import type { EngineClient } from '../../../shared/api/commands/client.ts';
import { ensure } from '../../../shared/base/maps.ts';
import type { HotspotRow } from '../../../shared/export/excerpts/hotspots.ts';
import { type Redaction, redactsAnything } from '../../../shared/export/redaction/redaction.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';

const LONGEST_NAME = 300;

/** Short names for things that a model must be able to refer to, but need not or may not see. */
class Handles<Value> {
  readonly #prefix: string;
  readonly #handles = new Map<string, string>();
  readonly #values = new Map<string, Value>();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  of(value: Value): string {
    const next = () => `[${this.#prefix} ${this.#handles.size + 1}]`;
    const handle = ensure(this.#handles, JSON.stringify(value), next);
    this.#values.set(handle, value);
    return handle;
  }

  get(handle: string): Value | undefined {
    return this.#values.get(handle);
  }
}

/** One client's access to a workspace. */
export class Connection {
  readonly engine: EngineClient;
  readonly redaction: Redaction;
  readonly words: Words;
  readonly hotspots = new Handles<HotspotRow>('hotspot');
  readonly #tasks = new Handles<TaskRef>('task');

  constructor(engine: EngineClient, redaction: Redaction, words: Words) {
    this.engine = engine;
    this.redaction = redaction;
    this.words = words;
  }

  /** Goes with every request for log text. */
  get reader() {
    return { redaction: this.redaction, language: this.words.language };
  }

  /** Placeholders are numbered task by task, so a redacted id would not tell two tasks apart. */
  nameOf(task: TaskRef, shown: TaskRef): { task_id: string; namespace?: string } {
    const key = taskKey(task);
    if (key !== taskKey(shown) || key.length > LONGEST_NAME)
      return { task_id: this.#tasks.of(task) };
    return { task_id: task.id, namespace: task.namespace || undefined };
  }

  async find({ task_id: id, namespace }: { task_id: string; namespace?: string }) {
    const handled = this.#tasks.get(id);
    if (handled) return handled;
    const [first, second] = await this.engine.call('report.candidates', { taskId: id, namespace });
    if (!first) throw new UserError('excerpt.no-task');
    // `find_tasks` gives a task of the shared namespace without one.
    if (!second || first.namespace === '') return first;
    const namespaces = redactsAnything(this.redaction)
      ? '…'
      : `${first.namespace}, ${second.namespace}`;
    throw new UserError('excerpt.which-namespace', { namespaces });
  }

  /** The request of a command about one task. */
  async about(name: { task_id: string; namespace?: string }) {
    return { ...this.reader, task: await this.find(name) };
  }
}
