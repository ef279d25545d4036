import { type Json, leavesOf } from '../../base/json.ts';
import type { ArgumentValue } from '../../task/differences/calls.ts';
import type { ComparedTask, LocatedDifference } from '../../task/differences/comparison.ts';
import { type Redactor, redactorFor, redactWith, scrubberFor } from './redact-task.ts';
import { type Redaction, redactsAnything } from './redaction.ts';
import type { Scrubber } from './scrubber.ts';

/** A redactor whose task keeps its differences. They are not found afresh: placeholders would hide some. */
export function comparedRedactor(task: ComparedTask, redaction: Redaction): Redactor {
  if (!task.comparison || !redactsAnything(redaction)) return redactorFor(task, redaction);
  const scrubber = scrubberFor(task, redaction);
  const redactor = redactWith(scrubber, task);
  const { expected, passing, differences } = task.comparison;
  const redacted: ComparedTask = {
    ...redactor.task,
    comparison: {
      expected,
      passing: passing.map(() => ({ namespace: '', id: '' })),
      differences: differences.map((difference) => redactDifference(difference, scrubber)),
    },
  };
  return { ...redactor, task: redacted };
}

function redactDifference(difference: LocatedDifference, scrubber: Scrubber): LocatedDifference {
  // Under its own keys, so that a field chosen for redaction is recognised.
  function redact(path: string, value: ArgumentValue): ArgumentValue {
    const nested = path.split('.').reduceRight<Json>((inner, key) => ({ [key]: inner }), value);
    return leavesOf(scrubber.under('input', nested, true)).next().value?.value ?? '…';
  }
  return {
    ...difference,
    attempt: undefined,
    tool: scrubber.name(difference.tool),
    compared: difference.compared?.map(scrubber.name),
    arguments: difference.arguments.map(({ path, got, want }) => ({
      // Another run's secrets are not known here, so nothing of it is shown.
      path: difference.against === 'passing' && got.length === 0 ? '' : scrubber.name(path),
      got: got.map((value) => redact(path, value)),
      want: want.map((value) => (difference.against === 'passing' ? '…' : redact(path, value))),
    })),
  };
}
