import type { Message } from '../../../shared/i18n/message.ts';
import { effectOfName, hintedEffect } from '../../../shared/model/events/effect.ts';
import type { Kind, LogEvent } from '../../../shared/model/events/event.ts';
import { withoutAbsent } from '../../../shared/model/events/values.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { applyFoundKeys } from '../confidence/apply-found-keys.ts';
import { linkGivenIds } from '../confidence/attribute-keys.ts';
import { notePrompt } from '../messages/prompts.ts';
import { resultStatus } from '../results/result-status.ts';
import type { Span, SpanHints } from '../span.ts';
import { promptOf, readInput, readOutput } from './content.ts';
import { recoverCutMessages } from './cut-messages.ts';
import { countUsageOnce, hideEmptySpans, resolveWrappers } from './internal-spans.ts';
import { providerTools } from './provider-tools.ts';
import { fillRequest, markAnswer } from './request-and-answer.ts';
import { addParent, type SpanNode, type SpanTree, spanTree } from './span-tree.ts';
import { joinToolCalls } from './tool-calls.ts';
import { firstText } from './vocabularies/vocabulary.ts';

const SCRATCHPAD = /^think(?:_tool)?$/i;

function describe({ span, hints, event, container }: SpanNode): void {
  const { containerId, start, end, records } = span;
  const { toAgent, tokens, cost } = hints;
  const name = hints.name ?? (span.name || undefined);
  const agent = hints.agent ?? (hints.role === 'agent' ? name : container?.event.agent);
  Object.assign(event, { name, agent, toAgent, containerId, start, end, tokens, cost, records });
}

function readFailure({ span, hints, event }: SpanNode): void {
  const errorType = span.attributes && firstText(span.attributes, 'error.type');
  const status = event.status === 'ok' ? resultStatus({ status: hints.status }) : event.status;
  if (status === 'ok' && errorType === undefined) return;
  const exception = span.events?.findLast(({ name }) => name === 'exception')?.attributes;
  const type = exception && firstText(exception, 'exception.type');
  const message =
    span.statusMessage ??
    hints.statusMessage ??
    (exception && firstText(exception, 'exception.message'));
  event.status = resultStatus({ failed: true, status, errorType, error: { type, message } });
  const text = message ?? type ?? errorType;
  // What is raised to pause or to hand over is no error, but it says what was asked.
  if (text !== undefined) event.extra = event.status === 'ok' ? { raised: text } : { error: text };
}

function followLinks({ nodes, byId }: SpanTree): void {
  for (const node of nodes) {
    const { links = [] } = node.span;
    for (const id of links) {
      const target = byId.get(id);
      if (target) addParent(node, target);
      else (node.event.parentIds ??= []).push(id);
      // Later feedback comes on a span of its own, linked to what it judges.
      if (target && links.length === 1 && (node.role ?? 'check') === 'check') {
        target.hints.scores = target.hints.scores?.concat(node.hints.scores ?? []);
        node.hints.scores = [];
      }
    }
  }
}

function kindOf({ role, hints, event }: SpanNode): Kind {
  if (hints.kind) return hints.kind;
  if (role === 'tool' && SCRATCHPAD.test(event.name ?? '')) return 'check';
  return role === 'tool' || role === 'retrieval' || role === 'check' ? role : 'reasoning';
}

const MODEL_KEYS = [
  'gen_ai.response.model',
  'gen_ai.request.model',
  'llm.model_name',
  'ai.model.id',
  'ls_model_name',
];

/** The model and the tracing tool's scores go among the step's other keys. */
function keepModelAndScores({ span, hints, event, role }: SpanNode): void {
  const model = hints.model ?? (span.attributes && firstText(span.attributes, ...MODEL_KEYS));
  if (role === 'model' && model !== undefined) event.extra = { ...event.extra, model };
  if (hints.scores?.length)
    event.extra = {
      ...event.extra,
      scores: hints.scores.map(({ name, value }) => ({ name, value })),
    };
}

function finish(node: SpanNode, options: ReadOptions): LogEvent {
  const { span, hints, event, role, said } = node;
  event.kind = kindOf(node);
  if (role === 'plumbing') event.plumbing = true;
  if (!span.service?.startsWith('unknown_service')) event.agent ??= span.service;
  if (event.parentIds) event.parentIds = [...new Set(event.parentIds)];
  const findable = {
    attributes: span.attributes && Object.fromEntries(span.attributes),
    scores: hints.scores,
    logprobs: role === 'model' ? said?.logprobs : undefined,
  };
  if (event.kind === 'tool')
    event.effect = hintedEffect(findable.attributes) ?? effectOfName(event.name ?? '');
  keepModelAndScores(node);
  if (role === 'model' && event.input !== undefined)
    notePrompt(options, event.id, () => promptOf(node));
  return applyFoundKeys(withoutAbsent(event), findable, options);
}

/** One event for each span of one trace, in the order given. Adds to `warnings`. */
export function spansToEvents(
  spans: Span[],
  options: ReadOptions,
  warnings: Message[] = [],
  readHints?: (span: Span) => SpanHints,
): LogEvent[] {
  const tree = spanTree(spans, readHints);
  warnings.push(...recoverCutMessages(tree));
  resolveWrappers(tree);
  countUsageOnce(tree);
  for (const node of tree.walk) describe(node);
  const askedBefore = new Set<string>();
  for (const node of tree.byTime) {
    readFailure(node);
    readInput(node, askedBefore);
    readOutput(node);
  }
  joinToolCalls(tree);
  followLinks(tree);
  fillRequest(tree);
  for (const node of tree.nodes) node.event = finish(node, options);
  hideEmptySpans(tree);
  markAnswer(tree);

  const events = tree.nodes.map(({ event }) => event).concat(providerTools(tree));
  linkGivenIds(events);
  return events;
}
