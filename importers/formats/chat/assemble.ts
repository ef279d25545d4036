import type { JsonObject } from '../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../shared/base/step-names.ts';
import { hintedEffect } from '../../../shared/model/events/effect.ts';
import type { Effect } from '../../../shared/model/events/event.ts';
import { readAmount, readText } from '../../../shared/model/events/values.ts';
import { emptyMessage, objectOr, objectsIn } from '../../common/chat-message.ts';
import type { ParsedRecord } from '../../common/format.ts';
import {
  Conversation,
  type MessagePart,
  type PreviousSteps,
} from '../../common/messages/conversation.ts';
import { notePrompt } from '../../common/messages/prompts.ts';
import { standsAlone } from '../../common/messages/read-parts.ts';
import { describeCall } from '../../common/messages/step-content.ts';
import { tokensUsed } from '../../common/messages/usage.ts';
import type { AssembledTask } from '../../read/source.ts';
import { Speakers } from './group-chat.ts';
import { addRunKeys } from './run-keys.ts';
import { isGraded, readOutcome } from './outcome.ts';
import { doubtOn, messagePartsOf } from './message-parts.ts';
import { setupOf } from './tau2.ts';
import {
  fingerprint,
  previousResponseOf,
  readSingle,
  readTranscript,
  timeOf,
  type Transcript,
} from './transcript.ts';

/** A message that has been seen, and those seen after it, by fingerprint. */
interface Seen {
  tips: PreviousSteps;
  next: Map<string, Seen>;
}

class ChatTask {
  readonly conversation = new Conversation();
  readonly hintedEffects = new Map<string | undefined, Effect>();
  private readonly start: Seen = { tips: { ids: [] }, next: new Map() };
  private readonly latestByPrint = new Map<string, Seen>();
  private readonly systemPrompts = new Set<string>();
  private last = this.start;
  private turns = 0;
  /** Single messages of one turn, kept until the turn is known to be whole. */
  private buffered: MessagePart[] = [];
  private afterItem = false;

  addSingle({ value }: ParsedRecord, parts: MessagePart[]): void {
    const isItem = standsAlone(value);
    for (const part of parts) {
      const sameTurn = (isItem || this.afterItem) && part.message.role === 'assistant';
      if (!sameTurn || this.buffered[0]?.message.role !== 'assistant') this.flush();
      this.buffered.push(part);
    }
    this.afterItem = isItem;
  }

  flush(): void {
    if (this.buffered.length > 0) this.append(this.buffered, '');
    this.buffered = [];
  }

  addTranscript(record: ParsedRecord, transcript: Transcript): void {
    const { history, answer, request, response } = transcript;
    this.readToolHints(request, response);
    // What was sent to a model has the roles that the model saw.
    const speakers = new Speakers(answer.length > 0 ? [] : history.map(({ message }) => message));
    const parts = messagePartsOf(history, record, speakers);
    for (const message of answer) parts.push({ message, record, time: timeOf(response) });
    const reply = parts.findLast(({ message }) => message.role === 'assistant');
    if (reply) reply.attributes = { ...doubtOn(record.value), ...reply.attributes };
    const prints = parts.map(({ message }) => fingerprint(message));
    const spoken = prints.filter((_, index) => parts[index]?.message.role !== 'system');
    let resumed =
      history.length === 0 || previousResponseOf(transcript) ? undefined : this.resumed(spoken);
    const { events } = this.conversation;
    const before = events.length;

    parts.forEach((part, index) => {
      const print = prints[index] ?? '';
      if (part.message.role === 'system') return this.addSystemPrompt(part, print);
      const known = resumed ?? this.last.next.get(print);
      resumed = undefined;
      if (known) this.last = known;
      else this.append([part], print);
    });
    if (events.length > before) {
      const model =
        answer.length > 0
          ? readText(response.model ?? request.model ?? request.modelId)
          : undefined;
      describeCall(events.at(-1)!, model, tokensUsed(response.usage ?? response.usageMetadata));
      if (answer.length > 0 && history.length > 0 && !previousResponseOf(transcript))
        notePrompt(record.options, events.at(-1)!.id, () => history.map(({ message }) => message));
    }
    if (response.error) this.addFailure(record, response);
  }

  /** It takes no turn's number, so that the other steps have the same ids with it and without. */
  addPolicy(record: ParsedRecord, text: string): void {
    const message = { ...emptyMessage('system'), text };
    this.last.tips = this.conversation.add('policy', [{ message, record }], this.last.tips);
  }

  addOutcome(record: ParsedRecord, setup: JsonObject): void {
    const content = { ...readOutcome(record.value, setup), records: [record.key] };
    this.conversation.addStep('outcome', content, [], this.last.tips);
  }

  /** A request lists its tools; a response may hold the list that an MCP server gave. */
  private readToolHints(request: JsonObject, response: JsonObject): void {
    for (const tool of [request, ...objectsIn(response.output)].flatMap(({ tools }) =>
      objectsIn(tools),
    )) {
      const definition = { ...tool, ...objectOr(tool.function) };
      const effect = hintedEffect(definition);
      if (effect) this.hintedEffects.set(readText(definition.name), effect);
    }
  }

  private addFailure({ key }: ParsedRecord, { error }: JsonObject): void {
    const name = STEP_NAMES.failure;
    const output = objectOr(error).message ?? error ?? undefined;
    const content = { kind: 'reasoning' as const, name, output, records: [key] };
    this.conversation.addStep(`m${++this.turns}`, content, [], this.last.tips).status = 'error';
  }

  /** Where a resent history starts: at the beginning or, if its oldest turns were trimmed, further on. */
  private resumed([first = '', second = '']: string[]): Seen | undefined {
    const later = this.latestByPrint.get(first);
    return later?.next.has(second) ? later : this.start.next.get(first);
  }

  /** It stays out of the chain of seen messages, since many change with every request. */
  private addSystemPrompt(part: MessagePart, print: string): void {
    if (this.systemPrompts.has(print)) return;
    this.systemPrompts.add(print);
    this.last.tips = this.conversation.add(`m${++this.turns}`, [part], this.last.tips);
  }

  /** Only the agent's: a simulated user's tokens are no part of what the agent costs. */
  private countUsage({ message, attributes = {} }: MessagePart): void {
    if (message.role !== 'assistant') return;
    const step = this.conversation.events.at(-1)!;
    describeCall(
      step,
      readText(attributes.model_name),
      tokensUsed(attributes.usage ?? attributes.totalUsage),
    );
    // A cost of 0 is written for any model whose price is not known.
    const cost = readAmount(attributes.cost ?? null);
    if (cost) step.cost = cost;
  }

  private append(parts: MessagePart[], print: string): void {
    const tips = this.conversation.add(`m${++this.turns}`, parts, this.last.tips);
    this.countUsage(parts.at(-1)!);
    const seen: Seen = { tips, next: new Map() };
    this.last.next.set(print, seen);
    this.latestByPrint.set(print, seen);
    this.last = seen;
  }
}

export function assembleChat(records: ParsedRecord[]): AssembledTask {
  const task = new ChatTask();
  const setupRecord = records.findLast(({ value }) => setupOf(value));
  const setup = setupOf(setupRecord?.value ?? {}) ?? {};
  const policy = readText(setup.policy);
  if (setupRecord && policy) task.addPolicy(setupRecord, policy);
  const singles = new Map(records.map((record) => [record, readSingle(record.value)]));
  const speakers = new Speakers([...singles.values()].flatMap((messages) => messages ?? []));
  for (const record of records) {
    const written = singles.get(record)?.map((message) => ({ message, fields: record.value }));
    if (written) task.addSingle(record, messagePartsOf(written, record, speakers));
    else {
      task.flush();
      const transcript = readTranscript(record.value);
      if (transcript) task.addTranscript(record, transcript);
    }
  }
  task.flush();
  const graded = records.findLast((record) => isGraded(record.value) && !singles.get(record));
  if (graded) task.addOutcome(graded, setup);

  for (const event of task.conversation.events) {
    const effect = event.kind === 'tool' && task.hintedEffects.get(event.name);
    if (effect) event.effect = effect;
  }
  const events = task.conversation.finish();
  const marked = graded ?? records[0];
  if (marked) addRunKeys(events, marked, setup);
  return { events, warnings: [] };
}
