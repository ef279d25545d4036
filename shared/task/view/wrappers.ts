import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';

/**
 * Steps that count as plumbing for what is around them: a group that adds nothing to its children's
 * results, and a placeholder that opens nothing but plumbing.
 */
export function idleWrappers(steps: readonly LabelledStep[]): Set<number> {
  const wrappers = new Set<number>();
  if (steps.every(({ group, role }) => group === null && role !== 'placeholder')) return wrappers;
  const leadsToWork = new Uint8Array(steps.length);
  const isGroup = new Uint8Array(steps.length);
  for (const { group } of steps) if (group !== null) isGroup[group] = 1;
  for (let place = steps.length - 1; place >= 0; place--) {
    const { kind, role, echo, event, parents } = steps[place]!;
    const passesOn = echo || (event.output === undefined && !event.evidence);
    const idleGroup =
      isGroup[place] === 1 &&
      kind === 'reasoning' &&
      event.status === 'ok' &&
      passesOn &&
      !event.caveats;
    if (idleGroup || (role === 'placeholder' && !leadsToWork[place])) wrappers.add(place);
    if (leadsToWork[place] || !(event.plumbing || idleGroup))
      for (const parent of parents) leadsToWork[parent] = 1;
  }
  return wrappers;
}
