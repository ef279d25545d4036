import type { Json } from '../../../../shared/base/json.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { readMessages } from '../../messages/read-messages.ts';
import { decoded, objectOr } from '../../span-values.ts';
import type { Attributes, Span, SpanHints, SpanRole, SpanScore } from '../../span.ts';

/** What one convention for naming attributes says of a span. */
export type Vocabulary = (attributes: Attributes, span: Span) => SpanHints;

export function firstText(attributes: Attributes, ...keys: string[]): string | undefined {
  for (const key of keys) {
    const text = readText(attributes.get(key));
    if (text !== undefined) return text;
  }
  return undefined;
}

/** The items of a list that was flattened to `prefix.N.key`, in the order of N. */
export function numbered(attributes: Attributes, prefix: string): Attributes[] {
  const items = new Map<number, Map<string, Json>>();
  for (const [key, value] of attributes) {
    const match = key.startsWith(prefix) && /^\.(\d+)\.(.+)$/.exec(key.slice(prefix.length));
    if (!match) continue;
    const index = Number(match[1]);
    items.set(index, (items.get(index) ?? new Map<string, Json>()).set(match[2] ?? '', value));
  }
  return [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
}

export function someOf<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

export function total(attributes: Attributes, ...keys: string[]): number | undefined {
  const amounts = keys.flatMap((key) => readAmount(attributes.get(key) ?? null) ?? []);
  return someOf(amounts)?.reduce((sum, amount) => sum + amount);
}

export function scoreFrom(
  attributes: Attributes,
  nameKey: string,
  ...valueKeys: string[]
): SpanScore[] {
  const name = firstText(attributes, nameKey);
  const value = valueKeys.map((key) => attributes.get(key)).find((found) => found !== undefined);
  return name !== undefined && value !== undefined ? [{ name, value }] : [];
}

/** Python's decorators record a call as `{args, kwargs}`. */
export function argumentsOf(written: Json | undefined): Json | undefined {
  const { args, kwargs } = objectOr(decoded(written));
  if (!Array.isArray(args) || kwargs === undefined) return written;
  if (args.length === 0) return kwargs;
  return args.length === 1 && Object.keys(objectOr(kwargs)).length === 0 ? args[0] : written;
}

const ROLES = new Map<string | undefined, SpanRole>([
  ['LLM', 'model'],
  ['CHAT_MODEL', 'model'],
  ['GENERATION', 'model'],
  ['TOOL', 'tool'],
  ['RETRIEVER', 'retrieval'],
  ['AGENT', 'agent'],
  ['CHAIN', 'step'],
  // It reorders what a retriever found, and looks nothing up.
  ['RERANKER', 'step'],
  ['GUARDRAIL', 'check'],
  ['EVALUATOR', 'check'],
  ['EMBEDDING', 'plumbing'],
  ['PROMPT', 'plumbing'],
  ['PARSER', 'plumbing'],
]);

/** OpenInference, Langfuse and MLflow name their types of span alike. */
export const roleOfType = (type: string | undefined) => ROLES.get(type?.toUpperCase());

function isWholeAnswer(choice: Json): boolean {
  if (!objectOr(choice).finish_reason) return false;
  return readMessages(choice)?.every(({ role, text }) => role === 'assistant' && text) ?? false;
}

/**
 * A model's further output messages are rival answers. Some libraries write the parts of one answer
 * so too, such as its reasoning and each call, and those all stay.
 */
export function firstChoice(written: Json | undefined, attributes: Attributes): Json | undefined {
  const choices = decoded(written);
  if (!Array.isArray(choices) || choices.length < 2) return choices;
  const asked = total(attributes, 'gen_ai.request.choice.count');
  const areRivals = asked === undefined ? choices.every(isWholeAnswer) : asked > 1;
  return areRivals ? choices.slice(0, 1) : choices;
}
