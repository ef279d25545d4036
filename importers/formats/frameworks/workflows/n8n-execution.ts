import type { JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { readAmount, readStatus, readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { channelOf, readRun } from './n8n-node.ts';
import type { NodeRun } from './node-runs.ts';

interface NamedRun {
  node: NodeRun;
  name: string;
  run: JsonObject;
  channel: string;
}

export function resultOf(execution: JsonObject): JsonObject {
  return objectOr(objectOr(execution.data ?? execution).resultData);
}

const runId = (name: string, index: number) => (index === 0 ? name : `${name}:${index + 1}`);

/** In the order in which they began. */
function namedRuns(record: ParsedRecord): NamedRun[] {
  const workflow = objectOr(record.value.workflowData);
  const nodes = new Map(objectsIn(workflow.nodes).map((node) => [node.name, node]));
  const named = Object.entries(objectOr(resultOf(record.value).runData)).flatMap(([name, runs]) =>
    objectsIn(runs).map((run, index) => {
      const [wired = 'main'] = Object.keys(objectOr(objectOr(workflow.connections)[name]));
      const channel = channelOf(run) ?? wired;
      const { event, signs } = readRun(run, nodes.get(name) ?? {}, channel);
      const node = { event: { ...event, id: runId(name, index), name }, signs, inner: [], record };
      return { node, name, run, channel };
    }),
  );
  const startOf = ({ node }: NamedRun) => node.event.start?.ms ?? 0;
  const indexOf = ({ run }: NamedRun) => readAmount(run.executionIndex ?? null) ?? 0;
  return named.sort((a, b) => startOf(a) - startOf(b) || indexOf(a) - indexOf(b));
}

/** Older versions name no source for what an agent called, but the workflow's wiring does. */
function ownerName({ run, name, channel }: NamedRun, execution: JsonObject): string | undefined {
  const wiring = objectOr(objectOr(objectOr(execution.workflowData).connections)[name])[channel];
  const targets = objectsIn(Array.isArray(wiring) ? wiring.flat() : undefined);
  const only = targets.length === 1 ? targets[0]?.node : undefined;
  return readText(objectsIn(run.source)[0]?.previousNode ?? only);
}

/** Puts what each agent called inside it, and gives the rest. */
function nest(all: NamedRun[], execution: JsonObject): NodeRun[] {
  const byId = new Map(all.map(({ node }) => [node.event.id, node]));
  const latest = new Map<string | undefined, NodeRun>();
  const inFlow = new Set(all.filter(({ channel }) => channel === 'main').map(({ node }) => node));
  const met = new Set<NodeRun>();
  const flow: NodeRun[] = [];
  for (const one of all) {
    const { node, name, run, channel } = one;
    const sources = objectsIn(run.source).map(({ previousNode, previousNodeRun }) =>
      runId(readText(previousNode) ?? '', readAmount(previousNodeRun ?? null) ?? 0),
    );
    const caller = ownerName(one, execution);
    const named = objectsIn(run.source)[0]?.previousNodeRun === undefined ? undefined : sources[0];
    const owner = byId.get(named ?? '') ?? latest.get(caller) ?? byId.get(caller ?? '');
    // A call that began later cannot hold this one, so no two hold each other.
    const mayHold = owner && (inFlow.has(owner) || met.has(owner));
    const container = inFlow.has(node) ? undefined : mayHold ? owner : flow.at(-1);
    latest.set(name, node);
    met.add(node);
    if (container) {
      container.inner.push(node);
      const isAgent = channel === 'ai_languageModel' || channel === 'ai_tool';
      // What a model wrote is no evidence, even where an agent uses it as a tool.
      if (isAgent && container.event.kind === 'tool')
        Object.assign(container.event, { kind: 'reasoning', effect: undefined });
    } else {
      node.event.parentIds = [...new Set(sources)];
      flow.push(node);
    }
  }
  return flow;
}

export function runsOf(record: ParsedRecord): NodeRun[] {
  const { value } = record;
  const flow = nest(namedRuns(record), value);
  const { error, lastNodeExecuted } = resultOf(value);
  const last = flow.findLast(({ event }) => event.name === lastNodeExecuted) ?? flow.at(-1);
  if (error && !last?.signs.error) {
    const name = STEP_NAMES.failure;
    const parentIds = last && [last.event.id];
    const event = { id: 'failure', kind: 'reasoning' as const, name, parentIds };
    flow.push({ event, signs: { error }, inner: [], record });
  } else if (last && readStatus(value.status ?? 'ok') === 'ok') last.answers = true;
  return flow;
}
