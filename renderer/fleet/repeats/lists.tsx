import { withAgent } from '../../../shared/fleet/oversight/describe.ts';
import { suiteName } from '../../../shared/fleet/repeats/describe.ts';
import type { ItemRow } from '../../../shared/fleet/repeats/item-rows.ts';
import type { Repeats, SuiteRow } from '../../../shared/fleet/repeats/repeats.ts';
import { itemsTable, writesTable } from '../../../shared/fleet/repeats/output.ts';
import { useWords } from '../../core/words.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { FigureLink } from '../../ui/figures.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { useLink, useUnbounded } from './figures.tsx';
import { ItemLink, RunMarks } from './item-runs.tsx';

export function ItemsCard({ repeats, shown }: { repeats: Repeats; shown: SuiteRow }) {
  const words = useWords();
  const unbounded = useUnbounded();
  const { unassertedWrites } = repeats;
  const { overall } = shown;
  const items = repeats.items.filter(({ suite }) => suite === shown.suite);
  const title = words.text('repeats.by-item');
  const named = repeats.suites.length > 1;
  const suiteColumn: Column<ItemRow> = {
    title: words.text('suites.suite'),
    cell: ({ suite }) => suiteName(words, suite),
  };
  const unrecorded = <span className="muted small">{words.text('repeats.unrecorded')}</span>;
  return (
    <Card
      title={title}
      span={unassertedWrites.length > 0 ? 6 : 12}
      note={
        overall.items > items.length && words.text('repeats.first-rows', { count: items.length })
      }
      csv={{ name: 'items', table: () => unbounded().then(itemsTable) }}
    >
      <DataTable
        label={title}
        rows={items}
        firstShown={10}
        columns={[
          {
            title: words.text('repeats.item'),
            sortBy: ({ id }) => id,
            cell: (item) => <ItemLink item={item} named={named} />,
          },
          ...(named ? [suiteColumn] : []),
          {
            title: words.text('suites.each-run'),
            cell: (item) => <RunMarks item={item} named={named} />,
          },
          {
            title: words.text('repeats.runs'),
            numeric: true,
            sortBy: ({ runs }) => runs,
            cell: ({ runs }) => runs,
          },
          {
            title: words.text('repeats.passed'),
            numeric: true,
            sortBy: ({ passed, labelled }) => (labelled > 0 ? passed / labelled : null),
            cell: ({ passed: count, labelled: of }) =>
              of > 0 ? words.text('repeats.count-of', { count, of }) : unrecorded,
          },
          {
            title: words.text('repeats.answers'),
            numeric: true,
            sortBy: ({ answers }) => answers || null,
            cell: ({ answers }) => answers || unrecorded,
          },
        ]}
      />
    </Card>
  );
}

export function WritesCard({ repeats }: { repeats: Repeats }) {
  const words = useWords();
  const linkTo = useLink();
  const title = words.text('repeats.writes');
  return (
    <Card
      title={title}
      span={repeats.items.length > 0 ? 6 : 12}
      note={words.text('repeats.writes-note')}
      csv={{ name: 'unasserted-writes', table: () => writesTable(repeats) }}
    >
      <DataTable
        label={title}
        rows={repeats.unassertedWrites}
        firstShown={10}
        columns={[
          { title: words.text('repeats.resource'), cell: ({ resource }) => resource },
          {
            title: words.text('repeats.written-by'),
            cell: ({ step, agent }) => withAgent(words, step, agent),
          },
          {
            title: words.text('repeats.tasks'),
            numeric: true,
            cell: ({ tasks, ...write }) => (
              <FigureLink link={linkTo({ of: 'write', ...write }, title, write.resource)}>
                {words.text('repeats.count-of', { count: tasks, of: repeats.tasks })}
              </FigureLink>
            ),
          },
        ]}
      />
    </Card>
  );
}
