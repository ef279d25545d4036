import {
  noticesOf,
  oversightHeadline,
  REVIEW_RATES,
} from '../../../shared/fleet/oversight/describe.ts';
import { type Grouping, GROUPINGS } from '../../../shared/fleet/oversight/groups.ts';
import { oversightTable } from '../../../shared/fleet/oversight/output.ts';
import type { Oversight } from '../../../shared/fleet/oversight/oversight.ts';
import { useFleetFilter } from '../../core/filter-store.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Empty, Segmented } from '../../ui/controls.tsx';
import { DetailedFigure, FigureLink, openDrillDown, RateFigure, Tiles } from '../../ui/figures.tsx';
import { Card, FleetScreen, useEmptyCause } from '../common/fleet-screen.tsx';
import { useChoice } from '../common/use-choice.ts';
import { useLinks } from './drill-downs.ts';
import { EndingsChart } from './endings-chart.tsx';
import { GroupTable, ReviewTime } from './group-table.tsx';
import './oversight.css';

const FIRST_NOTICES = 3;
const MOST_REASONS = 6;

export function OversightView() {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  const { data, stale, error } = useQuery('oversight.get', { filter });
  const emptyCause = useEmptyCause('oversight', data);
  return (
    <FleetScreen
      title={words.text('view.oversight')}
      headline={data && oversightHeadline(words, data)}
      busy={stale}
      error={error}
      emptyCause={emptyCause}
    >
      {data && <Notices oversight={data} />}
      {data && !emptyCause && <Reviews oversight={data} />}
      {emptyCause === 'log' && (
        <Empty title={words.text('oversight.empty-title')} text={words.text('oversight.empty')} />
      )}
    </FleetScreen>
  );
}

function Notices({ oversight }: { oversight: Oversight }) {
  const words = useWords();
  const { linkTo, within } = useLinks();
  const [all, setAll] = useChoice('all notices', false);
  const notices = noticesOf(words, oversight);
  if (notices.length === 0)
    return (
      oversight.overall.reviews > 0 && (
        <p className="muted">{words.text('oversight.nothing-stands-out')}</p>
      )
    );
  return (
    <div className="oversight-notices">
      {notices
        .slice(0, all ? undefined : FIRST_NOTICES)
        .map(({ kind, subject, text, figure }, index) => {
          const title = words.text(`oversight.${kind}-title`);
          return (
            <button
              key={index}
              type="button"
              className="callout"
              data-tone={kind === 'ungated' ? 'danger' : 'low'}
              onClick={() => openDrillDown(linkTo(within(title, subject), figure))}
            >
              <strong className="toned">{title}</strong>
              <span>{text}</span>
            </button>
          );
        })}
      {!all && notices.length > FIRST_NOTICES && (
        <button type="button" className="link small" onClick={() => setAll(true)}>
          {words.text('oversight.more-notices', { count: notices.length - FIRST_NOTICES })}
        </button>
      )}
    </div>
  );
}

function Reviews({ oversight }: { oversight: Oversight }) {
  const words = useWords();
  const links = useLinks();
  const [by, setBy] = useChoice<Grouping>('grouping', 'step');
  const { overall, groups, reviewedTasks, tasks } = oversight;
  return (
    <>
      <Tiles
        tiles={[
          {
            label: words.text('oversight.reviews'),
            value: (
              <DetailedFigure
                link={links.overall('reviews')}
                detail={words.text('oversight.reviews-in', { count: reviewedTasks, of: tasks })}
              >
                {words.text('repeats.amount', { amount: overall.reviews })}
              </DetailedFigure>
            ),
          },
          ...REVIEW_RATES.filter(({ field }) => field !== 'missed').map(
            ({ field, label, measure }) => ({
              label: words.text(`oversight.${label}`),
              value: <RateFigure rate={overall[field]} link={links.overall(measure)} />,
            }),
          ),
          {
            label: words.text('oversight.timed'),
            value: <ReviewTime figures={overall} link={links.overall('timed')} />,
          },
        ]}
      />
      <Card
        title={words.text('oversight.chart')}
        span={8}
        controls={
          <Segmented
            label={words.text('oversight.group-by')}
            value={by}
            onChange={setBy}
            options={GROUPINGS.map((value) => ({ value, label: words.text(`oversight.${value}`) }))}
          />
        }
      >
        <EndingsChart by={by} groups={groups[by]} />
      </Card>
      <Card
        title={words.text('oversight.reasons')}
        span={4}
        note={overall.tagged === 0 && words.text('oversight.no-reasons')}
      >
        <ul className="oversight-reasons">
          {overall.reasons.slice(0, MOST_REASONS).map(({ tag, count }) => (
            <li key={tag}>
              <span className="truncate" title={tag}>
                {tag}
              </span>
              <span
                className="oversight-share"
                style={{ width: `${(count / overall.tagged) * 100}%` }}
              />
              <FigureLink link={links.linkTo(tag, { of: 'reviews', measure: 'reviews', tag })}>
                {words.text('oversight.count-of', { count, of: overall.tagged })}
              </FigureLink>
            </li>
          ))}
        </ul>
      </Card>
      <Card
        title={words.text(`oversight.by-${by}`)}
        note={words.text('oversight.note')}
        csv={{ name: 'oversight', table: () => oversightTable(oversight) }}
      >
        <GroupTable by={by} groups={groups[by]} />
      </Card>
    </>
  );
}
