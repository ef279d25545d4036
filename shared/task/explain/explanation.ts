import type { Light } from '../../analysis/traffic-light.ts';
import type { Message } from '../../i18n/message.ts';

/** One sentence, which opens the step that it is about. */
export interface Line {
  says: Message;
  /** The values of a call, shown beneath. */
  detail?: string | Message;
  stepId?: string;
  /** The step's number, in a list that shows them. */
  number?: number;
  tone?: 'laundering' | 'low' | 'danger' | 'high';
}

export interface WeighedAnswers {
  stepId: string;
  stepName: Message;
  /** The likeliest first. */
  answers: { label: string; confidence: number; chosen: boolean }[];
}

/** The course of a conversation or a run of tool calls, apart from its actions. */
export interface Conduct {
  requests: Line[];
  failures: Line[];
  /** What the user was told. */
  told: Line[];
}

/**
 * A decision in plain words, for a reader who has never heard of a span. Names, fields and values
 * have been through the glossary; there are no event ids and no JSON. An empty list means that the
 * log records nothing of that sort. Without `conduct`, a page says so of the grounds.
 */
export interface Explanation {
  /** The step that the user marked, and their words on it. */
  rootCause: { step: Line; explanation: string } | null;
  /** From the expected actions, or the runs that ended well. They lead unless this run did too. */
  differences: { lines: Line[]; lead: boolean };
  conduct: Conduct | null;
  /** Never cut short. Without `conduct`, empty where the story tells them all. */
  actions: Line[];
  /** That no step states a confidence, unless the light says so. */
  unstated: Message | null;
  decision: { stepId: string; number: number; name: Message };
  /** The other decisions of the task that could be explained. */
  choices: { stepId: string; name: Message }[];
  asked: Line | null;
  decided: Line | null;
  light: Light;
  /** Empty where the light has nothing to add to `unstated`, and is not shown. */
  because: Line[];
  story: Line[];
  /** How many steps the story leaves out. */
  leftOut: number;
  evidenceFor: Line[];
  evidenceAgainst: Line[];
  alternatives: WeighedAnswers | null;
  assumedOrMissing: Line[];
  doubtLost: Line[];
  /** Whether a person looked before it took effect. */
  oversight: Line[];
  /** What came to light later: a complaint, a review, the outcome. */
  afterwards: Line[];
  checkNow: Line[];
}
