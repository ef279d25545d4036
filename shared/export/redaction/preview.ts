import type { AnalysedTask } from '../../analysis/analyse.ts';
import { type Message, message } from '../../i18n/message.ts';
import { fieldIdentity } from './embedded-values.ts';
import { redactWith, scrubberFor } from './redact-task.ts';
import type { Pattern, Redaction } from './redaction.ts';
import type { Removals } from './placeholders.ts';

const MOST_KEYS = 500;
const MOST_SIMILAR = 5;

export interface RedactionPreview {
  caught: Removals[];
  /** Keys to choose from. */
  keys: string[];
  /** Chosen fields that the task does not hold: most likely mistyped. */
  unmatched: string[];
  /** Chosen patterns that nothing in the task fits. */
  unmatchedPatterns: Pattern[];
}

/** A sentence for each choice that removes nothing, so that none passes for having worked. */
export function unmatchedWarnings({
  keys,
  unmatched,
  unmatchedPatterns,
}: RedactionPreview): Message[] {
  const fields = unmatched.map((field) => {
    const identity = fieldIdentity(field);
    const similar = keys
      .filter((key) => fieldIdentity(key) !== identity && fieldIdentity(key).includes(identity))
      .slice(0, MOST_SIMILAR);
    return similar.length === 0
      ? message('redaction.unmatched', { field })
      : message('redaction.unmatched-similar', { field, similar: similar.join(', ') });
  });
  const patterns = unmatchedPatterns.map((pattern) =>
    message('redaction.unmatched-pattern', { kind: message(`redaction.kind.${pattern}`) }),
  );
  return [...fields, ...patterns];
}

/** `besides` is the text that goes out with the task, such as its id and notes. */
export function previewRedaction(
  analysed: AnalysedTask,
  redaction: Redaction,
  besides: readonly string[] = [],
): RedactionPreview {
  const scrubber = scrubberFor(analysed, redaction);
  const keys = [...scrubber.secrets.keys.keys()];
  const { text } = redactWith(scrubber, analysed);
  besides.forEach((each) => text(each));
  return {
    caught: scrubber.placeholders.caught(),
    keys: keys.slice(0, MOST_KEYS).sort(),
    unmatched: scrubber.secrets.unmatched(),
    unmatchedPatterns: scrubber.secrets.unmatchedPatterns(),
  };
}
