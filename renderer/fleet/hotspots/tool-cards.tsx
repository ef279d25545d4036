import type { Hotspots } from '../../../shared/fleet/hotspots/hotspots.ts';
import { toolHotspotsTable } from '../../../shared/fleet/hotspots/tools/output.ts';
import type { TableName } from '../../../shared/fleet/hotspots/tools/rows.ts';
import type {
  ShownColumn,
  ShownRow,
  ShownTable,
} from '../../../shared/fleet/hotspots/tools/shown-tables.ts';
import type { Rate } from '../../../shared/base/statistics/rate.ts';
import { useWords } from '../../core/words.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { FigureLink, RateFigure } from '../../ui/figures.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { useRowLink } from './drill-downs.ts';

/** Two cards of these fit a laptop's screen with the next in sight. */
export const FIRST_SHOWN = 8;
const FIRST_SHOWN_ON_ONE_LINE = 12;

interface RowProps {
  table: TableName;
  row: ShownRow;
}

export function RowName({ table, row, bare }: RowProps & { bare?: boolean }) {
  const linkTo = useRowLink();
  return (
    <>
      <FigureLink link={linkTo(table, row, row.figure)}>{row.name}</FigureLink>
      {row.detail && !bare && <span className="hotspot-note small muted">{row.detail}</span>}
    </>
  );
}

function FigureCell({
  table,
  row,
  value,
  column: { figure },
}: RowProps & { value: number | Rate; column: ShownColumn }) {
  const words = useWords();
  const linkToRow = useRowLink();
  const link = figure && linkToRow(table, row, figure);
  if (typeof value === 'number') {
    const text = words.text('tools.count', { count: value });
    return link && value > 0 ? <FigureLink link={link}>{text}</FigureLink> : text;
  }
  if (figure !== 'failed' || !row.failsMore) return <RateFigure rate={value} link={link} />;
  const mark = words.text('tools.fails-more');
  return (
    <RateFigure rate={value} link={link} tone="danger">
      <span className="toned small" role="img" aria-label={mark} title={mark}>
        ▲
      </span>
    </RateFigure>
  );
}

function ToolCard({ view, shown }: { view: Hotspots; shown: ShownTable }) {
  const words = useWords();
  const { table, title, heading, note, rows } = shown;
  // With no rate to make a row two lines high, the detail has a column of its own.
  const oneLine = table === 'differences';
  const names: Column<ShownRow>[] = oneLine
    ? [
        {
          title: words.text('tools.row.tools'),
          cell: (row) => <RowName table={table} row={row} bare />,
          sortBy: ({ name }) => name,
        },
        { title: heading, cell: ({ detail }) => <span className="hotspot-text">{detail}</span> },
      ]
    : [{ title: heading, cell: (row) => <RowName table={table} row={row} /> }];
  const columns: Column<ShownRow>[] = [
    ...names,
    ...shown.columns.map((column, at) => ({
      title: column.title,
      hint: column.hint,
      numeric: typeof rows[0]!.cells[at] === 'number',
      cell: (row: ShownRow) => (
        <FigureCell table={table} row={row} value={row.cells[at]!} column={column} />
      ),
      sortBy: ({ cells: { [at]: cell } }: ShownRow) =>
        typeof cell === 'number' ? cell : cell!.rate,
    })),
  ];
  return (
    <Card
      title={title}
      note={note}
      csv={{ name: `hotspots-${table}`, table: () => toolHotspotsTable(view, table) }}
    >
      <DataTable
        label={title}
        columns={columns}
        rows={rows}
        firstShown={oneLine ? FIRST_SHOWN_ON_ONE_LINE : FIRST_SHOWN}
      />
    </Card>
  );
}

export function ToolCards({ view, tables }: { view: Hotspots; tables: ShownTable[] }) {
  if (tables.length === 0) return null;
  return (
    <div className="hotspot-tables">
      {tables.map((shown) => (
        <ToolCard key={shown.table} view={view} shown={shown} />
      ))}
    </div>
  );
}
