import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { member } from '../../../../shared/model/events/record-keys.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { emptyMessage, objectOr } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { Conversation, type PreviousSteps } from '../../../common/messages/conversation.ts';
import { describeCall } from '../../../common/messages/step-content.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { failureOf, messagesOf } from './event.ts';

/** Past this many at once, further branches join the trunk, which keeps reading linear. */
const MOST_OPEN = 200;

const isWithin = (inner: string, outer: string) => outer === '' || inner.startsWith(`${outer}.`);

/** Agents that run in parallel each have a branch, such as `plan.flights`, and do not see each other. */
export class Branches {
  private readonly open = new Map<string, PreviousSteps>();

  /** Adds an event to its branch, after all that it can see. */
  extend(written: string, add: (after: PreviousSteps) => PreviousSteps): void {
    const branch = this.open.size < MOST_OPEN || this.open.has(written) ? written : '';
    const names = [...this.open.keys()].sort((a, b) => b.length - a.length);
    const inner = names.filter((name) => name !== branch && isWithin(name, branch));
    const own = names.filter((name) => name === branch || isWithin(branch, name)).slice(0, 1);
    const ids = (inner.length > 0 ? inner : own).flatMap((name) => this.open.get(name)!.ids);
    for (const name of inner) this.open.delete(name);
    this.open.set(branch, add({ ids }));
  }
}

function addEvent(
  conversation: Conversation,
  id: string,
  record: ParsedRecord,
  after: PreviousSteps,
): PreviousSteps {
  const { value: event } = record;
  const time = readInstant(event.timestamp ?? null);
  const origin = { record, time, attributes: objectOr(member(event, 'custom_metadata')) };
  const before = conversation.events.length;
  const pieces = messagesOf(event).map((message) => ({ ...origin, message }));
  let tips = conversation.add(id, pieces, after);

  const output = failureOf(event);
  if (output) {
    const message = { ...emptyMessage('assistant'), name: readText(event.author) };
    const content = { kind: 'reasoning' as const, name: STEP_NAMES.failure, output };
    const step = conversation.addStep(`${id}:failure`, content, [{ ...origin, message }], tips);
    step.status = 'error';
    tips = { ids: [step.id] };
  }
  const first = conversation.events[before];
  const tokens = member(objectOr(member(event, 'usage_metadata')), 'total_token_count');
  if (first)
    describeCall(first, readText(member(event, 'model_version')), readAmount(tokens ?? null));
  return tips;
}

export function assembleEvents(records: ParsedRecord[]): AssembledTask {
  // Two exports of one session may spell its events in two ways.
  const byId = new Map(
    records.map((record, index) => [readText(record.value.id) ?? `m${index + 1}`, record]),
  );
  const conversation = new Conversation();
  const branches = new Branches();
  for (const [id, record] of byId)
    branches.extend(readText(record.value.branch) ?? '', (after) =>
      addEvent(conversation, id, record, after),
    );
  return { events: conversation.finish(), warnings: [] };
}
