import { withoutAbsent } from '../../../shared/model/events/values.ts';
import type { Json } from '../../../shared/base/json.ts';
import { readMessages } from '../messages/read-messages.ts';
import type { SpanNode, SpanTree } from './span-tree.ts';

const TRANSPORT = /^(?:http|url|db|rpc|messaging|asgi|graphql)\./;
const FRAMEWORK =
  /^(?:Runnable(?:Sequence|Parallel|Assign|Lambda|Passthrough|Map|Branch|Pick|Binding|Callable)\b|Channel(?:Write|Read)\b|Branch<|__(?:start|end)__$|\w*PromptTemplate\b|\w*(?:Output|Tools)Parser\b)/;

function isWrapper({ span, hints, role }: SpanNode): boolean {
  if (role !== undefined && role !== 'step') return false;
  if (FRAMEWORK.test(span.name)) return true;
  if (role || hints.output !== undefined) return false;
  return [...(span.attributes?.keys() ?? [])].some((key) => TRANSPORT.test(key));
}

/** Some libraries record only a reply's text, which is Python's `None` where it only calls tools. */
function losesCalls(inner: Json | undefined, outer: Json | undefined): boolean {
  if (typeof inner !== 'string' || readMessages(inner)) return false;
  return readMessages(outer)?.at(-1)?.toolCalls[0] !== undefined;
}

/** The inner span is the call. What only the outer one recorded belongs to it too. */
function mergeInto(inner: SpanNode, outer: SpanNode): void {
  const { input, output, tokens, cost, scores = [] } = outer.hints;
  inner.hints = { input, output, tokens, cost, ...withoutAbsent(inner.hints) };
  if (losesCalls(inner.hints.output, output)) inner.hints.output = output;
  inner.hints.scores = scores.concat(inner.hints.scores ?? []);
  outer.hints = {
    ...outer.hints,
    name: outer.span.name,
    scores: [],
    tokens: undefined,
    cost: undefined,
  };
  outer.role = 'plumbing';
}

/** Settles which spans are wrappers, and which of several spans for one model call is the call. */
export function resolveWrappers({ walk }: SpanTree): void {
  // Two are enough to tell one call from several.
  const modelsWithin = new Map<SpanNode, SpanNode[]>();
  for (const node of walk.toReversed()) {
    if (node.hints.kind === undefined && isWrapper(node)) node.role = 'plumbing';
    const models = node.contents.flatMap((inner) => modelsWithin.get(inner) ?? []).slice(0, 2);
    if (node.role === 'model' && models.length > 1) node.role = 'step';
    else if (node.role === 'model' && models[0]) mergeInto(models[0], node);

    if (node.role === 'model') modelsWithin.set(node, [node]);
    else if (node.role !== 'tool' && node.role !== 'retrieval') modelsWithin.set(node, models);
  }
}

/** A group reports the sum of its contents' usage, which must not be counted again. */
export function countUsageOnce({ walk }: SpanTree): void {
  for (const key of ['tokens', 'cost'] as const) {
    const counted = new Set<SpanNode | undefined>();
    for (const node of walk.toReversed()) {
      if (counted.has(node)) node.hints[key] = undefined;
      if (counted.has(node) || node.hints[key]) counted.add(node.container);
    }
  }
}

/** Beside an agent's work, a span that says nothing is internal. With no such work, nothing is hidden. */
export function hideEmptySpans({ nodes }: SpanTree): void {
  const isSilent = ({ role, event, span }: SpanNode) =>
    role === undefined &&
    event.kind === 'reasoning' &&
    !span.attributes?.has('inquest.kind') &&
    (event.input ??
      event.output ??
      event.withheld ??
      event.confidence ??
      event.caveats ??
      event.evidence ??
      event.fields) === undefined;
  const hasWork = nodes.some((node) => !node.event.plumbing && !isSilent(node));
  for (const node of nodes) {
    if (!hasWork) delete node.event.plumbing;
    else if (isSilent(node)) node.event.plumbing = true;
  }
}
