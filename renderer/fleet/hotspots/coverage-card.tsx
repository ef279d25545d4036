import { nameOf } from '../../../shared/fleet/hotspots/counts/groups.ts';
import {
  type Coverage,
  type Hotspots,
  COVERAGE_LEVELS,
} from '../../../shared/fleet/hotspots/hotspots.ts';
import { coverageTable } from '../../../shared/fleet/hotspots/output.ts';
import { useWords } from '../../core/words.tsx';
import { FigureLink, RateFigure } from '../../ui/figures.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { useLink } from './drill-downs.ts';

export function CoverageCard({ view }: { view: Hotspots }) {
  const words = useWords();
  const linkTo = useLink();
  const columns: Column<Coverage>[] = [
    {
      title: words.text(view.by === 'agent' ? 'hotspots.by.agent' : 'hotspots.by.step'),
      cell: ({ key }) => (
        <FigureLink link={linkTo({ figure: 'steps', step: key })}>{nameOf(words, key)}</FigureLink>
      ),
    },
    {
      title: words.text('hotspots.figure.stated'),
      cell: ({ key, stated }) => (
        <RateFigure rate={stated} link={linkTo({ figure: 'stated', step: key })} bar />
      ),
      sortBy: ({ stated }) => stated.rate,
    },
    {
      title: words.text('hotspots.figure.assessable'),
      cell: ({ key, flagged, steps }) => {
        const text = words.text('hotspots.count-of', { count: flagged.of, of: steps });
        if (flagged.of === 0) return text;
        return <FigureLink link={linkTo({ figure: 'assessable', step: key })}>{text}</FigureLink>;
      },
      sortBy: ({ flagged }) => flagged.of,
    },
    {
      title: words.text('hotspots.sight'),
      cell: ({ sight }) => (
        <span className="hotspot-sight" data-sight={sight}>
          {words.text(`hotspots.sight.${sight}`)}
        </span>
      ),
      sortBy: ({ sight }) => COVERAGE_LEVELS.indexOf(sight),
    },
  ];
  const title = words.text('hotspots.coverage');
  return (
    <Card
      title={title}
      note={words.text('hotspots.coverage-note')}
      csv={{ name: 'hotspots-coverage', table: () => coverageTable(view) }}
    >
      <DataTable label={title} columns={columns} rows={view.coverage} />
    </Card>
  );
}
