/** One finding of a rule. Its wording may use every key. */
export interface Found {
  step: number;
  /** The earlier step that it is measured against, where there is one. */
  source: number | null;
  /** A field, an argument or a check. It tells a step's findings of one rule apart. */
  field?: string;
  resource?: string;
  /** Which of the rule's cases it is. */
  variant?: string;
  seconds?: number;
  calls?: number;
}

/** The start of what the source holds, and of what the step holds. */
export interface Quotes {
  before?: string;
  after?: string;
}
