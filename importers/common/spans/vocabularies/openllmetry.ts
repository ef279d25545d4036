import type { Json } from '../../../../shared/base/json.ts';
import type { SpanRole } from '../../span.ts';
import { decoded, objectOr } from '../../span-values.ts';
import { argumentsOf, firstText, total, type Vocabulary } from './vocabulary.ts';

const ROLES = new Map<string | undefined, SpanRole>([
  ['workflow', 'step'],
  ['task', 'step'],
  ['agent', 'agent'],
  ['tool', 'tool'],
  ['embedding', 'plumbing'],
  ['rerank', 'step'],
]);

/** Its LangChain hooks record a call as `{inputs, kwargs, …}`. */
function inputOf(written: Json | undefined): Json | undefined {
  const { args, kwargs, inputs, input_str } = objectOr(decoded(written));
  return kwargs && !Array.isArray(args) ? (inputs ?? input_str ?? written) : argumentsOf(written);
}

function resultOf(written: Json | undefined): Json | undefined {
  const value = decoded(written);
  const { kwargs, outputs, output } = objectOr(value);
  return kwargs ? (outputs ?? output ?? value) : value;
}

export const openLlmetry: Vocabulary = (attributes) => {
  const role = ROLES.get(firstText(attributes, 'traceloop.span.kind', 'llm.request.type'));
  const name = role && firstText(attributes, 'traceloop.entity.name');
  return {
    role,
    name,
    agent: role === 'agent' ? name : undefined,
    input: inputOf(attributes.get('traceloop.entity.input')),
    output: resultOf(attributes.get('traceloop.entity.output')),
    tokens: total(attributes, 'llm.usage.total_tokens'),
  };
};
