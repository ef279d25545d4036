import type { Rate } from '../../../shared/base/statistics/rate.ts';
import type { Figure } from '../../../shared/fleet/hotspots/drill-down.ts';
import { GROUPINGS, nameOf } from '../../../shared/fleet/hotspots/counts/groups.ts';
import type { Hotspot, Hotspots } from '../../../shared/fleet/hotspots/hotspots.ts';
import { hotspotsTable } from '../../../shared/fleet/hotspots/output.ts';
import { describeCommitted } from '../../../shared/fleet/hotspots/sentences.ts';
import { useWords } from '../../core/words.tsx';
import { Segmented } from '../../ui/controls.tsx';
import { FigureLink, RateFigure } from '../../ui/figures.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { useChoices } from './choices.ts';
import { useLink } from './drill-downs.ts';
import { Trend } from './trend.tsx';

export function RankingCard({ view }: { view: Hotspots }) {
  const words = useWords();
  const linkTo = useLink();
  const by = useChoices((choices) => choices.by);
  const { periods, hotspots } = view;

  const wrong = (figure: Figure, rateOf: (row: Hotspot) => Rate): Column<Hotspot> => ({
    title: words.text(`hotspots.figure.${figure}`),
    hint: words.text('hotspots.wrong-hint'),
    cell: (row) => <RateFigure rate={rateOf(row)} link={linkTo({ figure, step: row.key })} />,
    sortBy: (row) => rateOf(row).rate,
  });
  const columns: Column<Hotspot>[] = [
    {
      title: words.text(`hotspots.by.${view.by}`),
      cell: ({ key, reasons }) => (
        <>
          <FigureLink link={linkTo({ figure: 'flagged', step: key })}>
            {nameOf(words, key)}
          </FigureLink>
          {reasons.map(({ reason, count }) => (
            <span key={reason} className="hotspot-note small muted">
              {words.text(`hotspots.reason.${reason}`, { count })}
            </span>
          ))}
        </>
      ),
    },
    {
      title: words.text('hotspots.figure.flagged'),
      hint: words.text('hotspots.flagged-hint'),
      cell: ({ key, flagged }) => (
        <RateFigure
          rate={flagged}
          link={linkTo({ figure: 'flagged', step: key })}
          tone="laundering"
          bar
        />
      ),
      sortBy: ({ flagged }) => flagged.count,
    },
    {
      title: words.text('hotspots.rise'),
      hint: words.text('hotspots.rise-hint'),
      cell: ({ rise }) => (
        <span className="hotspot-whole">
          {rise === null ? '–' : words.text('hotspots.points', { points: rise * 100 })}
        </span>
      ),
      sortBy: ({ rise }) => rise,
    },
    {
      title: words.text('hotspots.figure.committed'),
      hint: words.text('hotspots.committed-hint'),
      cell: (row) => {
        const { key, committed } = row;
        const text = describeCommitted(words, row);
        return (
          <span className="hotspot-whole">
            {committed ? (
              <FigureLink link={linkTo({ figure: 'committed', step: key })}>{text}</FigureLink>
            ) : (
              text
            )}
          </span>
        );
      },
      sortBy: ({ committed }) => committed,
    },
    wrong('wrong-flagged', (row) => row.wrongFlagged),
    wrong('wrong-unflagged', (row) => row.wrongUnflagged),
  ];
  if (periods) {
    columns.push({
      title: words.text('hotspots.trend'),
      cell: ({ trend }) => <Trend trend={trend} periods={periods} />,
    });
  }

  const title = words.text('hotspots.ranking');
  return (
    <Card
      title={title}
      note={words.text(hotspots.length > 0 ? 'hotspots.ranking-note' : 'hotspots.nothing-ranked')}
      csv={{ name: 'hotspots', table: () => hotspotsTable(view) }}
      controls={
        <Segmented
          label={words.text('hotspots.by')}
          value={by}
          options={GROUPINGS.map((value) => ({ value, label: words.text(`hotspots.by.${value}`) }))}
          onChange={(chosen) => useChoices.setState({ by: chosen })}
        />
      }
    >
      {hotspots.length > 0 && <DataTable label={title} columns={columns} rows={hotspots} />}
    </Card>
  );
}
