import { useMemo } from 'react';
import type { Rate } from '../../../shared/base/statistics/rate.ts';
import type { Figure } from '../../../shared/fleet/hotspots/drill-down.ts';
import type { Hotspots } from '../../../shared/fleet/hotspots/hotspots.ts';
import { hotspotsHeadline, launderingNote } from '../../../shared/fleet/hotspots/sentences.ts';
import { shownTables } from '../../../shared/fleet/hotspots/tools/shown-tables.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { useFleetFilter } from '../../core/filter-store.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { RateFigure, Tiles } from '../../ui/figures.tsx';
import { FleetScreen, useEmptyCause } from '../common/fleet-screen.tsx';
import { AuditReportButton } from './audit-report-button.tsx';
import { useChoices } from './choices.ts';
import { ComparisonCard } from './comparison-card.tsx';
import { CoverageCard } from './coverage-card.tsx';
import { useLink } from './drill-downs.ts';
import { PipelineCard } from './pipeline-card.tsx';
import { RankingCard } from './ranking-card.tsx';
import { ToolCards } from './tool-cards.tsx';
import './hotspots.css';

function Overview({ view: { overall } }: { view: Hotspots }) {
  const words = useWords();
  const linkTo = useLink();
  const tile = (label: MessageKey, figure: Figure, rate: Rate, tone?: string) => ({
    label: words.text(label),
    value: <RateFigure rate={rate} link={linkTo({ figure })} tone={tone} />,
  });
  return (
    <Tiles
      tiles={[
        tile('hotspots.tile.flagged', 'flagged', overall.flagged, 'laundering'),
        tile('hotspots.figure.wrong-flagged', 'wrong-flagged', overall.wrongFlagged),
        tile('hotspots.figure.wrong-unflagged', 'wrong-unflagged', overall.wrongUnflagged),
        tile('hotspots.tile.stated', 'stated', overall.stated),
      ]}
    />
  );
}

function Cards({ view }: { view: Hotspots }) {
  const words = useWords();
  const tables = useMemo(() => shownTables(words, view), [words, view]);
  const { laundering } = view;
  const note = launderingNote(words, view);
  const tools = <ToolCards view={view} tables={tables} />;
  return (
    <div className="hotspots">
      {laundering !== 'first' && tools}
      {note && <p className={laundering === 'absent' ? 'small muted' : undefined}>{note}</p>}
      {laundering !== 'absent' && <Overview view={view} />}
      {laundering !== 'absent' && <RankingCard view={view} />}
      <PipelineCard pipeline={view.pipeline} />
      <ComparisonCard view={view} tables={tables} />
      {laundering === 'first' && tools}
      {laundering !== 'absent' && <CoverageCard view={view} />}
    </div>
  );
}

export function HotspotsView() {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  const asked = { filter, ...useChoices() };
  const { data: view, error, stale } = useQuery('hotspots.get', asked);
  const emptyCause = useEmptyCause('hotspots', view);
  const filled = view && !emptyCause;
  return (
    <FleetScreen
      title={words.text('view.hotspots')}
      headline={filled && hotspotsHeadline(words, view)}
      busy={stale}
      error={error}
      emptyCause={emptyCause}
      actions={filled && <AuditReportButton view={asked} />}
    >
      {filled && <Cards view={view} />}
    </FleetScreen>
  );
}
