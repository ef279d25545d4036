import { Counters, Distinct, newTotal, Range, Total } from '../counters/counter.ts';
import { Rows } from '../counters/rows.ts';
import { type Fleet, isCounted, LABEL_FLAGS, type TaskFacts } from './facts.ts';
import { isTalk } from './talk.ts';

class FirstRuns extends Counters {
  readonly starts = new Range();
  readonly keys = new Range();
}

/** Of the steps that state a confidence and are known to be right or wrong. */
class Labelled extends Counters {
  /** The `labelBy` bits of `STEP`. */
  readonly sources = new Distinct<number>();
  readonly names = new Distinct<string>();
  readonly agents = new Distinct<string | null>();
}

/** What a view must know of its tasks before it can say what to count. */
export class Outline extends Counters {
  readonly tasks = new Total();
  readonly starts = new Range();
  readonly versions = new Rows<string, FirstRuns>(() => new FirstRuns());
  readonly agents = new Distinct<string>();
  /** Of the runs whose suite need not be inferred. */
  readonly suites = new Distinct<string | null>();
  /** How many are probes, or runs whose suite must be inferred. */
  readonly linked = new Total();
  /** Above 0 if the agent makes calls in a conversation. */
  readonly conversationsWithCalls = new Total();
  /** The names of the steps that launder, by the name of the doubt's source. */
  readonly laundering = new Rows<string | null, Distinct<string>>(() => new Distinct());
  readonly labelled = new Labelled();
  /** By the name of a kept check, the tasks that break it. */
  readonly breaches = new Rows<string, Total>(newTotal);

  add({ tasks, agent }: Fleet): void {
    for (const task of tasks) {
      this.#addTask(task);
      this.#addFindings(task);
      this.#addLabels(task);
    }
    for (const shape of new Set(tasks.map((task) => task.shape))) {
      for (const step of shape) if (step.agent !== null) this.agents.add(step.agent);
      if (shape.some(isTalk) && shape.some((step) => isCounted(step, agent) && !isTalk(step)))
        this.conversationsWithCalls.value++;
    }
  }

  #addTask({ start, key, version, suite, clues, probe }: TaskFacts): void {
    this.tasks.value++;
    this.starts.add(start);
    if (!clues) this.suites.add(suite);
    if (clues || probe) this.linked.value++;
    if (version === null) return;
    const { starts, keys } = this.versions.at(version);
    starts.add(start);
    keys.add(key);
  }

  #addFindings({ shape, findings }: TaskFacts): void {
    let broken: Set<string> | undefined;
    for (const { rule, reason, step, source, about } of findings) {
      if (reason) this.laundering.at(shape[source ?? -1]?.name ?? null).add(shape[step]!.name);
      if (rule === 'check-failed' && about !== undefined) (broken ??= new Set()).add(about);
    }
    broken?.forEach((name) => this.breaches.at(name).value++);
  }

  #addLabels({ shape, flags, confidences }: TaskFacts): void {
    for (let step = 0; step < flags.length; step++) {
      const source = flags[step]! & LABEL_FLAGS;
      if (source === 0 || confidences[step] === null) continue;
      this.labelled.sources.add(source);
      this.labelled.names.add(shape[step]!.name);
      this.labelled.agents.add(shape[step]!.agent);
    }
  }
}

export interface Outlines {
  agent: Fleet['agent'];
  /** Of the tasks that match the filter. */
  matching: Outline;
  /** Of all the workspace's tasks. */
  whole: Outline;
}
