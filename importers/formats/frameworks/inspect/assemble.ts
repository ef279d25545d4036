import type { LogEvent } from '../../../../shared/model/events/event.ts';
import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { AgentRun } from '../../../common/messages/agent-run.ts';
import { objectOr, objectsIn, type ToolCall } from '../../../common/chat-message.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { tokensUsed } from '../../../common/messages/usage.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { readOutcome } from './outcome.ts';
import { entriesOf, type Entry, subAgentsOf } from './sample.ts';
import { placeBefore } from './sub-agents.ts';

/** The one key of the record that is stored beside a sample, with what its log says of it. */
export const HEADING = 'inspect_eval';

/** What Inspect's own agents say in the user's name when the model calls no tool. */
const URGES_ON = /^\s*Please proceed to the next step using your best judgement/;

/** Inspect's own kinds of content, in the terms of the providers. */
function plainParts(part: JsonObject): JsonObject[] {
  if (part.type === 'reasoning')
    return [{ type: 'thinking', thinking: part.redacted ? part.summary : part.reasoning }];
  if (part.type !== 'tool_use') return [part];
  const { id, result, error } = part;
  const name = readText(part.name) ?? part.tool_type;
  return [
    { type: 'tool_use', id, name, input: part.arguments },
    { type: 'tool_result', tool_use_id: id, content: result, error },
  ];
}

/** Gives the calls that it added. */
function addEntry(run: AgentRun, { fields, event = {} }: Entry, record: ParsedRecord): ToolCall[] {
  const { role, content } = fields;
  const parts = Array.isArray(content) && role === 'assistant' ? objectsIn(content) : undefined;
  const messages = readMessages({ ...fields, content: parts?.flatMap(plainParts) ?? content });
  const time = readInstant(event.completed ?? event.timestamp ?? null);
  const origin = { record, time, attributes: objectOr(fields.metadata) };
  // Where a model takes no image from a tool, Inspect moves it into a user's message.
  if (role === 'user' && (fields.tool_call_id || URGES_ON.test(readText(content) ?? '')))
    run.addContext(messages?.[0]?.text, origin);
  else run.add(messages ?? [], origin);
  const { model, usage } = objectOr(event.output);
  run.endTurn(readText(fields.model ?? model), tokensUsed(usage));
  return messages?.flatMap(({ toolCalls }) => toolCalls) ?? [];
}

/** `calls` are in the order of their steps. */
function withSubAgents(events: LogEvent[], calls: ToolCall[], record: ParsedRecord): LogEvent[] {
  const subAgents = subAgentsOf(record.value);
  let index = 0;
  return events.flatMap((event) => {
    const callId = /:call-\d+$/.test(event.id) ? calls[index++]?.id : undefined;
    const entries = subAgents.get(callId);
    if (!entries) return event;
    subAgents.delete(callId);
    const run = new AgentRun();
    for (const entry of entries) addEntry(run, entry, record);
    const steps = run.finish().events;
    markSubmission(steps);
    return placeBefore(event, steps);
  });
}

/** An agent hands in its answer by calling `submit`, which only echoes it. */
function markSubmission(events: LogEvent[]): void {
  const last = events.findLast(
    ({ kind, plumbing: isInternal }) => kind !== 'outcome' && !isInternal,
  );
  const { answer } = objectOr(last?.input);
  if (last?.name !== 'submit' || last.status !== 'ok' || answer === undefined) return;
  Object.assign(last, { kind: 'output', output: answer });
  delete last.input;
  delete last.effect;
}

/** For a log without events. The other models in `model_usage` may be graders. */
function countWholeUsage(events: LogEvent[], usage: Json | undefined): void {
  const tokens = tokensUsed(usage);
  const last = events.findLast(({ kind }) => kind !== 'outcome');
  if (last && tokens && events.every((event) => event.tokens === undefined)) last.tokens = tokens;
}

export function assembleSample(records: ParsedRecord[]): AssembledTask {
  const record = records.findLast(({ value }) => !(HEADING in value));
  if (!record) return { events: [], warnings: [] };
  const sample = record.value;
  const heading = objectOr(records.findLast(({ value }) => HEADING in value)?.value[HEADING]);
  const run = new AgentRun();
  const calls = entriesOf(sample).flatMap((entry) => addEntry(run, entry, record));
  if (sample.error) run.addFailure(objectOr(sample.error).message ?? sample.error, { record });
  const outcome = readOutcome(sample);
  if (outcome) run.addStep(outcome, { record });

  const task = run.finish();
  const version = readText(heading.model);
  markSubmission(task.events);
  task.events = withSubAgents(task.events, calls, record);
  countWholeUsage(task.events, objectOr(sample.model_usage)[version ?? '']);
  const marks = { itemId: readText(sample.id), suite: readText(heading.task), version };
  for (const event of task.events) Object.assign(event, withoutAbsent(marks));
  return task;
}
