import type { JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { fileNameOf } from '../../../common/loose-tasks.ts';
import type { AgentRun, Origin } from '../../../common/messages/agent-run.ts';
import type { AssembledTask } from '../../../read/source.ts';

/** As in `owner__repository-123.traj`. */
const INSTANCE_FILE = /^([\w.-]+-\d+)\.traj\b/;

export function instanceInFileName({ file }: ParsedRecord): string | undefined {
  const name = INSTANCE_FILE.exec(fileNameOf(file))?.[1];
  return name?.includes('__') ? name : undefined;
}

/** A run that hit a limit has failed, though the program may still submit the work so far. */
export function addEnding(run: AgentRun, info: JsonObject, origin: Origin): void {
  const status = readText(info.exit_status);
  const output = readText(info.submission);
  const submitted = status === undefined || /^submitted$/i.test(status);
  if (submitted || /^submitted/i.test(status)) {
    if (!submitted) run.addFailure(status, origin);
    if (output) run.addStep({ kind: 'output', name: STEP_NAMES.submission, output }, origin);
  } else run.addFailure(output ? `${status}: ${output}` : status, origin);
}

/** Where only the whole run's tokens and cost are known, they go on its last step. */
export function withTotals(task: AssembledTask, info: JsonObject): AssembledTask {
  const stats = objectOr(info.model_stats);
  const [sent, received, cost] = [
    stats.tokens_sent,
    stats.tokens_received,
    stats.instance_cost,
  ].map((amount) => readAmount(amount ?? null));
  const last = task.events.at(-1);
  // A replayed run, or a model of unknown price, has zeros here.
  if (last && sent) last.tokens = sent + (received ?? 0);
  if (last && cost) last.cost = cost;
  return task;
}
