import type { SpanRole } from '../../span.ts';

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
