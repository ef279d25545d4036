import { effectOfName } from '../../../../shared/model/events/effect.ts';
import type { Kind, LogEvent } from '../../../../shared/model/events/event.ts';
import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { decoded, objectOr, objectsIn } from '../../../common/chat-message.ts';
import { later, type NodeRun, plainOutput } from './node-runs.ts';

/** Nodes that only reshape or route what they are given, and so find nothing out. */
const RESHAPING = new Set(
  `aggregate code compareDatasets compression convertToFile crypto dateTime filter function
  functionItem html if itemLists limit markdown merge noOp removeDuplicates renameKeys
  respondToWebhook set sort splitInBatches splitOut stopAndError summarize switch wait xml`.split(
    /\s+/,
  ),
);
const INNER_KINDS = new Map<string, Kind>([
  ['ai_tool', 'tool'],
  ['ai_retriever', 'retrieval'],
  ['ai_vectorStore', 'retrieval'],
]);
const MODEL = 'ai_languageModel';

/** `main` for a node of the flow, or the way in which an agent uses it. */
export function channelOf({ data, inputOverride }: JsonObject): string | undefined {
  const channels = Object.keys({ ...objectOr(inputOverride), ...objectOr(data) });
  return channels.find((channel) => channel !== 'main') ?? channels[0];
}

/** The items of all the node's outlets. One item stands for itself. */
function itemsIn(data: Json | undefined, channel: string): Json | undefined {
  const outlets = objectOr(data)[channel] ?? objectOr(data).main;
  if (!Array.isArray(outlets)) return undefined;
  const items = outlets.flatMap(objectsIn).map(({ json }) => json ?? null);
  return items.length === 1 ? items[0] : items;
}

function kindOf(run: JsonObject, type: string | undefined, channel: string): Kind {
  if (type?.endsWith('.toolThink')) return 'check';
  if (channel !== 'main') return INNER_KINDS.get(channel) ?? 'reasoning';
  if (objectsIn(run.source).length === 0) return 'input';
  if (type?.includes('langchain.vectorStore')) return 'retrieval';
  const reshapes = type?.includes('langchain.') || RESHAPING.has(type?.split('.').at(-1) ?? '');
  return reshapes ? 'reasoning' : 'tool';
}

function modelCall(given: JsonObject, said: JsonObject): Partial<LogEvent> {
  const { generations } = objectOr(said.response);
  const [first = {}] = objectsIn(Array.isArray(generations) ? generations.flat() : undefined);
  const { model, model_name } = objectOr(given.options);
  const name = readText(model ?? model_name);
  return {
    input: given.messages ?? undefined,
    // A model that only asks for a tool leaves its text empty.
    output: decoded(first.text),
    tokens: readAmount(objectOr(said.tokenUsage ?? said.tokenUsageEstimate).totalTokens ?? null),
    extra: name ? { model: name } : undefined,
  };
}

/** `node` is the node's entry in the workflow, if the execution came with that. */
export function readRun(run: JsonObject, node: JsonObject, channel: string) {
  const given = itemsIn(run.inputOverride, channel);
  const said = itemsIn(run.data, channel);
  const kind = kindOf(run, readText(node.type), channel);
  const start = readInstant(run.startTime ?? null);
  const { chatInput, body } = objectOr(kind === 'input' ? said : undefined);
  const operation = readText(objectOr(node.parameters).operation);
  const event: Omit<NodeRun['event'], 'id'> = {
    kind,
    start,
    end: later(start, readAmount(run.executionTime ?? null)),
    effect: kind === 'tool' && operation ? effectOfName(operation) : undefined,
    input: given ?? undefined,
    output: chatInput ?? body ?? plainOutput(said),
    ...(channel === MODEL && modelCall(objectOr(given), objectOr(said))),
  };
  // Memory, parsers and embeddings only carry what other steps said.
  if (channel !== 'main' && channel !== MODEL && kind === 'reasoning') event.plumbing = true;
  return { event, signs: { status: run.executionStatus, error: run.error ?? run.redactedError } };
}
