import type { Citation, Instant, Kind, LogEvent, Status } from '../../shared/model/events/event.ts';
import type { Json } from '../../shared/base/json.ts';

export type Attributes = ReadonlyMap<string, Json>;

export interface SpanScore {
  name: string;
  value: Json;
}

export interface SpanEvent {
  name: string;
  attributes: Attributes;
  /** Of one that was sent as a log record. */
  body?: Json;
}

/** What a span does, in the terms that every tracing tool shares. */
export type SpanRole =
  | 'model'
  | 'tool'
  | 'retrieval'
  | 'agent'
  /** A chain, graph node or other step of the user's own. */
  | 'step'
  | 'check'
  | 'plumbing';

/** What a format or a vocabulary knows of a span. A format's hints outrank the vocabularies'. */
export interface SpanHints {
  role?: SpanRole;
  /** Only where the log settles it; otherwise it follows from the role. */
  kind?: Kind;
  name?: string;
  /** Spans inside this one inherit it. */
  agent?: string;
  toAgent?: string;
  /** As recorded: JSON text is decoded, and messages are cut down to what was new or said. */
  input?: Json;
  output?: Json;
  withheld?: LogEvent['withheld'];
  /** As written, where a convention says how a span ended in an attribute. */
  status?: Json;
  statusMessage?: string;
  /** The call that a tool span answers. */
  toolCallId?: string;
  /** The documents that a retrieval found. */
  evidence?: Citation[];
  model?: string;
  tokens?: number;
  cost?: number;
  scores?: SpanScore[];
}

/** One span of any tracing tool. */
export interface Span {
  id: string;
  name: string;
  containerId?: string;
  /** Spans of the same trace whose results this one used. */
  links?: string[];
  start?: Instant;
  end?: Instant;
  /** Absent means ok. */
  status?: Status;
  statusMessage?: string;
  /** Attributes or metadata. The vocabularies and our own event keys are read from these. */
  attributes?: Attributes;
  events?: SpanEvent[];
  scores?: SpanScore[];
  /** The agent of last resort. */
  service?: string;
  /** The exporter says that it dropped some attributes. */
  dropped?: boolean;
  hints?: SpanHints;
  /** The keys of the stored records that it was read from. */
  records: number[];
}
