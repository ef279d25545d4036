import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { type ChatMessage, objectOr } from '../../../common/chat-message.ts';
import type { AgentRun, Origin } from '../../../common/messages/agent-run.ts';
import type { ResultSigns } from '../../../common/results/result-status.ts';
import { addUserMessage, ISSUE_TEMPLATES } from '../../../common/coding-runs/user-text.ts';

const STILL_RUNNING = -1;
/** What an evaluation or a headless run answers in the user's place. */
const AUTOMATIC_REPLY = /^Please continue (?:working on the task )?on whatever approach/;

/** A command that is still running has no exit code yet, though the log gives it one. */
export function commandSigns(details: JsonObject): ResultSigns {
  const { exit_code, suffix } = objectOr(details.metadata);
  const exitCode = exit_code ?? details.exit_code;
  if (exitCode !== STILL_RUNNING) return { exitCode };
  const note = readText(suffix);
  return { error: note && /^\[(?:The command timed out|Your command)/.test(note) ? note : null };
}

export function addUserTurn(run: AgentRun, said: ChatMessage, origin: Origin): void {
  if (AUTOMATIC_REPLY.test(said.text ?? '')) run.addContext(said.text, origin);
  else addUserMessage(run, said, ISSUE_TEMPLATES, origin);
}

export function addSummary(run: AgentRun, summary: Json | undefined, origin: Origin): void {
  const output = readText(summary);
  if (output) run.addStep({ kind: 'reasoning', name: STEP_NAMES.summary, output }, origin);
}
