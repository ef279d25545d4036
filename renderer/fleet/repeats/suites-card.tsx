import { sharedK, suiteName } from '../../../shared/fleet/repeats/describe.ts';
import type { Repeats, SuiteRow } from '../../../shared/fleet/repeats/repeats.ts';
import { passTable } from '../../../shared/fleet/repeats/output.ts';
import { useWords } from '../../core/words.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { InSuite, PassFigure } from './figures.tsx';

interface SuitesCardProps {
  repeats: Repeats;
  shown: SuiteRow;
  onChoose: (suite: string | null) => void;
}

export function SuitesCard({ repeats, shown, onChoose }: SuitesCardProps) {
  const words = useWords();
  const title = words.text('suites.by-suite');
  const k = sharedK(repeats.suites.map(({ overall }) => overall));
  const count = (name: 'items' | 'runs'): Column<SuiteRow> => ({
    title: words.text(`repeats.${name}`),
    numeric: true,
    cell: ({ overall }) => words.text('repeats.amount', { amount: overall[name] }),
  });
  const pass = (name: 'all' | 'any', at: number): Column<SuiteRow> => ({
    title: words.text(`repeats.pass-${name}`, { k: at }),
    cell: ({ suite, overall }) => (
      <InSuite value={suite}>
        <PassFigure of={name === 'all' ? overall.passAll : overall.passAny} k={at} />
      </InSuite>
    ),
  });
  const columns: Column<SuiteRow>[] = [
    {
      title: words.text('suites.suite'),
      cell: ({ suite }) => (
        <label className="row repeats-suite-choice">
          <input
            type="radio"
            name="suite"
            checked={suite === shown.suite}
            onChange={() => onChoose(suite)}
          />
          {suiteName(words, suite)}
        </label>
      ),
    },
    count('items'),
    count('runs'),
    pass('all', 1),
    ...(k ? [pass('all', k), pass('any', k)] : []),
  ];
  return (
    <Card title={title} csv={{ name: 'repeats', table: () => passTable(repeats) }}>
      <DataTable label={title} columns={columns} rows={repeats.suites} firstShown={8} />
    </Card>
  );
}
