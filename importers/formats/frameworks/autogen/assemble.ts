import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonToText,
} from '../../../../shared/base/json.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { AgentRun, type Origin } from '../../../common/messages/agent-run.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { readCall, readResult } from '../../../common/messages/read-tools.ts';
import { tokensUsed } from '../../../common/messages/usage.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import type { ParsedRecord } from '../../../common/format.ts';

const NO_STEP = new Set<Json | undefined>([
  'ModelClientStreamingChunkEvent',
  'SelectSpeakerEvent',
  'SelectorEvent',
]);
const PERSON = /^user(?:_?proxy)?(?:_?agent)?$/i;
/** An agent that only runs code says what it printed as its own message. */
const TERMINAL = /^(?:computer_?terminal|code_?executor)(?:_?agent)?$/i;
const CODE_TOOL = 'code_execution';

export function isStep({ type, content, result }: JsonObject): boolean {
  return !NO_STEP.has(type) && (content ?? result ?? undefined) !== undefined;
}

/** A picture is an object with its `data`, and a structured message is any other. */
function plainContent(content: Json | undefined): Json | undefined {
  if (isJsonObject(content)) return jsonToText(content);
  if (!Array.isArray(content)) return content;
  return content.map((part) => ('data' in objectOr(part) ? { type: 'image' } : part));
}

class Thread {
  readonly run = new AgentRun();
  /** The agents that speak for a person, whatever they are called. */
  private readonly people = new Set<string | undefined>();
  private hasResults = false;

  add(fields: JsonObject, origin: Origin): void {
    const { type, content } = fields;
    const name = readText(fields.source);
    const [first = {}] = objectsIn(content);
    const afterResults = this.hasResults;
    this.hasResults = false;

    if (type === 'UserInputRequestedEvent') this.people.add(name);
    else if ('arguments' in first) this.addCalls(fields, objectsIn(content), origin);
    else if ('call_id' in first) this.addResults(name, objectsIn(content), origin);
    else if (type === 'ToolCallSummaryMessage' && !afterResults) this.addSummary(fields, origin);
    else if (type === 'ToolCallSummaryMessage' || type === 'StopMessage')
      this.run.addContext(content, origin).agent = name;
    else if (type === 'ThoughtEvent')
      this.run.addMessage('assistant', { name, reasoning: readText(content) }, origin);
    else if (type === 'MemoryQueryEvent') {
      const output = objectsIn(content).map((memory) => memory.content ?? null);
      this.run.addStep({ kind: 'retrieval', name: 'memory', agent: name, output }, origin);
    } else if (type === 'CodeGenerationEvent') {
      const toolCalls = [{ name: CODE_TOOL, input: fields.code_blocks }];
      this.run.addMessage('assistant', { name, text: readText(content), toolCalls }, origin);
    } else if (type === 'CodeExecutionEvent') {
      const { output, exit_code: exitCode } = objectOr(fields.result);
      const status = resultStatus({ exitCode, output });
      const toolResults = [{ name: CODE_TOOL, output: output ?? undefined, status }];
      this.run.addMessage('tool', { name, toolResults }, origin);
      this.hasResults = true;
    } else if (TERMINAL.test(name ?? '') && !afterResults)
      this.addResults(name, [{ name, content }], origin);
    else this.addSpeech(fields, origin);
    // A thought belongs to the response that follows it.
    if (type !== 'ThoughtEvent') this.run.endTurn(undefined, tokensUsed(fields.models_usage));
  }

  private addCalls({ source, thought }: JsonObject, calls: JsonObject[], origin: Origin): void {
    const said = { name: readText(source), reasoning: readText(thought) };
    this.run.addMessage('assistant', { ...said, toolCalls: calls.map(readCall) }, origin);
  }

  private addResults(name: string | undefined, results: JsonObject[], origin: Origin): void {
    // AutoGen's flag says only whether the tool threw, and a tool may return its error.
    const toolResults = results.map((result) =>
      readResult({ ...result, is_error: result.is_error === true || undefined }),
    );
    this.run.addMessage('tool', { name, toolResults }, origin);
    this.hasResults = true;
  }

  /** Some teams keep no events, which leaves the summary as the only record of the calls. */
  private addSummary(fields: JsonObject, origin: Origin): void {
    const calls = objectsIn(fields.tool_calls);
    if (calls.length > 0) this.addCalls(fields, calls, origin);
    const results = calls.length > 0 ? objectsIn(fields.results) : [{ content: fields.content }];
    this.addResults(readText(fields.source), results, origin);
    this.hasResults = false;
  }

  private addSpeech({ type, source, content }: JsonObject, origin: Origin): void {
    const name = readText(source);
    const isPerson = this.people.has(name) || PERSON.test(name ?? '');
    const role = type === 'SystemMessage' ? 'system' : isPerson ? 'user' : 'assistant';
    const speaker = isPerson ? undefined : name;
    this.run.add(
      readMessages({ role, name: speaker, content: plainContent(content) }) ?? [],
      origin,
    );
  }
}

export function assembleThread(records: ParsedRecord[]): AssembledTask {
  const thread = new Thread();
  for (const record of records) {
    const { created_at = null, metadata } = record.value;
    const origin = { record, time: readInstant(created_at), attributes: objectOr(metadata) };
    thread.add(record.value, origin);
  }
  return thread.run.finish();
}
