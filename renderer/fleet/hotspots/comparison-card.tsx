import { ArrowLeftRight } from 'lucide-react';
import type { FleetFacets } from '../../../shared/fleet/facts/facets.ts';
import { nameOf, type StepKey } from '../../../shared/fleet/hotspots/counts/groups.ts';
import {
  changeOf,
  latestVersions,
  middleOf,
  type Split,
} from '../../../shared/fleet/hotspots/counts/split.ts';
import type { Figures } from '../../../shared/fleet/hotspots/counts/laundering-counter.ts';
import type { Hotspots } from '../../../shared/fleet/hotspots/hotspots.ts';
import { comparisonTable } from '../../../shared/fleet/hotspots/output.ts';
import {
  describeChange,
  describeGap,
  sideName,
  whyNotCompared,
} from '../../../shared/fleet/hotspots/sentences.ts';
import { toolHotspotsTable } from '../../../shared/fleet/hotspots/tools/output.ts';
import {
  comparedRows,
  type ShownTable,
} from '../../../shared/fleet/hotspots/tools/shown-tables.ts';
import { joinSentences } from '../../../shared/i18n/figures.ts';
import { isoTime } from '../../../shared/model/events/time.ts';
import type { DrillDownLink } from '../../core/drill-down.ts';
import { useWords } from '../../core/words.tsx';
import { IconButton, optionsWith, Segmented, Select } from '../../ui/controls.tsx';
import { RateFigure } from '../../ui/figures.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { type Measure, useChoices, useMeasure } from './choices.ts';
import { useLink, useRowLink } from './drill-downs.ts';
import { FIRST_SHOWN, RowName } from './tool-cards.tsx';

const choose = (split: Split) => useChoices.setState({ split });

function SplitControls({ facets, split }: { facets: FleetFacets; split: Split }) {
  const words = useWords();
  // What is chosen stays on offer when a filter empties it, so that the other kind can be reached.
  const versions = 'versions' in split ? split : latestVersions(facets);
  const periods = 'at' in split ? split : middleOf(facets);
  const versionChoice = (pair: [string, string], side: 0 | 1) => (
    <Select
      label={words.text(side === 0 ? 'hotspots.first-version' : 'hotspots.second-version')}
      value={pair[side]}
      options={optionsWith(facets.versions, ...pair)}
      onChange={(chosen) => {
        // Choosing the other side's version swaps the two.
        const other = pair.find((version, at) => at !== side && version !== chosen) ?? pair[side];
        choose({ versions: side === 0 ? [chosen, other] : [other, chosen] });
      }}
    />
  );
  return (
    <>
      {'versions' in split ? (
        <>
          {versionChoice(split.versions, 0)}
          <IconButton
            look="quiet"
            icon={ArrowLeftRight}
            label={words.text('hotspots.swap')}
            onClick={() => choose({ versions: [split.versions[1], split.versions[0]] })}
          />
          {versionChoice(split.versions, 1)}
        </>
      ) : (
        <input
          type="date"
          className="field"
          aria-label={words.text('hotspots.split-day')}
          value={isoTime(split.at).slice(0, 10)}
          onChange={({ target: { valueAsNumber: at } }) => !Number.isNaN(at) && choose({ at })}
        />
      )}
      {versions && periods && (
        <Segmented
          label={words.text('hotspots.compare')}
          value={'versions' in split ? 'versions' : 'periods'}
          options={(['versions', 'periods'] as const).map((value) => ({
            value,
            label: words.text(`hotspots.compare.${value}`),
          }))}
          onChange={(kind) => choose(kind === 'versions' ? versions : periods)}
        />
      )}
    </>
  );
}

type Compared = Pick<Figures, 'sides' | 'gap'>;

function ComparisonTable<Row extends Compared>({
  split,
  rows,
  names,
  linkOf,
  tone,
  firstShown,
}: {
  split: Split;
  rows: Row[];
  names: Column<Row>;
  linkOf: (row: Row, within: { split: Split; side: number }) => DrillDownLink;
  tone: 'laundering' | 'danger';
  firstShown?: number;
}) {
  const words = useWords();
  const columns: Column<Row>[] = [
    names,
    ...([0, 1] as const).map((side) => ({
      title: sideName(words, split, side),
      cell: (row: Row) => (
        <RateFigure
          rate={row.sides[side]}
          link={linkOf(row, { split, side })}
          tone={tone === 'laundering' ? tone : undefined}
          bar
        />
      ),
    })),
    {
      title: words.text('hotspots.change'),
      cell: ({ gap }) => (
        <span data-tone={changeOf(gap) === 'lower' ? 'high' : tone}>
          <span className={gap?.clear ? 'figure toned' : undefined}>
            {describeChange(words, gap)}
          </span>
          {gap && <span className="hotspot-note small muted">{describeGap(words, gap)}</span>}
        </span>
      ),
      sortBy: ({ gap }) => gap?.difference ?? null,
    },
  ];
  return (
    <DataTable
      label={words.text('hotspots.comparison')}
      columns={columns}
      rows={rows}
      firstShown={firstShown}
    />
  );
}

function LaunderingCompared({ view, split }: { view: Hotspots; split: Split }) {
  const words = useWords();
  const linkTo = useLink();
  return (
    <ComparisonTable<Figures & { key?: StepKey }>
      split={split}
      rows={view.hotspots.length > 1 ? [view.overall, ...view.hotspots] : view.hotspots}
      names={{
        title: words.text(`hotspots.by.${view.by}`),
        cell: ({ key }) => (key ? nameOf(words, key) : words.text('hotspots.all-steps')),
      }}
      linkOf={({ key }, within) => linkTo({ figure: 'flagged', step: key, within })}
      tone="laundering"
    />
  );
}

function ToolsCompared({ shown, split }: { shown: ShownTable; split: Split }) {
  const words = useWords();
  const linkTo = useRowLink();
  const { table, heading } = shown;
  const rows = comparedRows(shown);
  if (rows.length === 0) return <p className="muted">{words.text('tools.on-neither-side')}</p>;
  return (
    <ComparisonTable
      split={split}
      rows={rows}
      names={{ title: heading, cell: (row) => <RowName table={table} row={row} /> }}
      linkOf={(row, within) => linkTo(table, row, table === 'tools' ? 'errors' : 'runs', within)}
      tone="danger"
      firstShown={FIRST_SHOWN}
    />
  );
}

/** What has anything to compare, in the order of the page. */
function measuresOf(view: Hotspots, tables: ShownTable[]): Measure[] {
  const others = tables
    .map(({ table }) => table)
    .filter((table) => table !== 'tools' || view.tools.some(({ errors }) => errors.count > 0));
  if (view.hotspots.length === 0) return others;
  return view.laundering === 'first' ? ['laundering', ...others] : [...others, 'laundering'];
}

export function ComparisonCard({ view, tables }: { view: Hotspots; tables: ShownTable[] }) {
  const words = useWords();
  const chosen = useChoices((choices) => choices.split);
  const wanted = useMeasure((state) => state.measure);
  const { split } = view;
  const measures = measuresOf(view, tables);
  const measure = measures.find((offered) => offered === wanted) ?? measures[0];
  const title = words.text('hotspots.comparison');
  if (split && view.emptySides.length > 0) {
    return (
      <Card title={title} controls={<SplitControls facets={view.facets} split={chosen ?? split} />}>
        <p className="muted">{joinSentences(words, whyNotCompared(words, view))}</p>
      </Card>
    );
  }
  if (!measure || (!split && view.laundering !== 'first')) return null;
  if (!split) {
    return (
      <Card title={title}>
        <p className="muted">{words.text('hotspots.comparison-none')}</p>
      </Card>
    );
  }

  const shown = tables.find(({ table }) => table === measure);
  return (
    <Card
      title={title}
      note={joinSentences(words, [
        ...(shown ? [words.text(`tools.compared.${shown.table}`)] : []),
        words.text('hotspots.comparison-note'),
      ])}
      controls={
        <>
          {measures.length > 1 && (
            <Segmented
              label={words.text('tools.measure')}
              value={measure}
              options={measures.map((value) => ({
                value,
                label: words.text(`tools.title.${value}`),
              }))}
              onChange={(value) => useMeasure.setState({ measure: value })}
            />
          )}
          <SplitControls facets={view.facets} split={chosen ?? split} />
        </>
      }
      csv={
        shown
          ? { name: `hotspots-${shown.table}`, table: () => toolHotspotsTable(view, shown.table) }
          : { name: 'hotspots-compared', table: () => comparisonTable(view) }
      }
    >
      {shown ? (
        <ToolsCompared key={measure} shown={shown} split={split} />
      ) : (
        <LaunderingCompared view={view} split={split} />
      )}
    </Card>
  );
}
