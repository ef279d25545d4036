import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../../core/words.tsx';
import { useChoice } from './use-choice.ts';

export interface Column<Row> {
  title: string;
  /** Its definition, shown on hover. */
  hint?: string;
  cell: (row: Row) => ReactNode;
  /** Makes the column sortable. Rows without a value go last. */
  sortBy?: (row: Row) => number | string | null;
  numeric?: boolean;
}

const FIRST_SHOWN = 25;
const MORE_SHOWN = 200;

/** Rows keep the order given until a column is chosen. The first column heads its row. */
export function DataTable<Row>({
  label,
  columns,
  rows,
  firstShown = FIRST_SHOWN,
}: {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  firstShown?: number;
}) {
  const words = useWords();
  // By its title, since a filter can take other columns away.
  const [sort, setSort] = useChoice<{ title: string; rising: boolean } | undefined>(
    `sort ${label}`,
    undefined,
  );
  const [shown, setShown] = useChoice(`shown ${label}`, firstShown);
  const sortBy = sort && columns.find(({ title }) => title === sort.title)?.sortBy;
  const sorted = !sortBy
    ? rows
    : rows.toSorted((a, b) => {
        const [first, second] = [sortBy(a), sortBy(b)];
        if (first === null || second === null)
          return Number(first === null) - Number(second === null);
        return (first < second ? -1 : Number(first > second)) * (sort.rising ? 1 : -1);
      });
  const Arrow = sort?.rising ? ChevronUp : ChevronDown;
  const cycle = (title: string) =>
    setSort(
      sort?.title !== title
        ? { title, rising: false }
        : sort.rising
          ? undefined
          : { title, rising: true },
    );

  return (
    <div className="data-table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, hint, sortBy: sortable, numeric }, column) => (
              <th
                key={column}
                scope="col"
                title={hint}
                data-numeric={numeric}
                aria-sort={
                  sort?.title === title ? (sort.rising ? 'ascending' : 'descending') : undefined
                }
              >
                {sortable ? (
                  <button type="button" onClick={() => cycle(title)}>
                    {title}
                    {sort?.title === title && <Arrow size={12} aria-hidden />}
                  </button>
                ) : (
                  title
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, shown).map((row, index) => (
            <tr key={index}>
              {columns.map(({ cell, numeric }, column) =>
                column === 0 ? (
                  <th key={column} scope="row">
                    {cell(row)}
                  </th>
                ) : (
                  <td key={column} data-numeric={numeric}>
                    {cell(row)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" className="link" onClick={() => setShown(shown + MORE_SHOWN)}>
          {words.text('inspector.more', { count: rows.length - shown })}
        </button>
      )}
    </div>
  );
}
