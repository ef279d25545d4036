import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { type ChatMessage, objectOr } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { AgentRun, type Origin } from '../../../common/messages/agent-run.ts';
import { readResult } from '../../../common/messages/read-tools.ts';
import { type Content, describeCall } from '../../../common/messages/step-content.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { readInvocation, readObservation } from './calls.ts';
import { lastTold } from './prompt.ts';
import { chunkBytes, exceptionIn, type Trace, traceIn } from './trace.ts';

/** A trace's id is that of its invocation, and then the round. */
const INVOCATION = /^[\da-f-]{36}|^[^-]*/;

class Session {
  readonly run = new AgentRun();
  private origin!: Origin;
  private collaborator: string | undefined;
  private invocation: string | undefined;
  private asked = false;
  private answered = false;
  private chunks: Buffer[] = [];
  /** The call that waits for its result. */
  private openCall: string | undefined;
  private readonly reports = new Map<string | undefined, string>();
  /** Model calls that no step stands for yet. */
  private usage: { model?: string; tokens?: number } = {};

  add(record: ParsedRecord): void {
    const { value } = record;
    const trace = traceIn(value);
    if (trace && !trace.collaborator) this.enter(trace.body);
    this.origin = { record, time: readInstant(trace?.part.eventTime ?? null) };
    this.collaborator = trace?.collaborator;
    if (trace) this.addTrace(trace);
    else if (value.chunk) this.chunks.push(chunkBytes(objectOr(value.chunk).bytes));
    else this.addFailure(exceptionIn(value));
  }

  /** The chunks repeat the final response, unless a guardrail put its own text there. */
  endInvocation(): void {
    const text = Buffer.concat(this.chunks).toString();
    this.collaborator = undefined;
    if (text && !this.answered) this.say({ text });
    this.chunks = [];
    this.asked = this.answered = false;
  }

  get uncounted(): number | undefined {
    return this.usage.tokens;
  }

  private enter(body: JsonObject): void {
    const ids = [body, ...Object.values(body)].map((part) => readText(objectOr(part).traceId));
    const invocation = INVOCATION.exec(ids.find(Boolean) ?? '')?.[0];
    if (!invocation || invocation === this.invocation) return;
    if (this.invocation) this.endInvocation();
    this.invocation = invocation;
  }

  private addTrace({ phase, body }: Trace): void {
    if (phase === 'failureTrace') return this.addFailure(body.failureReason);
    if (phase === 'guardrailTrace') return this.addGuardrail(body);
    const { modelInvocationInput: prompt, modelInvocationOutput: response } = body;
    if (prompt) this.addPrompt(objectOr(prompt), phase);
    if (response) this.addResponse(objectOr(response), phase);
    if (body.rationale) this.say({ reasoning: readText(objectOr(body.rationale).text) });
    if (body.invocationInput) this.addInvocation(objectOr(body.invocationInput));
    if (body.observation) this.addObservation(objectOr(body.observation));
  }

  private addPrompt({ text, type, foundationModel }: JsonObject, phase: string): void {
    this.usage.model = readText(foundationModel);
    const isOrchestration =
      phase === 'orchestrationTrace' && (type ?? 'ORCHESTRATION') === 'ORCHESTRATION';
    if (this.asked || this.collaborator || !isOrchestration) return;
    this.asked = true;
    const { request, result } = lastTold(text);
    if (request) this.run.addMessage('user', { text: request }, this.origin);
    // A call that was passed back to the caller gets its result in the next invocation.
    else if (result && this.openCall)
      this.run.addResult(readResult({ call_id: this.openCall, content: result }), this.origin);
  }

  private addResponse({ metadata, parsedResponse, reasoningContent }: JsonObject, phase: string) {
    const { inputTokens, outputTokens } = objectOr(objectOr(metadata).usage);
    for (const count of [inputTokens, outputTokens].flatMap((n) => readAmount(n ?? null) ?? []))
      this.usage.tokens = (this.usage.tokens ?? 0) + count;
    const reasoning = readText(objectOr(objectOr(reasoningContent).reasoningText).text);
    if (reasoning) this.say({ reasoning });
    if (!parsedResponse) return;
    if (phase === 'postProcessingTrace') this.addAnswer(objectOr(parsedResponse).text);
    else this.addStep({ kind: 'check', name: 'pre_processing', output: parsedResponse });
  }

  private addInvocation(invocation: JsonObject): void {
    const call = readInvocation(invocation);
    this.openCall = call?.id;
    if (call) return this.say({ toolCalls: [call] });
    const { agentCollaboratorName, input } = objectOr(invocation.agentCollaboratorInvocationInput);
    if (!input) return;
    const toAgent = readText(agentCollaboratorName);
    const output = objectOr(input).text ?? input;
    this.reports.delete(toAgent);
    this.addStep({ kind: 'reasoning', name: STEP_NAMES.brief, toAgent, output });
  }

  private addObservation(observation: JsonObject): void {
    const { finalResponse, repromptResponse, agentCollaboratorInvocationOutput } = observation;
    const result = readObservation(observation);
    const reprompt = objectOr(repromptResponse);
    const { agentCollaboratorName, output } = objectOr(agentCollaboratorInvocationOutput);
    if (result) this.run.addResult(result, this.origin);
    else if (finalResponse) this.addAnswer(objectOr(finalResponse).text);
    else if (output) this.addReport(readText(agentCollaboratorName), objectOr(output).text);
    else if (repromptResponse && this.openCall && reprompt.source !== 'PARSER')
      this.failCall(reprompt.text);
    else if (repromptResponse) this.run.addContext(reprompt.text, this.origin);
    this.openCall = undefined;
  }

  private addAnswer(written: Json | undefined): void {
    if (this.collaborator) return this.addReport(this.collaborator, written);
    this.say({ text: readText(written) });
    this.answered = true;
  }

  /** Both the collaborator and its supervisor record it. A model wrote it, so it is no evidence. */
  private addReport(agent: string | undefined, written: Json | undefined): void {
    const output = readText(written);
    if (!output || this.reports.get(agent) === output) return;
    this.reports.set(agent, output);
    this.addStep({ kind: 'reasoning', name: STEP_NAMES.report, agent, output });
  }

  private addGuardrail({ action, inputAssessments, outputAssessments }: JsonObject): void {
    const intervened = action === 'INTERVENED';
    const output = intervened
      ? { action, assessments: inputAssessments ?? outputAssessments }
      : action;
    const content: Content = { kind: 'check', name: 'guardrail', agent: this.collaborator, output };
    this.run.addStep(intervened ? content : { ...content, plumbing: true }, this.origin);
    if (intervened && !this.collaborator) this.answered = false;
  }

  /** A call that throws gets no observation: the run's failure is all that is said of it. */
  private addFailure(reason: Json | undefined): void {
    if (this.openCall) this.failCall(reason);
    else this.run.addFailure(reason, this.origin);
  }

  private failCall(error: Json | undefined): void {
    this.run.addResult(readResult({ call_id: this.openCall, is_error: true, error }), this.origin);
    this.openCall = undefined;
  }

  private say(fields: Partial<ChatMessage>): void {
    this.run.addMessage('assistant', { name: this.collaborator, ...fields }, this.origin);
    this.run.endTurn(this.usage.model, this.usage.tokens);
    this.usage = {};
  }

  private addStep(content: Content): void {
    const step = this.run.addStep({ agent: this.collaborator, ...content }, this.origin);
    describeCall(step, this.usage.model, this.usage.tokens);
    this.usage = {};
  }
}

export function assembleTraces(records: ParsedRecord[]): AssembledTask {
  const session = new Session();
  for (const record of records) session.add(record);
  session.endInvocation();
  const task = session.run.finish();
  const last = task.events.at(-1);
  if (last && session.uncounted) last.tokens = (last.tokens ?? 0) + session.uncounted;
  if (!task.events.some(({ kind }) => kind === 'input'))
    task.warnings.push(message('frameworks.no-request'));
  return task;
}
