import { isJsonObject, type Json } from '../../../shared/base/json.ts';
import type { Attributes } from '../span.ts';
import { decoded, objectOr } from '../span-values.ts';

const NAMESPACE =
  /^(?:llm|gen_ai|ai|openinference|input|output|tool|agent|retrieval|reranker|embedding|graph|session|traceloop|gcp|error|exception|http|db|service|inquest|evaluations|annotations|trace)(?:\.|$)/;
const WHOLE_VALUE =
  /^inquest\.|\.(?:value|metadata|arguments|args|result|parameters|content|tool_call_args|tool_response|llm_request|llm_response)$/;
const NUMBERED_LIST =
  /(?:_messages|_documents|^retrieval\.documents|\.contents|\.tool_calls|^(?:trace\.)?(?:evaluations|annotations)|^gen_ai\.(?:prompt|completion))$/;

/** Attributes written as a plain object. Phoenix nests what the SDK sent with dots; this undoes it. */
export function flatAttributes(written: Json | undefined): Attributes {
  const attributes = new Map<string, Json>();
  const add = (key: string, value: Json | undefined): void => {
    if (value === undefined || value === null) return;
    const opens = Array.isArray(value) ? NUMBERED_LIST.test(key) : isJsonObject(value);
    if (opens && NAMESPACE.test(key) && !WHOLE_VALUE.test(key) && Object.keys(value).length > 0) {
      for (const [part, inner] of Object.entries(value)) add(`${key}.${part}`, inner as Json);
    } else attributes.set(key, value);
  };
  for (const [key, value] of Object.entries(objectOr(decoded(written)))) add(key, value);
  return attributes;
}
