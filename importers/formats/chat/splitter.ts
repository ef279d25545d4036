import { hash } from 'node:crypto';
import { isJsonObject, type JsonObject } from '../../../shared/base/json.ts';
import { listAt } from '../../../shared/base/maps.ts';
import { message } from '../../../shared/i18n/message.ts';
import { member } from '../../../shared/model/events/record-keys.ts';
import { readText } from '../../../shared/model/events/values.ts';
import { type ChatMessage, objectOr, objectsIn } from '../../common/chat-message.ts';
import type { FormatSource, SplitOutput, Splitter } from '../../common/format.ts';
import { LooseTasks } from '../../common/loose-tasks.ts';
import { parseStored } from '../../read/json/parse.ts';
import type { SourceValue, Surroundings } from '../../read/values.ts';
import { WarningCounter } from '../../read/warning-counter.ts';
import { isGraded } from './outcome.ts';
import { isResultsFile, isSimulation, setupsIn } from './tau2.ts';
import {
  fingerprint,
  previousResponseOf,
  readSingle,
  readTranscript,
  type Transcript,
} from './transcript.ts';

/** Beside a list of messages, these may hold a reply. */
const REPLY_KEYS = ['response', 'completion', 'output', 'chosen', 'rejected'];

/** Of an image, a file or a part of an unknown type, a step keeps the type at most. */
function unreadParts({ role, text, attachments }: ChatMessage): string[] {
  return role === 'tool' && text?.trim() ? [...attachments, 'text'] : attachments;
}

/** What a record holds that no step will show, each by its type or key. Undefined has neither. */
function unreadIn(record: JsonObject, transcript: Transcript): (string | undefined)[] {
  const { history, unread, answer, response } = transcript;
  const messages = history.map(({ message }) => message).concat(answer);
  const isAnswered = messages.at(-1)?.role === 'assistant' || Boolean(response.error);
  const rivals = response.choices ?? response.candidates;
  return [
    ...unread.map((item) => (isJsonObject(item) ? readText(item.type ?? item.role) : undefined)),
    ...messages.flatMap(unreadParts),
    ...(isAnswered ? [] : REPLY_KEYS.filter((key) => record[key])),
    ...(Array.isArray(rivals) ? rivals.slice(1).map(() => 'choice') : []),
  ];
}

const TASK_KEYS = [
  'task_id',
  'conversation_id',
  'thread_id',
  'session_id',
  'trace_id',
  'custom_id',
];

function namedTask(value: JsonObject): string | undefined {
  for (const key of TASK_KEYS) {
    const id = readText(member(value, key));
    if (id) return id;
  }
  return undefined;
}

/** A benchmark run that broke off has a verdict and no messages. */
export function isBenchmarkRun(value: JsonObject): boolean {
  return isGraded(value) && (Array.isArray(value.traj) || isSimulation(value));
}

interface Simulation {
  taskId: string;
  line: number;
  item: string;
}

function fileAround({ before, after }: Surroundings): JsonObject {
  return objectOr(parseStored(`${before}]${after ?? '}'}`) ?? parseStored(`${before}]}`));
}

function addSetups(file: JsonObject, simulations: Simulation[], output: SplitOutput): void {
  const setupFor = setupsIn(file);
  for (const { taskId, line, item } of simulations) {
    const text = setupFor(item);
    if (text) output.record({ taskId, line, text });
  }
}

export class ChatSplitter implements Splitter {
  private readonly source: FormatSource;
  private readonly names: LooseTasks;
  /** The task of each conversation so far, by a digest of its messages and by its last response's id. */
  private readonly endings = new Map<string, string>();
  /** tau2-bench's runs, by what their file holds around them, which may come after them. */
  private readonly simulations = new Map<Surroundings, Simulation[]>();
  private readonly unreadable = new WarningCounter();
  /** By task: how many of each type have been counted, since history is sent again. */
  private readonly counted = new Map<string, number>();

  constructor(source: FormatSource) {
    this.source = source;
    this.names = new LooseTasks(source);
  }

  split(item: SourceValue, output: SplitOutput): void {
    const { value, line, text } = item;
    const single = readSingle(value);
    if (single) {
      for (const type of single.flatMap(unreadParts)) output.skip(type);
      const taskId = namedTask(value) ?? item.wrapperTaskId ?? this.names.of(item);
      return output.record({ taskId, line, text, anonymous: true });
    }
    if (isResultsFile(value)) {
      const runs = objectsIn(value.simulations);
      const stored = runs.map((run) => this.addSimulation(run, line, JSON.stringify(run), output));
      return addSetups(value, stored, output);
    }
    if (isSimulation(value)) {
      const stored = this.addSimulation(value, line, text, output);
      if (item.around) listAt(this.simulations, item.around).push(stored);
      return;
    }
    const transcript = readTranscript(value);
    const type = readText(value.type ?? value.object);
    if (transcript ?? isBenchmarkRun(value)) {
      const taskId = this.taskOf(value, transcript);
      output.record({ taskId, line, text });
      if (transcript) this.countUnread(taskId, line, unreadIn(value, transcript), output);
    } else if (type) output.skip(type);
    else output.reject(item, message('chats.no-messages'));
  }

  finish(output: SplitOutput) {
    for (const [around, stored] of this.simulations) addSetups(fileAround(around), stored, output);
    this.simulations.clear();
    return { warnings: this.unreadable.warnings('chats.unread') };
  }

  private countUnread(
    taskId: string,
    line: number,
    types: (string | undefined)[],
    output: SplitOutput,
  ): void {
    for (const [type, { length }] of Map.groupBy(types, (type) => type)) {
      const key = JSON.stringify([taskId, type]);
      for (let count = this.counted.get(key) ?? 0; count < length; count++) {
        this.counted.set(key, count + 1);
        if (type) output.skip(type);
        else this.unreadable.add(line);
      }
    }
  }

  private addSimulation(value: JsonObject, line: number, text: string, output: SplitOutput) {
    const taskId = this.taskOf(value, undefined);
    output.record({ taskId, line, text });
    return { taskId, line, item: readText(value.task_id) ?? '' };
  }

  private taskOf(value: JsonObject, transcript: Transcript | undefined): string {
    const { baseName, mark, options } = this.source;
    const named = namedTask(value) ?? (transcript?.answer.length ? undefined : readText(value.id));
    const trial = readText(value.trial);
    // Every results file numbers its tasks and trials from 0.
    if (named && trial) return this.names.fresh(`task-${named}-trial-${trial}@${baseName}`);
    if (named) return isGraded(value) ? this.names.fresh(named + mark) : named;
    if (options.tasks === 'one') return baseName;
    const standsAlone = !transcript || options.tasks === 'each' || isGraded(value);
    return standsAlone ? this.names.fresh(baseName) : this.continuedTask(transcript);
  }

  /** A request that resends the whole of an earlier exchange, and adds to it, carries on its task. */
  private continuedTask(transcript: Transcript): string {
    const { history, answer, response } = transcript;
    let taskId = this.endings.get(previousResponseOf(transcript) ?? '');
    let digest = '';
    for (const message of history.map((written) => written.message).concat(answer)) {
      if (message.role === 'system') continue;
      taskId = this.endings.get(digest) ?? taskId;
      // Another run may open with the same words; it must not join this one.
      this.endings.delete(digest);
      digest = hash('sha1', digest + fingerprint(message));
    }
    taskId ??= this.names.fresh(this.source.baseName);
    for (const ending of [digest, readText(response.id)])
      if (ending) this.endings.set(ending, taskId);
    return taskId;
  }
}
