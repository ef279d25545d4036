import { isFinalAnswerName } from '../../../shared/model/events/effect.ts';
import { commits } from '../../../shared/model/events/event.ts';
import { type Json, jsonToText } from '../../../shared/base/json.ts';
import { readMessages } from '../messages/read-messages.ts';
import { endOf, contains, type SpanNode, type SpanTree } from './span-tree.ts';
import { objectOr } from '../span-values.ts';

const DISTINCTIVE_LENGTH = 40;

const PRINTED_USER_MESSAGE =
  /Message\(role='user', content=(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Google ADK and Agno record every argument of the runner, and the user's words are one of them. */
function requestAmongArguments(input: Json | undefined): string | undefined {
  const { new_message, run_messages } = objectOr(input);
  if (typeof run_messages !== 'string') return readMessages(new_message)?.at(-1)?.text;
  PRINTED_USER_MESSAGE.lastIndex = run_messages.lastIndexOf("Message(role='user'");
  const match = PRINTED_USER_MESSAGE.exec(run_messages);
  return (match?.[1] ?? match?.[2])?.replace(
    /\\([nrt'"\\])/g,
    (_, mark: string) => ESCAPES[mark] ?? mark,
  );
}

/** An agent's span often records no input, though its first model call shows what was asked. */
export function fillRequest({ byTime }: SpanTree): void {
  for (const { role, event } of byTime) {
    const request = role === 'tool' ? undefined : requestAmongArguments(event.input);
    if (request) event.input = request;
  }
  const model = byTime.find(({ role }) => role === 'model');
  const asked = model?.asked;
  if (!model || asked === undefined || model.event.input !== asked) return;
  const before = byTime.slice(0, byTime.indexOf(model));
  const agent = before.find((node) => node.role === 'agent' && contains(node, model));
  // A prompt that quotes what was looked up is not the request.
  const quotes = before.some(({ event }) =>
    event.evidence?.some(({ text }) => text && asked.includes(text)),
  );
  if (agent && !quotes) agent.event.input ??= asked;
}

function repeats(outer: Json | undefined, inner: Json | undefined): boolean {
  if (outer === undefined || inner === undefined || inner === '') return false;
  const text =
    typeof inner === 'string' && typeof outer !== 'string'
      ? JSON.stringify(inner).slice(1, -1)
      : jsonToText(inner);
  return jsonToText(outer).includes(text);
}

/** A short text, such as “no”, turns up in many an answer by chance. */
function isDistinctive(outer: Json, inner: Json): boolean {
  const [whole, part] = [jsonToText(outer), jsonToText(inner)];
  if (part.length >= DISTINCTIVE_LENGTH) return true;
  return typeof outer === 'string'
    ? whole.trim() === part.trim()
    : whole.includes(JSON.stringify(inner));
}

/** The last result of the task is its answer, at the step that first gave it. */
export function markAnswer({ walk }: SpanTree): void {
  if (walk.some(({ event }) => commits(event.kind))) return;
  const offMainLine = new Set<SpanNode | undefined>();
  const steps: SpanNode[] = [];
  for (const node of walk) {
    const { event, container } = node;
    const isOffMainLine = offMainLine.has(container);
    if (isOffMainLine || event.kind !== 'reasoning') offMainLine.add(node);
    const speaks = event.output !== undefined || node.role === 'model' || node.role === 'tool';
    if (!isOffMainLine && speaks && !event.plumbing && event.kind !== 'check') steps.push(node);
  }
  steps.sort((a, b) => endOf(a) - endOf(b) || a.last - b.last || b.first - a.first);

  const last = steps.at(-1);
  const isAnswer = ({ event, said, asked, hints, span }: SpanNode) =>
    event.kind === 'reasoning' &&
    event.status === 'ok' &&
    event.output !== undefined &&
    !said?.toolCalls.length &&
    // A graph that stops early gives back its state, which ends with the user's own words.
    !(said?.role === 'user' && said.text === asked) &&
    (hints.kind ?? span.attributes?.get('inquest.kind')) === undefined;
  if (!last || !isAnswer(last)) return;
  // What a model says before it hands in its answer through a tool is a draft.
  const submitted = steps.findLastIndex(
    ({ role, event }) => role === 'tool' && isFinalAnswerName(event.name ?? ''),
  );
  const author = steps
    .slice(submitted + 1)
    .findLast(
      (node) =>
        node.role === 'model' &&
        isAnswer(node) &&
        repeats(last.event.output, node.event.output) &&
        isDistinctive(last.event.output!, node.event.output!),
    );
  // A group that only repeats its last step is never flagged, so the step must be the one that commits.
  const inner = steps.findLast(
    (node) =>
      node.contents.length === 0 &&
      contains(last, node) &&
      isAnswer(node) &&
      repeats(node.event.output, last.event.output) &&
      repeats(last.event.output, node.event.output),
  );
  (author ?? inner ?? last).event.kind = 'output';
}
