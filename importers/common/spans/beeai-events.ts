import { readText } from '../../../shared/model/events/values.ts';
import type { Span, SpanHints } from '../span.ts';
import { hintsOf } from './vocabularies/index.ts';

const KIND = 'openinference.span.kind';
/** Such as `tool.search.wikipedia.success-12`. */
const EVENT_NAME = /^(agent|backend|tool)\.([\w.]+)\.(\w+)-\d+$/;

const isRoot = ({ attributes }: Span) => attributes?.has('beeai.version') === true;

/** Every event's span ends with the trace, and claims a role that only some of them have. */
function asInternal(span: Span): Span & { hints: SpanHints } {
  const attributes = new Map(span.attributes);
  attributes.delete(KIND);
  return { ...span, end: undefined, attributes, hints: { role: 'plumbing' } };
}

/**
 * BeeAI's earlier instrumentation writes a span for each event: a call's start, its success, its
 * finish, and each update of the agent's state. This leaves one span for each call.
 */
export function foldBeeAiEvents(spans: Span[]): Span[] {
  const root = spans.find(isRoot);
  if (!root) return spans;
  const folded = new Map<Span, Span>();
  let model: SpanHints | undefined;
  let tool: SpanHints | undefined;
  let answer: SpanHints['output'];

  for (const span of spans.toSorted((a, b) => (a.start?.ms ?? 0) - (b.start?.ms ?? 0))) {
    const [, source, subject, phase] = EVENT_NAME.exec(span.name) ?? [];
    const get = (key: string) => span.attributes?.get(key);
    if (!source && get('target') !== 'groupId') continue;
    const own = hintsOf(span);
    const event = asInternal(span);
    folded.set(span, event);
    const [name, input] = [readText(get('tool.name')), get('tool.parameters')];

    if (source === 'backend' && phase === 'start' && own.role === 'model') {
      [model, tool] = [(event.hints = { ...own, scores: undefined }), undefined];
    } else if (source === 'backend' && phase === 'success' && model) {
      model.output ??= own.output;
    } else if (source === 'tool' && (phase === 'success' || phase === 'error')) {
      tool = event.hints = { role: 'tool', name: name ?? subject, input, output: own.output };
      if (phase === 'error') event.status = 'error';
    } else if (source === 'agent' && phase === 'update' && name === undefined) {
      answer = own.output;
      const thought = get('thought') ?? null;
      if (model) model.output = { role: 'assistant', content: answer ?? null, reasoning: thought };
    } else if (source === 'agent' && phase === 'update' && own.output !== undefined) {
      const tool_calls = [{ name, arguments: input }];
      if (model) model.output = { role: 'assistant', content: get('thought') ?? null, tool_calls };
      // The tool's own spans are sometimes lost, and then this update is the only record of the call.
      if (tool) Object.assign(tool, { name, output: tool.output ?? own.output });
      else event.hints = { role: 'tool', name, input, output: own.output };
      tool = undefined;
    }
  }
  // The root has the answer as a printed Python dict.
  if (answer !== undefined) folded.set(root, { ...root, hints: { ...root.hints, output: answer } });
  return spans.map((span) => folded.get(span) ?? span);
}
