import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readAmount, readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import { message } from '../../../../shared/i18n/message.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { AgentRun, type Origin } from '../../../common/messages/agent-run.ts';
import { decoded, objectOr, objectsIn, type ToolResult } from '../../../common/chat-message.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { readCall } from '../../../common/messages/read-tools.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import { finishRun } from '../../../common/coding-runs/finish-run.ts';
import type { Format, ParsedRecord } from '../../../common/format.ts';

const STEP_TYPES = new Set<unknown>(['user', 'gemini', 'error']);
const INJECTED =
  /^\s*(?:<(?:session_context|hook_context|state_snapshot)>|System: (?:Please continue|Potential loop)|This is the Gemini CLI\. We are setting up)/;

const isHeader = (value: JsonObject) => 'sessionId' in value && 'projectHash' in value;

const SHELL_OUTPUT = '\nOutput: ';
const UNUSED_LINES = /\n(?:Error|Signal|Background PIDs): \(none\)|\nProcess Group PGID: \w+$/g;

/** A shell's result opens by repeating the command, which would hide what it printed. */
function printedIn(output: Json | undefined): Json | undefined {
  if (typeof output !== 'string' || !output.startsWith('Command: ')) return output;
  const start = output.indexOf(SHELL_OUTPUT);
  return start < 0 ? output : output.slice(start + SHELL_OUTPUT.length).replace(UNUSED_LINES, '');
}

/** A result is parts for the model, of which the function's response is one. */
function resultOf({ id, result, status }: JsonObject): ToolResult | undefined {
  const parts = objectsIn(Array.isArray(result) ? result : [result ?? null]);
  const response = parts.find((part) => part.functionResponse)?.functionResponse;
  const written = objectOr(response).response;
  const { output: text, error } = objectOr(written);
  const output = decoded(text ?? error ?? written ?? result);
  const judged = resultStatus({ status, error, output });
  if (output === undefined && judged === 'ok') return undefined;
  return withoutAbsent({ callId: readText(id), output: printedIn(output), status: judged });
}

function thoughtsOf({ thoughts }: JsonObject): string | undefined {
  const texts = objectsIn(thoughts).map(({ subject, description }) =>
    [subject, description].flatMap((part) => readText(part) ?? []).join(': '),
  );
  return readText(texts.join('\n\n'));
}

/** Newer versions repeat calls and results among a message's parts. `listed` are the ids of those. */
function contentOf({ content }: JsonObject, listed: Set<unknown>) {
  const parts = Array.isArray(content) ? content : [content ?? ''];
  return parts.filter((part) => {
    const { functionCall, functionResponse } = objectOr(part);
    const repeated = functionCall ?? functionResponse;
    return part !== '' && !(repeated && listed.has(objectOr(repeated).id));
  });
}

function addResponse(run: AgentRun, written: JsonObject, listed: Set<unknown>, origin: Origin) {
  const calls = objectsIn(written.toolCalls);
  for (const { id } of calls) listed.add(id);
  const reasoning = thoughtsOf(written);
  const content = contentOf(written, listed).filter(
    (part) => !reasoning || !objectOr(part).thought,
  );
  run.addMessage('assistant', withoutAbsent({ reasoning }), origin);
  run.add(readMessages({ role: 'assistant', content }) ?? [], origin);
  run.addMessage('assistant', { toolCalls: calls.map((call) => readCall(call)) }, origin);
  run.endTurn(readText(written.model), readAmount(objectOr(written.tokens).total ?? null));
  for (const call of calls) {
    const result = resultOf(call);
    if (result) run.addResult(result, { ...origin, time: readInstant(call.timestamp ?? null) });
    else listed.delete(call.id);
  }
}

function addUserTurn(run: AgentRun, written: JsonObject, listed: Set<unknown>, origin: Origin) {
  // What comes with a result, such as a picture that was read, is the tool's and not a person's.
  const hasResults = objectsIn(written.content).some((part) => part.functionResponse);
  const typed = contentOf(written, listed).filter((part) => {
    const text = readText(objectOr(part).text ?? part);
    if (objectOr(part).functionResponse || !(hasResults || INJECTED.test(text ?? ''))) return true;
    if (text) run.addContext(text, origin);
    return false;
  });
  if (typed.length > 0) run.add(readMessages({ role: 'user', content: typed }) ?? [], origin);
}

function assemble(records: ParsedRecord[]): AssembledTask {
  // A message is written again whenever it gains tokens, calls or results.
  const latest = new Map(records.map((record) => [record.value.id ?? record, record]));
  const run = new AgentRun();
  const listed = new Set<unknown>();
  for (const record of latest.values()) {
    const { value } = record;
    const origin = { record, time: readInstant(value.timestamp ?? null) };
    if (value.type === 'gemini') addResponse(run, value, listed, origin);
    else if (value.type === 'user') addUserTurn(run, value, listed, origin);
    else run.addFailure(objectsIn(value.content)[0]?.text ?? value.content ?? undefined, origin);
  }
  return finishRun(run);
}

/** A session as one object, or as JSON Lines: a header, then messages and changes to the header. */
export const geminiCli: Format = {
  name: 'gemini-cli',
  documents: [{ keys: ['sessionId', 'projectHash'] }],
  detect: (values) => values.some(isHeader),
  open({ baseName }) {
    let taskId = baseName;
    const seen = new Set<unknown>();
    return {
      split(item, output) {
        const { value, line } = item;
        const add = (written: JsonObject, text = JSON.stringify(written)) => {
          seen.add(written.id);
          if (STEP_TYPES.has(written.type)) output.record({ taskId, line, text });
          else output.skip(readText(written.type) ?? 'message');
        };
        const change = Object.keys(value).find((key) => key.startsWith('$'));
        if (isHeader(value)) {
          // A sub-agent's file may carry the id of the session that started it.
          taskId = (value.kind === 'subagent' ? undefined : readText(value.sessionId)) ?? baseName;
          for (const written of objectsIn(value.messages)) add(written);
        } else if (change) {
          // A checkpoint shortens old results, so only its new messages are taken.
          const added = objectsIn(objectOr(value.$set).messages).filter(({ id }) => !seen.has(id));
          for (const written of added) add(written);
          if (added.length === 0) output.skip(change);
        } else if (readText(value.type)) add(value, item.text);
        else output.reject(item, message('chats.no-type'));
      },
    };
  },
  assemble,
};
