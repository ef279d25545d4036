import { isJsonObject, type Json } from '../../../shared/base/json.ts';
import { readAmount } from '../../../shared/model/events/values.ts';

/** Each way of naming the parts. Some logs write two of them side by side. */
const PARTS = [
  ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens', 'output_tokens'],
  ['prompt_tokens', 'completion_tokens'],
  ['inputTokens', 'cacheWriteInputTokens', 'cacheReadInputTokens', 'outputTokens'],
  ['promptTokens', 'completionTokens'],
];

/** All the tokens of one response, from its `usage`. */
export function tokensUsed(usage: Json | undefined): number | undefined {
  if (!isJsonObject(usage)) return undefined;
  const amounts = (keys: string[]) => keys.flatMap((key) => readAmount(usage[key] ?? null) ?? []);
  const sums = PARTS.map(amounts)
    .filter((parts) => parts.length > 0)
    .map((parts) => parts.reduce((total, part) => total + part));
  const [total] = amounts(['total_tokens', 'totalTokens', 'totalTokenCount']);
  return total ?? (sums.length > 0 ? Math.max(...sums) : undefined);
}
