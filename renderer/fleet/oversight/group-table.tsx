import { groupName, REVIEW_RATES, reviewTime } from '../../../shared/fleet/oversight/describe.ts';
import type { Grouping } from '../../../shared/fleet/oversight/groups.ts';
import type { ReviewGroup } from '../../../shared/fleet/oversight/oversight.ts';
import type { ReviewFigures } from '../../../shared/fleet/oversight/review-counter.ts';
import type { DrillDownLink } from '../../core/drill-down.ts';
import { useWords } from '../../core/words.tsx';
import { DetailedFigure, FigureLink, RateFigure } from '../../ui/figures.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { useLinks } from './drill-downs.ts';

export function ReviewTime({ figures, link }: { figures: ReviewFigures; link: DrillDownLink }) {
  const words = useWords();
  const time = reviewTime(words, figures);
  if (time === null) return <span className="muted small">{words.text('rate.none')}</span>;
  return (
    <DetailedFigure
      link={link}
      detail={words.text('oversight.median-of', { count: figures.timed })}
    >
      {time}
    </DetailedFigure>
  );
}

/** A column that no group can fill is left out. */
export function GroupTable({ by, groups }: { by: Grouping; groups: ReviewGroup[] }) {
  const words = useWords();
  const { ofGroup } = useLinks();
  const columns: (Column<ReviewGroup> | false)[] = [
    {
      title: words.text(`oversight.${by}`),
      sortBy: ({ gate, name }) => gate ?? name,
      cell: (group) => (
        <>
          {groupName(words, by, group)}
          {group.agent !== null && <div className="small muted oversight-agent">{group.agent}</div>}
        </>
      ),
    },
    {
      title: words.text('oversight.reviews'),
      numeric: true,
      sortBy: ({ reviews }) => reviews,
      cell: (group) => (
        <FigureLink link={ofGroup(by, group, 'reviews')}>
          {words.text('repeats.amount', { amount: group.reviews })}
        </FigureLink>
      ),
    },
    ...REVIEW_RATES.filter(({ field }) => groups.some((group) => group[field].of > 0)).map(
      ({ field, label, measure }): Column<ReviewGroup> => ({
        title: words.text(`oversight.${label}`),
        hint: words.text(`oversight.${label}-hint`),
        sortBy: (group) => group[field].rate,
        cell: (group) => <RateFigure rate={group[field]} link={ofGroup(by, group, measure)} />,
      }),
    ),
    groups.some(({ timed }) => timed > 0) && {
      title: words.text('oversight.timed'),
      sortBy: ({ medianMinutes }) => medianMinutes,
      cell: (group) => <ReviewTime figures={group} link={ofGroup(by, group, 'timed')} />,
    },
    groups.some(({ tagged }) => tagged > 0) && {
      title: words.text('oversight.top-reason'),
      cell: (group) =>
        group.reasons.slice(0, 1).map(({ tag, count }) => (
          <DetailedFigure
            key={tag}
            link={ofGroup(by, group, 'reviews', tag)}
            detail={words.text('oversight.count-of', { count, of: group.tagged })}
          >
            <span className="oversight-tag truncate">{tag}</span>
          </DetailedFigure>
        )),
    },
  ];
  return (
    <DataTable
      key={by}
      label={words.text(`oversight.by-${by}`)}
      columns={columns.filter((column) => column !== false)}
      rows={groups}
    />
  );
}
