import type { Effect, LogEvent } from '../../../shared/model/events/event.ts';
import { readText, withoutAbsent } from '../../../shared/model/events/values.ts';
import { objectOr } from '../chat-message.ts';
import type { FormatSource } from '../format.ts';
import { LooseTasks } from '../loose-tasks.ts';
import type { AgentRun } from '../messages/agent-run.ts';
import type { AssembledTask } from '../../read/source.ts';

const EDITOR = /^(?:str_replace_editor|str_replace_based_edit_tool|file_editor)$/;
const WRITES = /^(?:replace|rm|mv|cp|mkdir|touch)$/;
/** The agent's own list of things to do is no change to the project. */
const READS = /^(?:open|goto|scroll_up|scroll_down|cat|update_plan|write_todos|todo_list)$/;

/** For the tools of coding agents whose names say nothing, or mislead. */
function effectOf({ name = '', input, effect }: LogEvent): Effect | undefined {
  const { command } = objectOr(input);
  const first = readText(Array.isArray(command) ? command[0] : command);
  if (EDITOR.test(name) && first) return /^(?:\w+ )?view\b/.test(first) ? 'read' : 'write';
  if (WRITES.test(name) || first?.startsWith('apply_patch')) return 'write';
  return READS.test(name) ? 'read' : effect;
}

/** The benchmark instance that a run was of, and the model that made it. */
export type Benchmark = Pick<LogEvent, 'itemId' | 'version'>;

export function markEffects(events: LogEvent[]): void {
  for (const event of events) {
    const effect = event.kind === 'tool' ? effectOf(event) : undefined;
    if (effect) event.effect = effect;
  }
}

export function finishRun(run: AgentRun, benchmark: Benchmark = {}): AssembledTask {
  const task = run.finish();
  markEffects(task.events);
  if (benchmark.itemId)
    for (const event of task.events) Object.assign(event, withoutAbsent(benchmark));
  return task;
}

/** Names the runs of a benchmark. They are never joined, since a task keeps only its last trajectory. */
export class UnnamedRuns extends LooseTasks {
  constructor({ baseName }: FormatSource) {
    super({ baseName, options: {} });
  }

  /** Every results file has the same instances, so the file is part of the name. */
  override next(instance?: string): string {
    const { baseName } = this.source;
    const isNamedAfter = !instance || baseName.startsWith(instance);
    return this.fresh(isNamedAfter ? baseName : `${instance}@${baseName}`);
  }
}
