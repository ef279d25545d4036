import type { Span, SpanHints } from '../../span.ts';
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

/** One span may speak several. For each hint, the first that knows it decides. */
const VOCABULARIES: Vocabulary[] = [
  vercel,
  googleAdk,
  openInference,
  genAi,
  openLlmetry,
  langfuseSdk,
  mlflowSdk,
  olderGenAi,
  genAiEvents,
];

export function hintsOf(span: Span): SpanHints {
  const { attributes = new Map(), events } = span;
  const spoken = attributes.size > 0 || events?.length ? VOCABULARIES : [];
  const merged: Record<string, unknown> = { ...span.hints };
  let scores = (span.scores ?? []).concat(span.hints?.scores ?? []);
  for (const read of spoken) {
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
