import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json } from '../../../../shared/base/json.ts';
import { effectOfName } from '../../../../shared/model/events/effect.ts';
import { type Instant, isLookUp, type LogEvent } from '../../../../shared/model/events/event.ts';
import { withoutAbsent } from '../../../../shared/model/events/values.ts';
import { decoded } from '../../../common/chat-message.ts';
import { applyFoundKeys } from '../../../common/confidence/apply-found-keys.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { type ResultSigns, resultStatus } from '../../../common/results/result-status.ts';

/** One run of a workflow's node. */
export interface NodeRun {
  event: Omit<LogEvent, 'status'>;
  signs: ResultSigns;
  /** What an agent's node called, in order. */
  inner: NodeRun[];
  record: ParsedRecord;
  /** Its result is what the workflow answered. */
  answers?: boolean;
}

/** A node gives an object even for one text, under one of these. */
const TEXT_KEYS = ['text', 'answer', 'output', 'response', 'result', 'json'];

export function plainOutput(output: Json | undefined): Json | undefined {
  const keys = isJsonObject(output) ? Object.keys(output) : [];
  const [key = ''] = keys;
  const isWrapped = isJsonObject(output) && keys.length === 1 && TEXT_KEYS.includes(key);
  return decoded(isWrapped ? output[key] : output);
}

export function later(start: Instant | undefined, ms: number | undefined): Instant | undefined {
  return start && ms !== undefined ? { ms: start.ms + Math.round(ms) } : undefined;
}

/**
 * An agent's calls stand between what its node follows and the node's result. They are no group,
 * since groups are ordered by time and a workflow names its parents.
 */
function linkInner({ event, inner }: NodeRun): void {
  let after = { parentIds: event.parentIds, inferredParentIds: event.inferredParentIds };
  let wave: string[] = [];
  let inLookUps = false;
  for (const { event: call } of inner) {
    // Look-ups in a row were asked for at once.
    if (wave.length > 0 && !(inLookUps && isLookUp(call.kind))) {
      after = { parentIds: undefined, inferredParentIds: wave };
      wave = [];
    }
    inLookUps = isLookUp(call.kind);
    Object.assign(call, after, { agent: event.name });
    wave.push(call.id);
  }
  Object.assign(event, { parentIds: wave, inferredParentIds: undefined, agent: event.name });
}

/** Each node after the calls inside it. */
function flattened(runs: NodeRun[]): NodeRun[] {
  const lastFirst: NodeRun[] = [];
  const pending = [...runs];
  for (let run = pending.pop(); run; run = pending.pop()) {
    lastFirst.push(run);
    if (run.inner.length > 0) linkInner(run);
    for (const call of run.inner) pending.push(call);
  }
  return lastFirst.reverse();
}

function stepOf({ event, signs, record }: NodeRun): LogEvent {
  // Only a look-up's result can say that it failed. Another node may be passing an error on.
  const status = resultStatus(isLookUp(event.kind) ? { output: event.output, ...signs } : signs);
  const step: LogEvent = { ...event, status, records: [record.key] };
  const error = isJsonObject(signs.error) ? signs.error.message : signs.error;
  if (status !== 'ok' && error) {
    if (step.output === undefined) step.output = error;
    else step.extra = { ...step.extra, error };
  }
  if (step.kind === 'tool') step.effect ??= effectOfName(step.name ?? '');
  if (step.parentIds?.length === 0) delete step.parentIds;
  if (step.inferredParentIds?.length === 0) delete step.inferredParentIds;
  return withoutAbsent(step);
}

/** A node that passes on what it was given must not seem to say it again. */
function repeatedBy(step: LogEvent, { inner }: NodeRun, given: LogEvent[]): LogEvent | undefined {
  const isModelCall = step.tokens !== undefined && inner.length === 0;
  if (step.kind !== 'reasoning' || step.status !== 'ok' || isModelCall) return undefined;
  return given.find(({ output }) => output !== undefined && isDeepStrictEqual(output, step.output));
}

/** `runs` are the nodes that stand in no other, in the order in which they ran. */
export function workflowEvents(runs: NodeRun[]): LogEvent[] {
  /** By a step's id, the step that first gave its result. */
  const authors = new Map<string, LogEvent>();
  const steps = flattened(runs).map((run) => {
    const step = stepOf(run);
    const given = [...(step.parentIds ?? []), ...(step.inferredParentIds ?? [])].flatMap(
      (id) => authors.get(id) ?? [],
    );
    const author = (step.plumbing ? given[0] : repeatedBy(step, run, given)) ?? step;
    authors.set(step.id, author);
    // The answer stands at the model that wrote it. What a tool found stays the tool's.
    const answerer = author.kind === 'reasoning' || author.kind === 'output' ? author : step;
    if (run.answers && answerer.kind === 'reasoning' && step.status === 'ok') {
      answerer.kind = 'output';
      delete answerer.plumbing;
    }
    if (author !== step && step.kind !== 'output') step.plumbing = true;
    return { step, options: run.record.options };
  });
  return steps.map(({ step, options }) =>
    step.plumbing ? step : applyFoundKeys(step, {}, options),
  );
}
