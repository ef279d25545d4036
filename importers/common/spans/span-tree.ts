import type { LogEvent } from '../../../shared/model/events/event.ts';
import type { ChatMessage } from '../chat-message.ts';
import { foldBeeAiEvents } from './beeai-events.ts';
import type { Span, SpanHints, SpanRole } from '../span.ts';
import { hintsOf } from './vocabularies/index.ts';

/** A span on its way to being an event. */
export interface SpanNode {
  span: Span;
  hints: SpanHints;
  role: SpanRole | undefined;
  event: LogEvent;
  container?: SpanNode;
  contents: SpanNode[];
  /** Its index in the walk, and the last index of anything inside it. */
  first: number;
  last: number;
  /** The messages that it was sent since a model last spoke. */
  heard: ChatMessage[];
  /** The latest thing that a user said to it, however long ago. */
  asked?: string;
  said?: ChatMessage;
}

export interface SpanTree {
  /** In the order given. */
  nodes: SpanNode[];
  /** Every container before its contents. */
  walk: SpanNode[];
  /** By start; a container comes before contents that start with it. */
  byTime: SpanNode[];
  byId: Map<string, SpanNode>;
}

const startOf = ({ span }: SpanNode): number => span.start?.ms ?? 0;
export const endOf = ({ span }: SpanNode): number => (span.end ?? span.start)?.ms ?? 0;

export function contains(outer: SpanNode, inner: SpanNode): boolean {
  return outer.first <= inner.first && inner.first <= outer.last;
}

/** Nesting already joins a span to its container and its contents. */
export function addParent(node: SpanNode, parent: SpanNode): void {
  if (contains(node, parent) || contains(parent, node)) return;
  (node.event.parentIds ??= []).push(parent.event.id);
}

function nodeOf(span: Span, hints: SpanHints): SpanNode {
  const event: LogEvent = { id: span.id, kind: 'reasoning', status: span.status ?? 'ok' };
  return { span, hints, role: hints.role, event, contents: [], first: -1, last: -1, heard: [] };
}

export function spanTree(spans: Span[], readHints = hintsOf): SpanTree {
  const nodes = foldBeeAiEvents(spans).map((span) => nodeOf(span, readHints(span)));
  const byId = new Map(nodes.toReversed().map((node) => [node.span.id, node]));
  for (const node of nodes) {
    node.container =
      node.span.containerId === undefined ? undefined : byId.get(node.span.containerId);
    node.container?.contents.push(node);
  }

  const walk: SpanNode[] = [];
  // What no root reaches lies on a cycle, which is cut here for the walk alone.
  for (const root of nodes.filter(({ container }) => !container).concat(nodes)) {
    if (root.first >= 0) continue;
    if (root.container)
      root.container.contents = root.container.contents.filter((node) => node !== root);
    root.container = undefined;
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
      node.first = node.last = walk.push(node) - 1;
      for (const inner of node.contents.toReversed()) pending.push(inner);
    }
  }
  for (const { container, last } of walk.toReversed()) {
    if (container) container.last = Math.max(container.last, last);
  }
  return { nodes, walk, byId, byTime: walk.toSorted((a, b) => startOf(a) - startOf(b)) };
}
