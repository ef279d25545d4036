import { createContext, useContext } from 'react';
import type { Estimate } from '../../../shared/base/statistics/over-items.ts';
import type { RepeatsFigure } from '../../../shared/fleet/repeats/drill-down.ts';
import { formatInterval, formatRate } from '../../../shared/i18n/rates.ts';
import type { DrillDownLink } from '../../core/drill-down.ts';
import { useFleetFilter } from '../../core/filter-store.ts';
import { useSession } from '../../core/session.ts';
import { useWords } from '../../core/words.tsx';
import { DetailedFigure } from '../../ui/figures.tsx';

/** The suite that the figures within are of. Undefined: every suite. */
export const InSuite = createContext<string | null | undefined>(undefined);

export function useLink() {
  const suite = useContext(InSuite);
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  return (figure: RepeatsFigure, measure: string, group?: string | null): DrillDownLink => ({
    label: [suite, group].reduce<string>(
      (label, part) => (part ? words.text('repeats.lead', { measure: label, group: part }) : label),
      measure,
    ),
    drillDown: { command: 'repeats.behind', input: { filter, figure, suite } },
  });
}

/** Asks for every row, where the screen holds only the first. */
export function useUnbounded() {
  const engine = useSession((session) => session.host.engine);
  return () => engine.call('repeats.get', { filter: useFleetFilter.getState().filter });
}

/** The estimate at k, out of one for each k. */
export function PassFigure({
  of,
  k,
  version,
}: {
  of: Estimate[];
  k: number;
  version?: string | null;
}) {
  const words = useWords();
  const linkTo = useLink();
  const estimate = of[k - 1];
  if (!estimate) return <span className="muted small">{words.text('rate.none')}</span>;
  const { value, low, high, items } = estimate;
  return (
    <DetailedFigure
      link={linkTo(
        { of: 'labelled', k, version },
        words.text('repeats.labelled-runs', { k }),
        version,
      )}
      detail={words.text('repeats.estimate-detail', {
        items,
        interval: formatInterval(words, low, high),
      })}
    >
      {formatRate(words, value)}
    </DetailedFigure>
  );
}
