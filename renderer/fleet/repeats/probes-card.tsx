import type { JudgedProbe } from '../../../shared/fleet/repeats/probes.ts';
import type { Repeats } from '../../../shared/fleet/repeats/repeats.ts';
import { probesTable } from '../../../shared/fleet/repeats/output.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { useWords } from '../../core/words.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { FigureLink, RateFigure, Tiles } from '../../ui/figures.tsx';
import { Card } from '../common/fleet-screen.tsx';
import { useLink, useUnbounded } from './figures.tsx';

const TONES = { failed: 'danger', passed: 'high', 'cannot-tell': 'neutral' };

export function ProbesCard({ repeats }: { repeats: Repeats }) {
  const words = useWords();
  const linkTo = useLink();
  const unbounded = useUnbounded();
  const { probes, probeTypes } = repeats;
  const cut = probeTypes.reduce((sum, { runs }) => sum + runs, 0) > probes.length;
  const runLink = (text: string, task: TaskRef, other: TaskRef | null) => (
    <FigureLink link={{ label: task.id, tasks: other ? [task, other] : [task] }}>{text}</FigureLink>
  );
  const columns: Column<JudgedProbe>[] = [
    {
      title: words.text('repeats.run'),
      sortBy: ({ task }) => task.id,
      cell: ({ task, baseline }) => runLink(task.id, task, baseline),
    },
    {
      title: words.text('repeats.probe'),
      sortBy: ({ type }) => type,
      cell: ({ type }) => words.text(`probe.${type}`),
    },
    {
      title: words.text('repeats.verdict'),
      sortBy: ({ verdict }) => verdict,
      cell: ({ verdict }) => (
        <span className="tag" data-tone={TONES[verdict]}>
          {words.text(`probe.${verdict}`)}
        </span>
      ),
    },
    {
      title: words.text('repeats.why'),
      sortBy: ({ reason }) => reason,
      cell: ({ reason }) => words.text(`probe.${reason}`),
    },
    { title: words.text('repeats.answer'), cell: ({ answer }) => answer },
    {
      title: words.text('repeats.baseline'),
      cell: ({ task, baseline, baselineAnswer }) =>
        baseline && runLink(baselineAnswer ?? baseline.id, baseline, task),
    },
  ];
  return (
    <Card
      title={words.text('repeats.probes')}
      note={cut && words.text('repeats.first-rows', { count: probes.length })}
      csv={{ name: 'probes', table: () => unbounded().then(probesTable) }}
    >
      <p className="small muted">{words.text('repeats.probes-note')}</p>
      <Tiles
        tiles={probeTypes.map(({ type, runs, failed }) => {
          const label = words.text(`probe.${type}`);
          return {
            label: words.text('repeats.probe-failures', { probe: label }),
            value: (
              <div className="row wrap repeats-probe-type">
                <RateFigure
                  rate={failed}
                  tone="danger"
                  link={linkTo(
                    { of: 'failed-probes', type },
                    words.text('repeats.failed-probes'),
                    label,
                  )}
                />
                {runs > failed.of && (
                  <FigureLink link={linkTo({ of: 'probes', type }, label)}>
                    <span className="small muted">
                      {words.text('repeats.unjudged', { count: runs - failed.of })}
                    </span>
                  </FigureLink>
                )}
              </div>
            ),
          };
        })}
      />
      <DataTable
        label={words.text('repeats.probes')}
        columns={columns}
        rows={probes}
        firstShown={8}
      />
    </Card>
  );
}
