import { groupName, withAgent } from '../../../shared/fleet/oversight/describe.ts';
import { ENDINGS, type Grouping } from '../../../shared/fleet/oversight/groups.ts';
import type { ReviewGroup } from '../../../shared/fleet/oversight/oversight.ts';
import { useWords } from '../../core/words.tsx';
import { openDrillDown } from '../../ui/figures.tsx';
import { useLinks } from './drill-downs.ts';

const MOST_BARS = 8;
/** A share narrower than this has no room for its count. */
const NARROWEST_LABELLED = 0.04;

/** Each bar is all of a group's reviews. Hatching doubles the colours. */
export function EndingsChart({ by, groups }: { by: Grouping; groups: ReviewGroup[] }) {
  const words = useWords();
  const links = useLinks();
  const reviewed = groups.filter(({ reviews }) => reviews > 0);
  const shown = reviewed.slice(0, MOST_BARS);
  return (
    <>
      <div className="endings">
        {shown.map((group) => {
          const name = groupName(words, by, group);
          return (
            <div key={JSON.stringify(group.key)}>
              <span className="truncate" title={withAgent(words, name, group.agent)}>
                {name}
              </span>
              <span className="endings-bar">
                {ENDINGS.filter((ending) => group.endings[ending] > 0).map((ending) => {
                  const count = group.endings[ending];
                  const label = words.text('oversight.chart-part', {
                    group: name,
                    ending: words.text(`oversight.${ending}`),
                    count,
                    of: group.reviews,
                  });
                  return (
                    <button
                      key={ending}
                      type="button"
                      data-ending={ending}
                      style={{ flexGrow: count }}
                      aria-label={label}
                      title={label}
                      onClick={() => openDrillDown(links.ofGroup(by, group, ending))}
                    >
                      {count / group.reviews >= NARROWEST_LABELLED && count}
                    </button>
                  );
                })}
              </span>
              <span className="small muted">
                {words.text('repeats.amount', { amount: group.reviews })}
              </span>
            </div>
          );
        })}
      </div>
      <p className="endings-key row wrap small muted">
        {ENDINGS.filter((ending) => shown.some(({ endings }) => endings[ending] > 0)).map(
          (ending) => (
            <span key={ending}>
              <i data-ending={ending} />
              {words.text(`oversight.${ending}`)}
            </span>
          ),
        )}
        {reviewed.length > MOST_BARS &&
          words.text('oversight.chart-rest', { count: reviewed.length - MOST_BARS })}
      </p>
    </>
  );
}
