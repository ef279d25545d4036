import {
  type Calibration,
  type Group,
  GROUPINGS,
} from '../../../shared/fleet/calibration/calibration.ts';
import {
  formatGap,
  formatScore,
  nameSlice,
  saysAndIs,
} from '../../../shared/fleet/calibration/describe.ts';
import { calibrationTable, withSelection } from '../../../shared/fleet/calibration/output.ts';
import { excessOf, isClear } from '../../../shared/fleet/calibration/score.ts';
import { linkTo, type Scope, useChoices } from '../../core/calibration-scope.ts';
import { useWords } from '../../core/words.tsx';
import { Segmented } from '../../ui/controls.tsx';
import { FigureLink, RateFigure } from '../../ui/figures.tsx';
import { type Column, DataTable } from '../common/data-table.tsx';
import { Card } from '../common/fleet-screen.tsx';

export function Breakdown({ calibration, scope }: { calibration: Calibration; scope: Scope }) {
  const words = useWords();
  const { grouping: chosen, focus } = useChoices();
  const offered = GROUPINGS.filter((by) => calibration.groups[by].length > 0);
  const grouping = offered.includes(chosen) ? chosen : 'step';
  const name = ({ slice }: Group) => nameSlice(words, slice);

  function nameCell(group: Group) {
    if (grouping === 'bin' || grouping === 'period') return name(group);
    const focused = JSON.stringify(focus) === JSON.stringify(group.slice);
    return (
      <button
        type="button"
        className="link calibration-name"
        aria-pressed={focused}
        onClick={({ currentTarget }) => {
          useChoices.setState({ focus: focused ? undefined : group.slice });
          currentTarget.closest('.fleet-body')?.scrollTo({ top: 0 });
        }}
      >
        {name(group)}
      </button>
    );
  }

  const figure = (
    title: string,
    hint: string,
    value: (group: Group) => number | null,
    format: typeof formatScore,
  ): Column<Group> => ({
    title,
    hint,
    numeric: true,
    sortBy: value,
    cell: (group) => format(words, value(group)!),
  });
  const wrong = ({ accuracy }: Group) => accuracy.of - accuracy.count;
  const columns: Column<Group>[] = [
    {
      title: words.text(`calibration.by.${grouping}`),
      cell: nameCell,
      sortBy: (group) => group.slice.since ?? group.slice.atLeast ?? name(group),
    },
    {
      title: words.text('calibration.in-words'),
      sortBy: ({ meanConfidence }) => meanConfidence,
      cell: (group) => (
        <span className="rate" data-tone={group.reading === 'overconfident' ? 'low' : 'accent'}>
          {words.text(
            group.reading === 'too_few' ? 'calibration.says-few' : 'calibration.says',
            saysAndIs(group),
          )}
          <span className={isClear(group) ? 'small toned' : 'small muted'}>
            {words.text(`calibration.reading.${group.reading}`)}
          </span>
        </span>
      ),
    },
    {
      title: words.text('calibration.right'),
      sortBy: ({ accuracy }) => accuracy.rate,
      cell: (group) => (
        <RateFigure
          rate={group.accuracy}
          link={linkTo(
            words.text('calibration.lead.labelled', { name: name(group) }),
            scope,
            group.slice,
          )}
        />
      ),
    },
    {
      title: words.text('calibration.wrong'),
      numeric: true,
      sortBy: wrong,
      cell: (group) => (
        <FigureLink
          link={linkTo(words.text('calibration.lead.wrong', { name: name(group) }), scope, {
            ...group.slice,
            onlyWrong: true,
          })}
        >
          {wrong(group).toLocaleString(words.language)}
        </FigureLink>
      ),
    },
    figure(words.text('calibration.gap'), words.text('calibration.gap-why'), excessOf, formatGap),
    figure(
      words.text('calibration.brier'),
      words.text('calibration.brier-why'),
      ({ brier }) => brier,
      formatScore,
    ),
    figure(
      words.text('calibration.ece'),
      words.text('calibration.ece-why'),
      ({ ece }) => ece,
      formatScore,
    ),
  ];

  const title = words.text('calibration.breakdown');
  return (
    <Card
      title={title}
      note={words.text('calibration.breakdown-note')}
      csv={{
        name: `calibration-by-${grouping}`,
        table: () => withSelection(calibrationTable(calibration, [grouping]), scope.selection),
      }}
      controls={
        <Segmented
          label={words.text('calibration.group-by')}
          value={grouping}
          options={offered.map((value) => ({
            value,
            label: words.text(`calibration.by.${value}`),
          }))}
          onChange={(by) => useChoices.setState({ grouping: by })}
        />
      }
    >
      <DataTable
        key={grouping}
        label={title}
        columns={columns}
        rows={calibration.groups[grouping]}
      />
    </Card>
  );
}
