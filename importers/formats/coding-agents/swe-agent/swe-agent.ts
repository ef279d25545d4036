import type { JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import { decoded, objectOr, objectsIn, type ToolCall } from '../../../common/chat-message.ts';
import type { Format, ParsedRecord } from '../../../common/format.ts';
import { AgentRun, type Origin } from '../../../common/messages/agent-run.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { readCall } from '../../../common/messages/read-tools.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { finishRun, UnnamedRuns } from '../../../common/coding-runs/finish-run.ts';
import { addUserMessage, ISSUE_TEMPLATES } from '../../../common/coding-runs/user-text.ts';
import { addEnding, instanceInFileName, withTotals } from './ending.ts';

function isTrajectory(value: JsonObject): boolean {
  if (!Array.isArray(value.trajectory)) return false;
  const [first] = objectsIn(value.trajectory);
  if (!first) return 'history' in value && 'environment' in value;
  const isStep = typeof first.action === 'string' && 'observation' in first && 'response' in first;
  return isStep && ('history' in value || 'environment' in value);
}

/** What the model was sent before its first turn. */
function addOpening(run: AgentRun, history: JsonObject[], origin: Origin): void {
  for (const written of history) {
    if (written.role === 'assistant' && !written.is_demo) return;
    for (const said of readMessages(written) ?? []) {
      if (written.is_demo) run.addContext(said.text ?? written.content ?? undefined, origin);
      else if (said.role === 'user') addUserMessage(run, said, ISSUE_TEMPLATES, origin);
      else run.add([said], origin);
    }
  }
}

/** With function calling, the history has the call that each action was made from. */
function callsByAction(history: JsonObject[]): Map<string | undefined, ToolCall> {
  return new Map(
    history.flatMap(({ action, tool_calls }) =>
      objectsIn(tool_calls).map((call) => [readText(action), readCall(call)] as const),
    ),
  );
}

function assemble(records: ParsedRecord[]): AssembledTask {
  // The file is written anew after each step, so the last reading holds the earlier ones.
  const record = records.at(-1);
  if (!record) return { events: [], warnings: [] };
  const { value } = record;
  const [run, origin, history] = [new AgentRun(), { record }, objectsIn(value.history)];
  const calls = callsByAction(history);
  addOpening(run, history, origin);

  for (const step of objectsIn(value.trajectory)) {
    const command = readText(step.action);
    const text = readText(step.thought ?? step.response);
    const output = step.observation ?? undefined;
    if (command) {
      const call = calls.get(command) ?? { name: command.split(/\s/, 1)[0], input: { command } };
      run.addMessage('assistant', withoutAbsent({ text, toolCalls: [call] }), origin);
      run.addResult(withoutAbsent({ output, status: resultStatus({ output }) }), origin);
    } else if (text ?? output) run.addContext(text ?? output, origin);
  }
  const info = objectOr(value.info);
  addEnding(run, info, origin);

  const config = objectOr(decoded(value.replay_config));
  const named = readText(value.instance_id ?? objectOr(config.problem_statement).id);
  const version = readText(objectOr(objectOr(config.agent).model).name);
  return withTotals(finishRun(run, { itemId: named ?? instanceInFileName(record), version }), info);
}

export const sweAgent: Format = {
  name: 'swe-agent',
  documents: [{ keys: ['trajectory', 'history'] }, { keys: ['trajectory', 'environment'] }],
  detect: (values) => values.some(isTrajectory),
  open(source) {
    const runs = new UnnamedRuns(source);
    return {
      split(item, output) {
        const { value, line, text } = item;
        if (!Array.isArray(value.trajectory))
          return output.reject(item, message('coding-agents.no-trajectory'));
        output.record({ taskId: runs.next(readText(value.instance_id)), line, text });
        // Of several attempts, the file's own trajectory is the one that was chosen.
        objectsIn(value.attempts)
          .slice(1)
          .forEach(() => output.skip('attempt'));
      },
    };
  },
  assemble,
};
