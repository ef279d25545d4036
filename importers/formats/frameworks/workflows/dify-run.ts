import type { JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { readAgentLog, readNode } from './dify-node.ts';
import { type NodeRun, workflowEvents } from './node-runs.ts';

export const READ_EVENTS =
  /^(?:(?:node|workflow)_(?:started|finished)|(?:iteration|loop)_completed|agent_log|error)$/;

/** A node execution that the console lists is what `node_finished` carries. */
export function eventOf(value: JsonObject): string | undefined {
  const isNode = ['node_id', 'node_type', 'predecessor_node_id'].every((key) => key in value);
  return readText(value.event) ?? (isNode ? 'node_finished' : undefined);
}

interface Execution {
  id: string;
  node: JsonObject;
  record: ParsedRecord;
  links: Pick<NodeRun['event'], 'parentIds' | 'inferredParentIds'>;
  logs: Map<string, [JsonObject, ParsedRecord]>;
}

const forkOf = ({ node }: Execution) =>
  readText(node.parallel_id ?? objectOr(node.execution_metadata).parallel_id);

class Run {
  readonly executions: Execution[] = [];
  private readonly running = new Map<string, Execution>();
  private readonly latest = new Map<string | undefined, Execution>();
  /** Nodes that have finished and that nothing follows yet, by the fork that they ran in. */
  private readonly ends = new Map<string | undefined, Set<Execution>>();
  private readonly uses = new Map<string, number>();

  start(node: JsonObject, record: ParsedRecord): Execution {
    const written = readText(node.id ?? node.node_id) ?? 'node';
    const use = (this.uses.get(written) ?? 0) + 1;
    this.uses.set(written, use);
    const id = use === 1 ? written : `${written}:${use}`;
    const execution: Execution = { id, node, record, links: {}, logs: new Map() };
    execution.links = this.linksOf(execution);
    this.executions.push(execution);
    this.running.set(written, execution);
    this.latest.set(readText(node.node_id), execution);
    return execution;
  }

  finish(node: JsonObject, record: ParsedRecord): void {
    const written = readText(node.id ?? node.node_id) ?? 'node';
    const execution = this.running.get(written) ?? this.start(node, record);
    this.running.delete(written);
    Object.assign(execution, { node: { ...execution.node, ...node }, record });
    const fork = forkOf(execution);
    this.ends.set(fork, (this.ends.get(fork) ?? new Set<Execution>()).add(execution));
  }

  /** Each entry is sent when it starts and again when it ends. */
  log(entry: JsonObject, record: ParsedRecord): void {
    const execution = this.latest.get(readText(entry.node_id)) ?? this.executions.at(-1);
    execution?.logs.set(readText(entry.id ?? entry.message_id) ?? '', [entry, record]);
  }

  /** Dify names one predecessor even where branches meet, and newer versions name none. */
  private linksOf(execution: Execution): Execution['links'] {
    const name = readText(execution.node.predecessor_node_id);
    const named = name ? this.latest.get(name) : undefined;
    const fork = forkOf(named ?? execution);
    const ends = this.ends.get(fork) ?? new Set<Execution>();
    if (named) ends.delete(named);
    const joins = !named || (fork !== undefined && forkOf(execution) === undefined);
    const inferredParentIds = joins ? [...ends].map(({ id }) => id) : [];
    if (joins) ends.clear();
    if (named) return { parentIds: [named.id], inferredParentIds };
    // With nothing finished since the last node began, this one runs beside it.
    return inferredParentIds.length > 0
      ? { inferredParentIds }
      : (this.executions.at(-1)?.links ?? {});
  }
}

function nodeRun({ id, node, record, links, logs }: Execution): NodeRun {
  const run = readNode(id, node, record);
  const listed = objectsIn(objectOr(node.execution_metadata).agent_log);
  const entries = logs.size > 0 ? [...logs.values()] : listed.map((log) => [log, record] as const);
  run.inner = entries.flatMap(([log, from], index) =>
    readAgentLog(`${id}/${index + 1}`, log, from),
  );
  Object.assign(run.event, links);
  return run;
}

/** What the run's last event adds: a failure or an answer that no node shows. */
function closingNode(closing: JsonObject, runs: NodeRun[]): JsonObject | undefined {
  const { status, outputs } = closing;
  const error = closing.error ?? closing.message;
  if (resultStatus({ status, error }) === 'ok' || status === 'partial-succeeded') {
    const isNew = outputs && !runs.some(({ answers }) => answers);
    return isNew ? { id: 'end', node_type: 'end', outputs } : undefined;
  }
  if (runs.some(({ signs }) => signs.status === 'failed')) return undefined;
  return { id: 'failure', title: STEP_NAMES.failure, status: 'failed', error };
}

export function assembleRun(records: ParsedRecord[]): AssembledTask {
  const run = new Run();
  const hasStart = records.some(({ value }) =>
    /^(?:start|trigger)/.test(readText(objectOr(value.data ?? value).node_type) ?? ''),
  );
  let closing: ParsedRecord | undefined;
  for (const record of records) {
    const event = eventOf(record.value);
    const data = objectOr(record.value.data ?? record.value);
    if (event === 'node_started') run.start(data, record);
    else if (event === 'agent_log') run.log(data, record);
    else if (event === 'workflow_finished' || event === 'error') closing = record;
    else if (event !== 'workflow_started') run.finish(data, record);
    else if (!hasStart && data.inputs)
      run.finish({ id: 'start', node_type: 'start', outputs: data.inputs }, record);
  }
  const runs = run.executions.map(nodeRun);
  const last = closing && closingNode(objectOr(closing.value.data ?? closing.value), runs);
  if (closing && last) runs.push(nodeRun(run.start(last, closing)));
  // Without its end, a run has answered if it stops on a model's reply.
  const tail = runs.at(-1);
  if (tail && !closing && run.executions.at(-1)?.node.node_type === 'llm')
    tail.answers = tail.event.output !== undefined && !runs.some(({ answers }) => answers);
  return { events: workflowEvents(runs), warnings: [] };
}
