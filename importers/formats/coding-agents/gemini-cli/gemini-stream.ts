import type { JsonObject } from '../../../../shared/base/json.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readAmount, readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import { message } from '../../../../shared/i18n/message.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { AgentRun, type Origin } from '../../../common/messages/agent-run.ts';
import { decoded, objectOr } from '../../../common/chat-message.ts';
import { readCall } from '../../../common/messages/read-tools.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import { finishRun } from '../../../common/coding-runs/finish-run.ts';
import type { Format, ParsedRecord } from '../../../common/format.ts';

const READ_TYPES = new Set(['message', 'tool_use', 'tool_result', 'error', 'result']);

function isStream(value: JsonObject): boolean {
  const has = (...keys: string[]) => keys.every((key) => key in value);
  if (value.type === 'init') return has('timestamp', 'session_id', 'model');
  return value.type === 'tool_use' && has('timestamp', 'tool_name', 'tool_id', 'parameters');
}

/** A reply comes in fragments, which are cut anywhere. */
function withWholeReplies(records: ParsedRecord[]): ParsedRecord[] {
  const whole: ParsedRecord[] = [];
  const textOf = ({ content }: JsonObject) => (typeof content === 'string' ? content : '');
  for (const record of records) {
    const last = whole.at(-1);
    if (record.value.delta === true && last?.value.delta === true)
      last.value = { ...last.value, content: textOf(last.value) + textOf(record.value) };
    else whole.push({ ...record });
  }
  return whole;
}

function addLine(run: AgentRun, line: JsonObject, origin: Origin): void {
  const { type, status, error } = line;
  const cause = readText(objectOr(error).message);
  if (type === 'message') {
    const role = line.role === 'user' ? 'user' : 'assistant';
    run.addMessage(role, withoutAbsent({ text: readText(line.content) }), origin);
  } else if (type === 'tool_use') {
    const call = readCall({ id: line.tool_id, name: line.tool_name, args: line.parameters });
    run.addMessage('assistant', { toolCalls: [call] }, origin);
  } else if (type === 'tool_result') {
    // What the terminal showed, which for a file that was read is nothing.
    const output = decoded(line.output || cause);
    const judged = resultStatus({ status, error, output });
    const result = { callId: readText(line.tool_id), output, status: judged };
    run.addResult(withoutAbsent(result), origin);
  } else if (type === 'error' && line.severity === 'warning') run.addContext(line.message, origin);
  else if (type === 'error') run.addFailure(line.message, origin);
  else if (resultStatus({ status, error }) !== 'ok') run.addFailure(cause ?? status, origin);
}

function assemble(records: ParsedRecord[]): AssembledTask {
  const run = new AgentRun();
  let tokens = 0;
  for (const record of withWholeReplies(records)) {
    const { value } = record;
    addLine(run, value, { record, time: readInstant(value.timestamp ?? null) });
    tokens += readAmount(objectOr(value.stats).total_tokens ?? null) ?? 0;
  }
  const task = finishRun(run);
  const last = task.events.at(-1);
  if (last && tokens) last.tokens = tokens;
  return task;
}

/** What `gemini --output-format stream-json` prints. */
export const geminiStream: Format = {
  name: 'gemini-stream',
  detect: (values) => values.some(isStream),
  open({ baseName }) {
    let taskId = baseName;
    return {
      split(item, output) {
        const { value, line, text } = item;
        const type = readText(value.type);
        if (type === 'init') taskId = readText(value.session_id) ?? taskId;
        if (!type) output.reject(item, message('chats.no-type'));
        else if (!READ_TYPES.has(type)) output.skip(type);
        // Two fragments may be the same to the millisecond.
        else output.record({ taskId, line, text, anonymous: type === 'message' });
      },
    };
  },
  assemble,
};
