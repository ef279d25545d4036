import type { Rule } from '../../analysis/finding.ts';
import type { Reason } from '../../analysis/laundering/laundering-finding.ts';
import type { ItemFacts } from '../../analysis/steps/test-item.ts';
import type { Probe } from '../../model/events/event.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import type { ShapeStep } from '../../task/view/pipeline-steps.ts';

/** Bits of `TaskFacts.flags`. */
export const STEP = {
  /** It has a laundering finding. */
  flagged: 1,
  tainted: 2,
  /** Laundering could have been seen here: something upstream was stated, and it states or commits. */
  assessable: 4,
  /** Known to be right or wrong; then exactly one of the three `labelBy` bits is set. */
  right: 8,
  wrong: 16,
  labelByStep: 32,
  labelByOutcome: 64,
  labelByReview: 128,
  /** A review was about this step. */
  reviewed: 256,
  failed: 512,
  /** A call that only wraps another record of the same call. */
  wrapper: 1024,
} as const;

export const LABEL_FLAGS = STEP.labelByStep | STEP.labelByOutcome | STEP.labelByReview;

export interface FindingFact {
  rule: Rule;
  step: number;
  source: number | null;
  /** For laundering: `to` less `from`, where both are stated. */
  rise?: number;
  reason?: Reason;
  /** For laundering: a decision, action or output rests on it. Absent if the task has none. */
  committed?: boolean;
  /** The field or resource. */
  about?: string;
}

/** A failure, counted once however many wrappers pass it on. */
export interface ErrorFact {
  step: number;
  /** Its message, with the values masked. */
  pattern: string;
}

/** A call that differs from what was expected or, where the log does not say, from the passing runs. */
export interface DifferenceFact {
  against: 'expected' | 'passing';
  kind: 'changed' | 'extra' | 'missing';
  tool: string;
  /** Null for a missing call. */
  step: number | null;
  /** The arguments that differ. */
  paths: string[];
}

export interface ReviewFact {
  step: number;
  /** The step that it was about. */
  reviewed: number | null;
  reviewer?: string;
  action?: string;
  reasonTag?: string;
  interaction?: string;
  seconds?: number;
  time?: number;
  empty?: 'rubber-stamp' | 'timeout';
  /** Whether the person's answer was the agent's. Absent when the review is empty or does not say. */
  agrees?: boolean;
}

/** What a task ended by saying. */
export interface AnswerFact {
  step: number;
  /** Equal for answers that match. */
  identity: string;
  gist: string;
  /** The step lists caveats. */
  hedged: boolean;
}

/** What the fleet views know of a task, so that they never read its events. Internal spans are left out. */
export interface StoredFacts extends ItemFacts {
  /** Epoch milliseconds. */
  start: number | null;
  duration: number | null;
  version: string | null;
  /** It holds runs of several versions, and so has no version and is no run of its item. */
  merged?: true;
  correct: boolean | null;
  answer: AnswerFact | null;
  /** The step for which `correct` speaks. */
  deciding: number | null;
  tokens: number | null;
  cost: number | null;
  /** `expectMet`: whether the answer matches or holds the probe's `expect`, where both are recorded. */
  probe: (Probe & { expectMet: boolean | null }) | null;
  /** By step, beside the shape. */
  flags: number[];
  confidences: (number | null)[];
  findings: FindingFact[];
  errors: ErrorFact[];
  reviews: ReviewFact[];
}

export interface TaskFacts extends StoredFacts {
  task: TaskRef;
  /** Its key in the workspace, which grows in the order in which tasks were first read. */
  key: number;
  /** In task order. Tasks of one pipeline share one list, so work on it can be cached by identity. */
  shape: readonly ShapeStep[];
  /** The least key among the runs of its item, else its own key negated. Tasks stand in this order. */
  cluster: number;
  /** Not stored, since they depend on the item's other runs. Absent with nothing to compare with. */
  differences?: DifferenceFact[];
}

/** Some whole clusters of the tasks that match the filter, each standing together, as `ClusteredSum` needs. */
export interface Fleet {
  tasks: readonly TaskFacts[];
  /** Views count only this agent's steps. */
  agent: string | undefined;
}

export function isCounted(step: ShapeStep, agent: Fleet['agent']): boolean {
  return agent === undefined || step.agent === agent;
}
