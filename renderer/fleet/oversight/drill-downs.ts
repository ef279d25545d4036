import { groupName } from '../../../shared/fleet/oversight/describe.ts';
import type { Measure, OversightFigure } from '../../../shared/fleet/oversight/drill-down.ts';
import type { Grouping } from '../../../shared/fleet/oversight/groups.ts';
import type { ReviewGroup } from '../../../shared/fleet/oversight/oversight.ts';
import type { DrillDownLink } from '../../core/drill-down.ts';
import { useFleetFilter } from '../../core/filter-store.ts';
import { useWords } from '../../core/words.tsx';

export function useLinks() {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  const linkTo = (label: string, figure: OversightFigure): DrillDownLink => ({
    label,
    drillDown: { command: 'oversight.behind', input: { filter, figure } },
  });
  const within = (measure: string, group: string) =>
    words.text('oversight.lead', { measure, group });
  return {
    linkTo,
    within,
    overall: (measure: Measure) =>
      linkTo(words.text(`oversight.${measure}`), { of: 'reviews', measure }),
    ofGroup: (by: Grouping, group: ReviewGroup, measure: Measure, tag?: string) =>
      linkTo(within(tag ?? words.text(`oversight.${measure}`), groupName(words, by, group)), {
        of: 'reviews',
        measure,
        group: { by, key: group.key },
        tag,
      }),
  };
}
