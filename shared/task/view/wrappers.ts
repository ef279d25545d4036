import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';

/**
 * Steps that count as internal for what is around them: a group that adds nothing to its children's
 * results, and a placeholder that opens nothing but internal spans.
 */
export function emptyWrappers(steps: readonly LabelledStep[]): Set<number> {
  const wrappers = new Set<number>();
  if (steps.every(({ group, role }) => group === null && role !== 'placeholder')) return wrappers;
  const leadsToWork = new Uint8Array(steps.length);
  const isGroup = new Uint8Array(steps.length);
  for (const { group } of steps) if (group !== null) isGroup[group] = 1;
  for (let index = steps.length - 1; index >= 0; index--) {
    const { kind, role, echo, event, parents } = steps[index]!;
    const passesOn = echo || (event.output === undefined && !event.evidence);
    const idleGroup =
      isGroup[index] === 1 &&
      kind === 'reasoning' &&
      event.status === 'ok' &&
      passesOn &&
      !event.caveats;
    if (idleGroup || (role === 'placeholder' && !leadsToWork[index])) wrappers.add(index);
    if (leadsToWork[index] || !(event.plumbing || idleGroup))
      for (const parent of parents) leadsToWork[parent] = 1;
  }
  return wrappers;
}
