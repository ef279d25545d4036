import type { Table } from '../../../shared/base/csv.ts';
import {
  comparisonVerdict,
  describeComparison,
  formatEffort,
  sharedK,
  versionRows,
} from '../../../shared/fleet/repeats/describe.ts';
import { EFFORTS } from '../../../shared/fleet/repeats/run-figures.ts';
import type { Comparison, Consistency } from '../../../shared/fleet/repeats/consistency.ts';
import { useWords } from '../../core/words.tsx';
import { DetailedFigure, FigureLink, RateFigure } from '../../ui/figures.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { PassFigure, useLink } from './figures.tsx';

type Row = ReturnType<typeof versionRows>[number];

const MOST_COMPARISONS = 6;
const TONES = { better: 'high', worse: 'danger', unclear: 'neutral', unpaired: 'neutral' };

export function VersionsCard({ repeats, table }: { repeats: Consistency; table: () => Table }) {
  const words = useWords();
  const linkTo = useLink();
  const rows = versionRows(words, repeats);
  const k = sharedK(rows);
  const title = words.text(repeats.versions.length > 0 ? 'repeats.versions' : 'repeats.all-runs');
  const runsOf = ({ version, name }: Row) =>
    linkTo({ of: 'runs', version }, words.text('repeats.runs'), name);
  const pass = (name: 'all' | 'any', at: number): Column<Row> => ({
    title: words.text(`repeats.pass-${name}`, { k: at }),
    cell: (row) => (
      <PassFigure of={name === 'all' ? row.passAll : row.passAny} k={at} version={row.version} />
    ),
  });
  const columns: Column<Row>[] = [
    { title: words.text('repeats.version'), cell: ({ name }) => name },
    {
      title: words.text('repeats.runs'),
      numeric: true,
      cell: (row) => (
        <FigureLink link={runsOf(row)}>
          {words.text('repeats.amount', { amount: row.runs })}
        </FigureLink>
      ),
    },
    pass('all', 1),
    ...(k ? [pass('all', k), pass('any', k)] : []),
    {
      title: words.text('repeats.flips'),
      hint: words.text('repeats.flips-hint'),
      cell: ({ flips, version, name }) => (
        <RateFigure
          rate={flips}
          link={linkTo({ of: 'flips', version }, words.text('repeats.flips'), name)}
        />
      ),
    },
    ...EFFORTS.map((effort): Column<Row> => ({
      title: words.text(`repeats.${effort}`),
      cell: (row) => {
        const { median, runs: count } = row.effort[effort];
        const text = formatEffort(words, effort, median);
        return median === null ? (
          <span className="muted small">{text}</span>
        ) : (
          <DetailedFigure link={runsOf(row)} detail={words.text('repeats.median-of', { count })}>
            {text}
          </DetailedFigure>
        );
      },
    })),
  ];
  return (
    <Card
      title={title}
      note={repeats.comparisons.length > 0 && words.text('repeats.versions-note')}
      csv={{ name: 'repeats', table }}
    >
      {repeats.comparisons.slice(0, MOST_COMPARISONS).map((comparison, index) => (
        <ComparisonLine key={index} comparison={comparison} />
      ))}
      <DataTable label={title} columns={columns} rows={rows} />
    </Card>
  );
}

function ComparisonLine({ comparison }: { comparison: Comparison }) {
  const words = useWords();
  const linkTo = useLink();
  const { first, second, items, better, worse } = comparison;
  const { verdict, detail } = describeComparison(words, comparison);
  const counts = [
    ['paired', items],
    ['better', better],
    ['worse', worse],
  ] as const;
  return (
    <p className="callout repeats-comparison" data-tone={TONES[comparisonVerdict(comparison)]}>
      <span className="grow">
        <strong>{verdict}</strong> {detail}
      </span>
      {items > 0 &&
        counts.map(([of, count]) => {
          const text = words.text(`repeats.${of}`, { count });
          const pair = words.text('repeats.compare-pair', { first, second });
          return (
            <FigureLink key={of} link={linkTo({ of, first, second }, text, pair)}>
              {text}
            </FigureLink>
          );
        })}
    </p>
  );
}
