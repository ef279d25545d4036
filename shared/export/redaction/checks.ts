import { fits } from '../../analysis/checks/calls.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { ensure } from '../../base/maps.ts';
import { type Check, checkName } from '../../model/settings/check.ts';
import type { Scrubber } from './scrubber.ts';

type Rename = (name: string) => string;

/** Like the scrubber's `name`, but a pattern may spell too little of a secret for it to be recognised. */
export function patternRedactor(scrubber: Scrubber, steps: readonly LabelledStep[]): Rename {
  const redacted = new Map<string, string>();
  let secretNames: string[] | undefined;
  function givesAway(word: string): boolean {
    secretNames ??= [...new Set(steps.map(({ name }) => name))].filter(
      (name) => scrubber.name(name) !== name,
    );
    return secretNames.some(
      (name) => fits(`*${word}*`, name) && !fits(`*${scrubber.name(word)}*`, scrubber.name(name)),
    );
  }
  const redactWord = (word: string) =>
    word.includes('*') && givesAway(word) ? scrubber.whole('field', word) : word;
  return (name) =>
    name.includes('*')
      ? ensure(redacted, name, () => scrubber.name(name.replace(/\S+/g, redactWord)))
      : scrubber.name(name);
}

export function redactChecks(checks: readonly Check[], name: Rename): Check[] {
  return checks.map((check) => {
    const redacted: Check = {
      ...check,
      tool: name(check.tool),
      ...(check.type === 'needs-call' && { first: name(check.first) }),
      ...(check.type === 'argument-from' && {
        argument: name(check.argument),
        from: name(check.from),
      }),
    };
    // It must still go by the name that its findings and rulings now have.
    const known = name(checkName(check));
    return known === checkName(redacted) ? redacted : { ...redacted, name: known };
  });
}
