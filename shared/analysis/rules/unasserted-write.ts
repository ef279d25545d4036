import type { RuleModule } from './rule.ts';

export const unassertedWrite: RuleModule<'unasserted-write'> = {
  name: 'unasserted-write',
  tier: 'check',

  find({ steps }) {
    if (!steps.some(({ event }) => event.asserts)) return [];
    const asserted = new Set(steps.flatMap(({ event }) => event.asserts ?? []));
    return steps.flatMap(({ event }, step) =>
      [...new Set(event.writes)]
        .filter((resource) => !asserted.has(resource))
        .map((resource) => ({ step, source: null, resource })),
    );
  },
};
