import { isLookUp, type Kind } from '../../model/events/event.ts';
import type { ToolEffect } from '../../analysis/steps/labelled-step.ts';

interface Acting {
  name: string;
  kind: Kind;
  effect?: ToolEffect;
  action?: boolean;
  failed: boolean;
  plumbing?: boolean;
}

/** What a run did, as indexes in task order. */
export interface Activity {
  actions: number[];
  failures: number[];
  /** The failures of the step that failed most often; in a tie, the later one. */
  commonestFailure: number[];
  handOff: number | undefined;
  /** Calls that worked, of tools that may or may not change something. */
  unknown: number[];
  calls: number;
}

export function activityOf(steps: readonly Acting[]): Activity {
  const where = (test: (step: Acting) => boolean | undefined) =>
    steps.flatMap((step, index) => (!step.plumbing && test(step) ? index : []));
  const failures = where(({ failed }) => failed);
  const byName = [...Map.groupBy(failures, (index) => steps[index]!.name).values()];
  return {
    actions: where(({ action }) => action),
    failures,
    commonestFailure: byName.reduce(
      (most, indexes) => (indexes.length >= most.length ? indexes : most),
      [],
    ),
    handOff: where(({ effect, failed }) => effect === 'hand-off' && !failed).at(-1),
    unknown: where(({ kind, effect, failed }) => kind === 'tool' && !effect && !failed),
    calls: where(({ kind }) => isLookUp(kind)).length,
  };
}
