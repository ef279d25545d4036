/** Each key of our format, with the other names that it is read from, best first. */
const OTHER_NAMES = {
  task_id: ['trace_id'],
  event_id: ['id', 'message_id', 'step_id'],
  parent_id: ['parent_ids'],
  inferred_parent_ids: [],
  container_id: [],
  to_agent: [],
  timestamp: ['time', 'ts'],
  end_timestamp: [],
  agent: ['from_agent'],
  name: ['action', 'tool'],
  kind: [],
  status: [],
  effect: [],
  input: [],
  output: ['payload', 'decision', 'observation'],
  literal_output: [],
  withheld: [],
  plumbing: [],
  confidence: ['confidence_score', 'max_confidence'],
  confidence_origin: [],
  uncertainty: [],
  uncertainty_context: [],
  alternatives: ['predictions', 'alternative_answers'],
  about: [],
  evidence: ['supporting_evidence'],
  counter_evidence: ['contradictory_evidence'],
  caveats: ['missing_info', 'knowledge_gaps', 'assumptions_made', '缺失信息'],
  low_confidence_fields: [],
  fields: ['context_snapshot'],
  risk_tier: [],
  human_action: [],
  human_decision: [],
  human_reason_tag: [],
  reviewer: [],
  review_seconds: [],
  interaction: [],
  agent_decision: [],
  agent_confidence: [],
  correct: [],
  item_id: [],
  suite: [],
  version: [],
  request_id: [],
  tokens: [],
  cost: [],
  probe: [],
  writes: [],
  asserts: [],
  extra: [],
} satisfies Record<string, string[]>;

export type EventKey = keyof typeof OTHER_NAMES;

export const EVENT_KEYS = Object.keys(OTHER_NAMES) as EventKey[];

/** Each key's index in a record's table. Reading a record asks for every key, so none is looked up by name. */
export const SLOT = Object.fromEntries(EVENT_KEYS.map((key, slot) => [key, slot])) as Record<
  EventKey,
  number
>;

export interface KeyRole {
  /** Absent for a key that we do not know. */
  key?: EventKey;
  /** The key's, in `SLOT`. */
  slot?: number;
  /** The listed name that it is a spelling of. */
  name: string;
  /** Among the names of one key, the lowest is read first. */
  rank: number;
  human: boolean;
}

const LAST_RANK = 9;
/** Some logs use ids as keys, so the cache must not grow with the file. */
const MOST_CACHED = 10_000;

export function plainSpelling(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}

const listed = new Map<string, KeyRole>();
for (const key of EVENT_KEYS) {
  [key, ...OTHER_NAMES[key]].forEach((name, rank) => {
    const human = name.startsWith('human_');
    listed.set(plainSpelling(name), { key, slot: SLOT[key], name, rank, human });
  });
}

function unlistedRole(written: string): KeyRole {
  const role = { name: written, rank: LAST_RANK, human: false };
  if (written.startsWith('备选')) return { key: 'alternatives', slot: SLOT.alternatives, ...role };
  if (written.endsWith('置信度')) return { key: 'confidence', slot: SLOT.confidence, ...role };
  return {
    key: undefined,
    slot: undefined,
    ...role,
    human: /^(?:[Hh]uman[A-Z]|(?:[Hh]uman|HUMAN)[ _-])/.test(written),
  };
}

const cache = new Map<string, KeyRole>();

export function roleOf(written: string): KeyRole {
  let role = cache.get(written);
  if (!role) {
    role = listed.get(plainSpelling(written)) ?? unlistedRole(written);
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(written, role);
  }
  return role;
}
