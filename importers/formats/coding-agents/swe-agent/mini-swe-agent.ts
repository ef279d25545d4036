import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { type ChatMessage, objectOr, objectsIn } from '../../../common/chat-message.ts';
import type { Format, ParsedRecord } from '../../../common/format.ts';
import { AgentRun, type Origin } from '../../../common/messages/agent-run.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { tokensUsed } from '../../../common/messages/usage.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { finishRun, UnnamedRuns } from '../../../common/coding-runs/finish-run.ts';
import { addUserMessage, ISSUE_TEMPLATES } from '../../../common/coding-runs/user-text.ts';
import { addEnding, instanceInFileName, withTotals } from './ending.ts';
import { readObservation, withTextCall } from './mini-turns.ts';

const SUBMITS = /COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT|MINI_SWE_AGENT_FINAL_OUTPUT/;
const FROM_A_PERSON = /^(?:Interrupted by user|The user added a new task):/;

function isTrajectory({ trajectory_format, info, messages }: JsonObject): boolean {
  const isNamed = readText(trajectory_format)?.startsWith('mini-swe-agent');
  return Array.isArray(messages) && (isNamed ?? 'mini_version' in objectOr(info));
}

function isObservation({ role, content, extra }: JsonObject): boolean {
  const text = readText(objectsIn(content)[0]?.text ?? content);
  if (role === 'user' && text?.startsWith('<returncode>')) return true;
  return (role === 'user' || role === 'tool') && 'returncode' in objectOr(extra);
}

const isTurn = (value: JsonObject) => 'role' in value || 'extra' in value;

class MiniRun {
  readonly run = new AgentRun();
  /** How the run ended, as far as its messages say. */
  ending: JsonObject = {};
  /** The last turn, if it was the model's and ran nothing. */
  reply: string | undefined;
  private waiting = 0;
  private submitting = false;
  private asked = false;

  add(written: JsonObject, record: ParsedRecord): void {
    const extra = objectOr(written.extra);
    const origin = { record, time: readInstant(extra.timestamp ?? written.timestamp ?? null) };
    if (written.role === 'exit') {
      this.ending = extra;
      if (this.submitting) this.addResult(readText(extra.submission) ?? '', {}, origin);
      return;
    }
    const messages = readMessages(written) ?? [];
    this.reply = undefined;
    if (messages[0]?.role === 'assistant') return this.addResponse(messages, written, origin);
    for (const said of messages) {
      if (said.role === 'user') this.addUserTurn(said, extra, origin);
      else if (said.role === 'system') this.run.add([said], origin);
      for (const { output, callId } of said.toolResults)
        this.addResult(output, extra, origin, callId);
    }
  }

  private addResponse(written: ChatMessage[], turn: JsonObject, origin: Origin): void {
    const extra = objectOr(turn.extra);
    const hasCalls = written.some(({ toolCalls }) => toolCalls.length > 0);
    const last = written.at(-1);
    const messages = written.map((said) =>
      said === last && !hasCalls ? withTextCall(said, extra) : said,
    );
    const calls = messages.flatMap(({ toolCalls }) => toolCalls);
    this.waiting = calls.length;
    this.submitting = calls.some(({ input }) => SUBMITS.test(JSON.stringify(input ?? '')));
    if (calls.length === 0) this.reply = last?.text;
    const { model, usage } = objectOr(extra.response ?? turn);
    this.run.add(messages, origin);
    this.run.endTurn(readText(model), tokensUsed(usage));
  }

  /** After the request, the program writes nearly every user turn. */
  private addUserTurn(said: ChatMessage, extra: JsonObject, origin: Origin): void {
    const text = said.text ?? '';
    if (!this.asked || FROM_A_PERSON.test(text))
      addUserMessage(this.run, said, ISSUE_TEMPLATES, origin);
    else if (this.waiting > 0 && extra.interrupt_type !== 'FormatError') {
      if (this.submitting && !text.includes('<returncode>')) this.ending = { submission: text };
      return this.addResult(text, extra, origin);
    } else if (text) this.run.addContext(text, origin);
    [this.asked, this.waiting] = [true, 0];
  }

  private addResult(content: Json | undefined, extra: JsonObject, origin: Origin, callId?: string) {
    if (--this.waiting <= 0) this.submitting = false;
    this.run.addResult({ ...readObservation(content, extra), callId }, origin);
  }
}

function assemble(records: ParsedRecord[]): AssembledTask {
  const mini = new MiniRun();
  // The file is written anew after each step, so the last reading holds the earlier ones.
  const file = records.findLast(({ value }) => Array.isArray(value.messages));
  if (file) for (const written of objectsIn(file.value.messages)) mini.add(written, file);
  else for (const record of records) mini.add(record.value, record);

  const record = file ?? records.at(-1);
  const info = { ...mini.ending, ...objectOr(file?.value.info) };
  const isRepeat = mini.reply?.includes(readText(info.submission) ?? '\0');
  if (record) addEnding(mini.run, isRepeat ? { ...info, submission: null } : info, { record });
  const itemId = readText(file?.value.instance_id) ?? (record && instanceInFileName(record));
  const version = readText(objectOr(objectOr(info.config).model).model_name);
  return withTotals(finishRun(mini.run, { itemId, version }), info);
}

/** A trajectory file, or in the first versions a bare list of its messages. */
export const miniSweAgent: Format = {
  name: 'mini-swe-agent',
  documents: [{ keys: ['trajectory_format'] }],
  detect: (values) => values.some((value) => isTrajectory(value) || isObservation(value)),
  open(source) {
    const runs = new UnnamedRuns(source);
    return {
      split(item, output) {
        const { value, line, text } = item;
        for (const turn of Array.isArray(value.messages) ? objectsIn(value.messages) : [value])
          if (isTurn(turn) && turn.role !== 'exit' && !readMessages(turn))
            output.skip(readText(turn.role ?? turn.type) ?? 'message');
        if (Array.isArray(value.messages))
          output.record({ taskId: runs.next(readText(value.instance_id)), line, text });
        else if (isTurn(value))
          output.record({ taskId: runs.of(item), line, text, anonymous: true });
        else output.reject(item, message('chats.no-messages'));
      },
    };
  },
  assemble,
};
