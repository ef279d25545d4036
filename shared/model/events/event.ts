import type { Json, JsonObject } from '../../base/json.ts';

export const KINDS = [
  'input',
  'retrieval',
  'tool',
  'reasoning',
  'check',
  'decision',
  'escalation',
  'review',
  'action',
  'output',
  'outcome',
] as const;
export type Kind = (typeof KINDS)[number];

export const RISK_TIERS = ['green', 'yellow', 'orange', 'red'] as const;
export type RiskTier = (typeof RISK_TIERS)[number];

export const EFFECTS = ['read', 'write'] as const;
export type Effect = (typeof EFFECTS)[number];

export type Status = 'ok' | 'error' | 'timeout';

/** At least one of `id` and `text` is present. */
export interface Citation {
  id?: string;
  text?: string;
  about?: string[];
}

export interface Alternative {
  label: string;
  confidence: number;
}

export interface ConfidenceOrigin {
  via:
    | 'key'
    | 'alternatives'
    | 'uncertainty'
    | 'attribute'
    | 'output-json'
    | 'statement'
    | 'score'
    | 'logprobs';
  /** The key, score name or words that contained the value. */
  where: string;
}

export interface Review {
  /** `approve`, `reject`, `change_decision`, or the log's own word. */
  action?: string;
  decision?: Json;
  reasonTag?: string;
  reviewer?: string;
  seconds?: number;
  interaction?: string;
  agentDecision?: Json;
  agentConfidence?: number;
}

export interface Probe {
  type: 'delete' | 'move' | 'decoy' | 'instruction';
  baselineTaskId?: string;
  expect?: Json;
}

export interface Instant {
  /** Since the epoch; may have a fraction. */
  ms: number;
  /** ISO 8601 with every digit, where the log is finer than a millisecond. */
  exact?: string;
}

/** What every importer produces. Whatever the log does not record is absent, and lists are never empty. */
export interface LogEvent {
  id: string;
  /** The steps whose results this one used. */
  parentIds?: string[];
  /** Parents that an importer worked out; the log does not name them. */
  inferredParentIds?: string[];
  /** The span that holds this one. A container is not a source. */
  containerId?: string;
  toAgent?: string;
  start?: Instant;
  end?: Instant;
  agent?: string;
  name?: string;
  kind: Kind;
  /** A kind that we do not know, as the log wrote it. */
  writtenKind?: string;
  status: Status;
  /** Whether a tool only looks, or changes something. */
  effect?: Effect;
  input?: Json;
  /** Absent means not recorded. `""`, `[]` and `{}` are recorded, and empty. Never null. */
  output?: Json;
  /** Why the output is absent, where the log says. */
  withheld?: 'redacted' | 'dropped' | 'opaque';
  /** HTTP, database or framework work that a reader need not see. */
  plumbing?: boolean;
  confidence?: number;
  confidenceOrigin?: ConfidenceOrigin;
  alternatives?: Alternative[];
  about?: string[];
  evidence?: Citation[];
  counterEvidence?: Citation[];
  caveats?: string[];
  lowConfidenceFields?: string[];
  fields?: JsonObject;
  riskTier?: RiskTier;
  review?: Review;
  correct?: boolean;
  itemId?: string;
  /** The set of items that `itemId` belongs to. */
  suite?: string;
  version?: string;
  requestId?: string;
  tokens?: number;
  cost?: number;
  probe?: Probe;
  writes?: string[];
  asserts?: string[];
  /** Keys that we do not know, kept to be shown. */
  extra?: JsonObject;
  /** The keys of the stored records that this event was read from. */
  records?: number[];
}

export function commits(kind: Kind): boolean {
  return kind === 'decision' || kind === 'action' || kind === 'output';
}

export function isLookUp(kind: Kind): boolean {
  return kind === 'retrieval' || kind === 'tool';
}

export function firstOf<Key extends keyof LogEvent>(
  events: readonly LogEvent[],
  key: Key,
): NonNullable<LogEvent[Key]> | null {
  return events.find((event) => event[key] !== undefined)?.[key] ?? null;
}
