import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import type { MessageSharing } from '../format.ts';

/** The attributes that hold a whole prompt as JSON: a list of messages, or a request around one. */
const PROMPTS = new Map<string, RegExp>([
  ['gen_ai.input.messages', /^\[/],
  ['ai.prompt.messages', /^\[/],
  ['input.value', /^[[{]/],
  ['gcp.vertex.agent.llm_request', /^\{\s*"/],
  ['langfuse.observation.input', /^[[{]/],
  ['mlflow.spanInputs', /^[[{]/],
]);
const PART_OF_PROMPT = /^(?:llm\.input_messages|gen_ai\.prompt)\.\d/;

function decodePrompt(name: string, holder: JsonObject, key: string, resent: MessageSharing): void {
  const written = holder[key];
  if (typeof written === 'string' && PROMPTS.get(name)?.test(written))
    holder[key] = resent.decode(written);
}

/** Changes in place a span's attributes, which are an object, or a list of keys and values. */
export function sharePrompts(attributes: Json | undefined, resent: MessageSharing): void {
  if (isJsonObject(attributes))
    for (const name of PROMPTS.keys()) decodePrompt(name, attributes, name, resent);
  if (!Array.isArray(attributes)) return;
  attributes.forEach((pair, at) => {
    if (!isJsonObject(pair) || typeof pair.key !== 'string') return;
    const { key: name, value } = pair;
    if (PART_OF_PROMPT.test(name)) attributes[at] = resent.attribute(name, pair);
    else if (isJsonObject(value)) decodePrompt(name, value, 'stringValue', resent);
    // An object in this place would be taken for one of OTLP's typed values.
    else if (typeof value === 'string' && value.startsWith('['))
      decodePrompt(name, pair, 'value', resent);
  });
}
