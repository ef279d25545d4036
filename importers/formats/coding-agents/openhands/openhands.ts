import type { JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { message, UserError } from '../../../../shared/i18n/message.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import type { Format, ParsedRecord } from '../../../common/format.ts';
import { AgentRun } from '../../../common/messages/agent-run.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { finishRun, UnnamedRuns } from '../../../common/coding-runs/finish-run.ts';
import { EventReader, idleType, isEvent } from './events.ts';
import { isSdkEvent, SDK_READERS } from './sdk-events.ts';

const isAnyEvent = (value: JsonObject) => isEvent(value) || isSdkEvent(value);

/** The events of an evaluation's result, which were once in pairs, or of a download from the app. */
function eventsIn({ history, trajectory }: JsonObject): JsonObject[] {
  const list = history ?? trajectory;
  return Array.isArray(list) ? objectsIn(list.flat()) : [];
}

/** The type under which an event is ignored; undefined if it is read. */
function skippedType(event: JsonObject): string | undefined {
  if (SDK_READERS.has(event.kind)) return undefined;
  return readText(event.action ?? event.observation)
    ? idleType(event)
    : (readText(event.kind) ?? 'event');
}

/** Files named by event number are joined as 1, 10, 2. */
function inOrder(events: ParsedRecord[]): ParsedRecord[] {
  const ids = new Set(events.map(({ value }) => value.id).filter(Number.isInteger));
  if (ids.size < events.length) return events;
  return events.toSorted((a, b) => Number(a.value.id) - Number(b.value.id));
}

function addEvaluation(run: AgentRun, record: ParsedRecord): void {
  const { error, report, test_result } = record.value;
  if (error) run.addFailure(error, { record });
  const { resolved } = objectOr(report ?? objectOr(test_result).report);
  if (typeof resolved !== 'boolean') return;
  const name = STEP_NAMES.outcome;
  run.addStep({ kind: 'outcome', name, correct: resolved, output: { resolved } }, { record });
}

function assemble(records: ParsedRecord[]): AssembledTask {
  const run = new AgentRun();
  const reader = new EventReader(run);
  const evaluation = records.findLast(({ value }) => 'instance_id' in value);
  for (const record of inOrder(records.filter(({ value }) => !('instance_id' in value)))) {
    const { value } = record;
    const origin = { record, time: readInstant(value.timestamp ?? null) };
    const read = SDK_READERS.get(value.kind);
    if (read) read(run, value, origin);
    else reader.add(value, origin);
  }
  if (evaluation) addEvaluation(run, evaluation);
  const { instance_id, metadata } = evaluation?.value ?? {};
  const { llm_config, llm } = objectOr(metadata);
  const version = readText(objectOr(llm_config ?? llm).model);
  return finishRun(run, { itemId: readText(instance_id), version });
}

export const openhands: Format = {
  name: 'openhands',
  documents: [{ keys: ['instance_id', 'history'] }, { keys: ['instance_id', 'test_result'] }],
  detect: (values) => values.some((value) => isAnyEvent(value) || eventsIn(value).some(isAnyEvent)),
  open(source) {
    const runs = new UnnamedRuns(source);
    let isLoneEvent = false;
    return {
      split(item, output) {
        const { value, line } = item;
        const add = (taskId: string, event: JsonObject, text = JSON.stringify(event)) => {
          const type = skippedType(event);
          if (type) output.skip(type);
          else output.record({ taskId, line, text });
        };
        const events = eventsIn(value);
        const instance = readText(value.instance_id);
        isLoneEvent = item.index === 0 && item.list === 0 && isAnyEvent(value);
        if (instance ?? events.length > 0) {
          const taskId = runs.next(instance);
          for (const event of events) add(taskId, event);
          const text = JSON.stringify({ ...value, history: undefined, trajectory: undefined });
          if (instance) output.record({ taskId, line, text });
        } else if (value.action ?? value.observation ?? value.kind)
          add(runs.of(item), value, item.text);
        else output.reject(item, message('coding-agents.no-event'));
      },
      finish() {
        // Nothing in such a file says which conversation it belongs to.
        if (isLoneEvent) throw new UserError('coding-agents.lone-event', { file: source.baseName });
        return {};
      },
    };
  },
  assemble,
};
