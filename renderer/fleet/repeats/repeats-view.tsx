import { describeSuite, repeatsHeadline } from '../../../shared/fleet/repeats/describe.ts';
import { passTable } from '../../../shared/fleet/repeats/output.ts';
import type { Repeats, SuiteRow } from '../../../shared/fleet/repeats/repeats.ts';
import type { RunFigures } from '../../../shared/fleet/repeats/run-figures.ts';
import { useFleetFilter } from '../../core/filter-store.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Empty } from '../../ui/controls.tsx';
import { DetailedFigure, RateFigure, Tiles } from '../../ui/figures.tsx';
import { DataTable } from '../common/data-table.tsx';
import { Card, FleetScreen, useEmptyCause } from '../common/fleet-screen.tsx';
import { useChoice } from '../common/use-choice.ts';
import { InSuite, PassFigure, useLink } from './figures.tsx';
import { ItemsCard, WritesCard } from './lists.tsx';
import { PassChart } from './pass-chart.tsx';
import { ProbesCard } from './probes-card.tsx';
import { SuitesCard } from './suites-card.tsx';
import { VersionsCard } from './versions-card.tsx';
import './repeats.css';

const MOST_ROWS = 5000;

export function RepeatsView() {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  const { data, stale, error } = useQuery('repeats.get', { filter, mostRows: MOST_ROWS });
  const emptyCause = useEmptyCause('repeats', data);
  const [chosen, choose] = useChoice<string | null | undefined>('suite', undefined);
  const shown = data?.suites.find(({ suite }) => suite === chosen) ?? data?.suites[0];
  const several = data && data.suites.length > 1;
  const pooled = shown && shown.versions.length > 1 && words.text('repeats.pooled');
  return (
    <FleetScreen
      title={words.text('view.repeats')}
      headline={
        data && (
          <>
            {repeatsHeadline(words, data)} <span className="muted">{!several && pooled}</span>
          </>
        )
      }
      busy={stale}
      error={error}
      emptyCause={emptyCause}
    >
      {several && shown && (
        <>
          <SuitesCard repeats={data} shown={shown} onChoose={choose} />
          <p className="repeats-suite" role="status">
            {describeSuite(words, shown)} <span className="muted">{pooled}</span>
          </p>
        </>
      )}
      {emptyCause === 'log' && (
        <Empty title={words.text('repeats.empty-title')} text={words.text('repeats.empty')} />
      )}
      {data && !emptyCause && <Cards repeats={data} shown={shown} />}
    </FleetScreen>
  );
}

function Cards({ repeats, shown }: { repeats: Repeats; shown: SuiteRow | undefined }) {
  const { probes, unassertedWrites } = repeats;
  return (
    <>
      {shown && (
        <InSuite value={repeats.suites.length > 1 ? shown.suite : undefined}>
          <Summary figures={shown.overall} />
          {shown.overall.passAll.length > 1 && <Curve figures={shown.overall} />}
          <VersionsCard repeats={shown} table={() => passTable(repeats)} />
        </InSuite>
      )}
      {probes.length > 0 && <ProbesCard repeats={repeats} />}
      {shown && <ItemsCard repeats={repeats} shown={shown} />}
      {unassertedWrites.length > 0 && <WritesCard repeats={repeats} />}
    </>
  );
}

function Summary({ figures }: { figures: RunFigures }) {
  const words = useWords();
  const linkTo = useLink();
  const { runs, items, labelled, passAll } = figures;
  return (
    <Tiles
      tiles={[
        {
          label: words.text('repeats.runs'),
          value: (
            <DetailedFigure
              link={linkTo({ of: 'runs' }, words.text('view.repeats'))}
              detail={words.text('repeats.runs-of', { items, labelled })}
            >
              {words.text('repeats.amount', { amount: runs })}
            </DetailedFigure>
          ),
        },
        { label: words.text('repeats.pass-once'), value: <PassFigure of={passAll} k={1} /> },
        ...(['mixed', 'flips'] as const).map((of) => ({
          label: words.text(of === 'flips' ? 'repeats.flips-long' : 'repeats.mixed'),
          value: (
            <span title={words.text(`repeats.${of}-hint`)}>
              <RateFigure rate={figures[of]} link={linkTo({ of }, words.text(`repeats.${of}`))} />
            </span>
          ),
        })),
      ]}
    />
  );
}

function Curve({ figures }: { figures: RunFigures }) {
  const words = useWords();
  const { passAll, passAny } = figures;
  return (
    <Card title={words.text('repeats.curve')} note={words.text('repeats.curve-note')}>
      <div className="repeats-curve">
        <PassChart figures={figures} />
        <DataTable
          label={words.text('repeats.curve')}
          rows={passAll.map((_, index) => index + 1)}
          firstShown={4}
          columns={[
            { title: words.text('repeats.k'), cell: (k) => k },
            {
              title: words.text('repeats.pass-all-long', { k: 'k' }),
              cell: (k) => <PassFigure of={passAll} k={k} />,
            },
            {
              title: words.text('repeats.pass-any-long', { k: 'k' }),
              cell: (k) => <PassFigure of={passAny} k={k} />,
            },
          ]}
        />
      </div>
    </Card>
  );
}
