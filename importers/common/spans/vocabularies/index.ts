import type { Json } from '../../../../shared/base/json.ts';
import { listAt } from '../../../../shared/base/maps.ts';
import type { Attributes, Span, SpanHints } from '../../span.ts';
import { genAiEvents } from './gen-ai-events.ts';
import { olderGenAi } from './gen-ai-older.ts';
import { genAi } from './gen-ai.ts';
import { googleAdk } from './google-adk.ts';
import { langfuseSdk } from './langfuse.ts';
import { mlflowSdk } from './mlflow.ts';
import { openInference } from './openinference.ts';
import { openLlmetry } from './openllmetry.ts';
import { vercel } from './vercel.ts';
import type { Vocabulary } from './vocabulary.ts';

/**
 * One span may speak several. For each hint, the first that knows it decides. Each is asked only of
 * a span that has an attribute in one of its namespaces.
 */
const VOCABULARIES: [Vocabulary, namespaces: string][] = [
  [vercel, 'ai'],
  [googleAdk, 'gcp'],
  [
    openInference,
    'openinference llm input output agent tool tool_call retrieval reranker trace evaluations annotations',
  ],
  [genAi, 'gen_ai'],
  [openLlmetry, 'traceloop llm'],
  [langfuseSdk, 'langfuse'],
  [mlflowSdk, 'mlflow'],
  [olderGenAi, 'gen_ai'],
];

const BY_NAMESPACE = new Map<string, Vocabulary[]>();
for (const [vocabulary, namespaces] of VOCABULARIES)
  for (const namespace of namespaces.split(' ')) listAt(BY_NAMESPACE, namespace).push(vocabulary);

function spokenIn(attributes: Attributes): Vocabulary[] {
  const spoken = new Set<Vocabulary>();
  for (const key of attributes.keys())
    for (const vocabulary of BY_NAMESPACE.get(key.slice(0, key.indexOf('.'))) ?? [])
      spoken.add(vocabulary);
  return VOCABULARIES.map(([vocabulary]) => vocabulary).filter((vocabulary) =>
    spoken.has(vocabulary),
  );
}

export function hintsOf(span: Span): SpanHints {
  const { attributes = new Map<string, Json>() } = span;
  const merged: Record<string, unknown> = { ...span.hints };
  let scores = (span.scores ?? []).concat(span.hints?.scores ?? []);
  for (const read of [...spokenIn(attributes), genAiEvents]) {
    const hints = read(attributes, span);
    for (const key in hints) {
      const hint = hints[key as keyof SpanHints];
      if (hint !== undefined) merged[key] ??= hint;
    }
    if (hints.scores) scores = scores.concat(hints.scores);
  }
  merged.scores = scores;
  return merged;
}
