import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import type { LogEvent } from '../../../../shared/model/events/event.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { Conversation, type PreviousSteps } from '../../../common/messages/conversation.ts';
import { describeCall } from '../../../common/messages/step-content.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { WarningCounter } from '../../../read/warning-counter.ts';
import { endsInFailure, isInjected, SUB_AGENT_METADATA } from './entries.ts';
import { Callers, joinSubAgents, type Thread } from './sub-agents.ts';
import { isApiError, readTurns, type Turn } from './turns.ts';

/** Parents first, and otherwise as written. Chains run to many thousands, so this does not recurse. */
function parentsFirst(turns: Turn[], parentOf: (turn: Turn) => Turn | undefined): Turn[] {
  const met = new Set<Turn>();
  return turns.flatMap((start) => {
    const chain: Turn[] = [];
    for (let turn: Turn | undefined = start; turn && !met.has(turn); turn = parentOf(turn)) {
      met.add(turn);
      chain.push(turn);
    }
    return chain.reverse();
  });
}

/** The agent writes some entries in the user's name. They are no evidence from a person. */
function relabel(step: LogEvent, { entry }: Turn, opensSubAgent: boolean): void {
  if (isApiError(entry) || endsInFailure(entry)) step.status = 'error';
  if (endsInFailure(entry)) step.name = STEP_NAMES.failure;
  if (step.kind !== 'input') return;
  if (entry.isCompactSummary === true) {
    step.kind = 'reasoning';
    step.name = STEP_NAMES.summary;
  } else if (opensSubAgent ? entry.isMeta === true : isInjected(entry, step.output)) {
    step.kind = 'reasoning';
    step.name = STEP_NAMES.context;
    step.plumbing = true;
  }
}

export function assembleSession(records: ParsedRecord[]): AssembledTask {
  const { entries = [], metadata = [] } = Object.groupBy(records, ({ value }) =>
    value.type === SUB_AGENT_METADATA ? 'metadata' : 'entries',
  );
  const { turns, byUuid } = readTurns(entries);
  const parentOf = ({ parentUuid, previous }: Turn) =>
    parentUuid ? byUuid.get(parentUuid) : previous;
  const conversation = new Conversation();
  const { events } = conversation;
  const main: Thread = { steps: [], tips: { ids: [] } };
  const subAgents = new Set<Thread>();
  const placed = new Map<Turn | undefined, { tips: PreviousSteps; thread: Thread }>();
  const callers = new Callers(metadata.map(({ value }) => value));
  const cycles = new WarningCounter();

  for (const turn of parentsFirst(turns, parentOf)) {
    const parent = parentOf(turn);
    const above = placed.get(parent);
    if (parent && !above) cycles.add(turn.line);
    // A parent that is not in the log keeps its id, and the graph stands in for it.
    let after = above?.tips ?? { ids: turn.parentUuid && !parent ? [turn.parentUuid] : [] };
    if (turn.previous) after = { ...after, inferred: true };

    let thread = main;
    if (turn.isSubAgent) {
      thread =
        above && above.thread !== main ? above.thread : { steps: [], tips: after, first: turn };
      subAgents.add(thread);
    }
    const added = events.length;
    const tips = conversation.add(turn.id, turn.pieces, after);
    for (const step of events.slice(added)) {
      relabel(step, turn, thread !== main && thread.steps.length === 0);
      thread.steps.push(step);
    }
    callers.note(turn, events.slice(added));
    if (events[added])
      describeCall(events[added], readText(objectOr(turn.entry.message).model), turn.tokens);
    if (turn.pieces.length > 0) thread.tips = tips;
    placed.set(turn, { tips, thread });
  }

  joinSubAgents(events, [...subAgents], callers);
  return {
    events: conversation.finish(main.steps.length > 0 ? main.steps : events),
    warnings: cycles.warnings('chats.cycle'),
  };
}
