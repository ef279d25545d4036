import { listAt } from '../../base/maps.ts';
import { identityOf } from '../../base/identity.ts';
import { REPEATS_IN_A_LOOP, type RuleModule } from './rule.ts';

export const retryLoop: RuleModule<'retry-loop'> = {
  name: 'retry-loop',
  tier: 'loop',
  blamesSource: true,

  find({ steps }) {
    const byTool = new Map<string | undefined, number[]>();
    steps.forEach(({ kind, echo, event }, index) => {
      if (kind === 'tool' && !echo && event.input !== undefined)
        listAt(byTool, event.name ?? event.agent).push(index);
    });

    return [...byTool.values()]
      .filter((calls) => calls.length >= REPEATS_IN_A_LOOP)
      .flatMap((calls) => [
        ...Map.groupBy(calls, (call) => identityOf(steps[call]!.event.input!)).values(),
      ])
      .filter((repeats) => repeats.length >= REPEATS_IN_A_LOOP)
      .map((repeats) => ({
        step: repeats[REPEATS_IN_A_LOOP - 1]!,
        source: repeats[0]!,
        calls: repeats.length,
      }));
  },
};
