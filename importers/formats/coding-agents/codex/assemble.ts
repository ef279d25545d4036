import type { JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn, type ToolResult } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { AgentRun, type Origin } from '../../../common/messages/agent-run.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { readCall, readResult, readSources } from '../../../common/messages/read-tools.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { finishRun } from '../../../common/coding-runs/finish-run.ts';
import { isExecEvent, type Line, readLine } from './lines.ts';
import { addPrompt } from './prompts.ts';
import { callKey, readToolReport, type ToolReport } from './tool-reports.ts';
import { responseEnds } from './usage.ts';

type LineWithOrigin = Line & { origin: Origin };

/** The output is what the model was told. Only the report of the call's end may say that it failed. */
function readOutput(item: JsonObject, report: ToolReport | undefined): ToolResult {
  const written = item.output ?? item.tools ?? null;
  const content = 'text' in objectOr(written) ? [written] : written;
  const { output, status } = readResult({ content, status: item.status ?? null });
  const shell = objectOr(output);
  const reported = report && resultStatus(report);
  return withoutAbsent({
    callId: readText(item.call_id),
    output: 'metadata' in shell && typeof shell.output === 'string' ? shell.output : output,
    status: reported && reported !== 'ok' ? reported : status,
  });
}

function reportedResult(callId: string | undefined, report: ToolReport): ToolResult {
  const output = report.output ?? objectOr(report.error).message ?? report.error ?? undefined;
  const sources = report.name === 'web_search' ? readSources(output) : undefined;
  return withoutAbsent({ callId, output, sources, status: resultStatus(report) });
}

class CodexRun {
  readonly run = new AgentRun();
  private readonly reports = new Map<string | undefined, ToolReport | undefined>();
  private readonly ends: Map<Line, number | undefined>;
  private model: string | undefined;
  private lastFailure: string | undefined;

  constructor(lines: LineWithOrigin[]) {
    const calls = new Set(
      lines.flatMap(({ role, body }) => (role === 'response' ? callKey(body) : [])),
    );
    // A tool that a script called has a report alone. Any other report repeats a call.
    const own = lines.filter(({ role, body, type }) => {
      const key = role === 'tool-report' && type?.startsWith('event_msg') && callKey(body);
      if (!key || !calls.has(key)) return true;
      this.reports.set(key, readToolReport(body));
      return false;
    });
    this.ends = responseEnds(own);
    for (const line of own) this.add(line);
  }

  private add(line: LineWithOrigin): void {
    const { run } = this;
    const { role, body, origin } = line;
    if (role === 'failure') return this.addFailure(line);
    if (role !== 'usage') this.lastFailure = undefined;
    if (role === 'settings') this.model = readText(body.model) ?? this.model;
    else if (role === 'prompt') addPrompt(run, body, origin);
    else if (role === 'response') this.addResponse(line);
    else if (role === 'tool-report') this.addReported(line, readToolReport(body));
    else if (role === 'result')
      run.addResult(readOutput(body, this.reports.get(callKey(body))), origin);
    else if (role === 'notice') run.addContext(readText(body.message), origin);
    else if (role === 'header') {
      const text = readText(objectOr(body.base_instructions).text);
      if (text) run.addMessage('system', { text }, origin);
    } else if (role === 'summary') {
      const output = readText(body.message);
      const shown = output ? { output } : { withheld: 'opaque' as const };
      run.addStep({ kind: 'reasoning', name: STEP_NAMES.summary, ...shown }, origin);
    } else if (role === 'interruption') {
      const name = STEP_NAMES.interruption;
      run.addStep({ kind: 'reasoning', name, output: readText(body.reason) }, origin);
    } else if (role === 'agent-message') {
      const texts = objectsIn(body.content).flatMap(({ text }) => readText(text) ?? []);
      const [name, output] = [STEP_NAMES.agentMessage, readText(texts.join('\n\n'))];
      run.addStep({ kind: 'reasoning', name, agent: readText(body.author), output }, origin);
    }
  }

  private addResponse(line: LineWithOrigin): void {
    const { body, origin } = line;
    const type = readText(body.type ?? body.item_type) ?? '';
    const { status, action, revised_prompt: prompt } = body;
    if (type === 'web_search_call') {
      const report = this.reports.get(callKey(body));
      return this.addReported(line, { status, ...report, name: 'web_search', input: action });
    }
    // Its result is the picture itself.
    if (type === 'image_generation_call')
      return this.addReported(line, { status, name: 'image_generation', input: prompt });

    if (type.endsWith('_call')) {
      const call = { name: type.replace(/_call$/, ''), ...readCall(body) };
      this.run.addMessage('assistant', { toolCalls: [call] }, origin);
    } else if (typeof body.text === 'string') {
      const said = type === 'reasoning' ? { reasoning: body.text } : { text: body.text };
      this.run.addMessage('assistant', said, origin);
    } else this.run.add(readMessages(body) ?? [], origin);
    this.endResponse(line);
  }

  private addReported(line: LineWithOrigin, report: ToolReport | undefined): void {
    if (!report) return;
    const id = readText(line.body.call_id ?? line.body.id);
    const call = withoutAbsent({
      id,
      name: readText(report.name),
      input: report.input ?? undefined,
    });
    this.run.addMessage('assistant', { toolCalls: [call] }, line.origin);
    this.endResponse(line);
    this.run.addResult(reportedResult(id, report), line.origin);
  }

  private endResponse(line: Line): void {
    if (this.ends.has(line)) this.run.endTurn(this.model, this.ends.get(line));
  }

  /** The end of a turn repeats the error that ended it. */
  private addFailure({ body, origin }: LineWithOrigin): void {
    const text = readText(objectOr(body.error).message ?? body.error ?? body.message);
    if (!text || text !== this.lastFailure) this.run.addFailure(text, origin);
    this.lastFailure = text;
  }
}

export function assembleCodex(records: ParsedRecord[]): AssembledTask {
  // A rollout holds all that `exec` printed of the same thread.
  const rollout = records.filter(({ value }) => !isExecEvent(value));
  const lines = (rollout.length > 0 ? rollout : records).map((record) => ({
    ...readLine(record.value),
    origin: { record, time: readInstant(record.value.timestamp ?? null) },
  }));
  return finishRun(new CodexRun(lines).run);
}
