import { nameOf } from '../../../shared/fleet/hotspots/counts/groups.ts';
import type { AskedFigure } from '../../../shared/fleet/hotspots/drill-down.ts';
import { sideName } from '../../../shared/fleet/hotspots/sentences.ts';
import type { AskedRow, RowFigure } from '../../../shared/fleet/hotspots/tools/drill-down.ts';
import type { TableName } from '../../../shared/fleet/hotspots/tools/rows.ts';
import { rowLabel, type ShownRow } from '../../../shared/fleet/hotspots/tools/shown-tables.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import type { DrillDownLink } from '../../core/drill-down.ts';
import { useFleetFilter } from '../../core/filter-store.ts';
import { useWords } from '../../core/words.tsx';

function linkOf(
  words: Words,
  { within, ...named }: { figure: string; name: string; within: AskedRow['within'] },
  drillDown: DrillDownLink['drillDown'],
): DrillDownLink {
  const side = within ? sideName(words, within.split, within.side) : '';
  return {
    label: words.text(within ? 'hotspots.lead-within' : 'hotspots.lead', { ...named, side }),
    drillDown,
  };
}

/** Turns a figure of laundering into the way to its tasks. */
export function useLink(): (asked: AskedFigure) => DrillDownLink {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  return (asked) => {
    const { step, from, within } = asked;
    const own = step ? nameOf(words, step) : words.text('hotspots.all-steps');
    const name = from ? nameOf(words, { name: own, source: nameOf(words, from) }) : own;
    const figure = words.text(`hotspots.figure.${asked.figure}`);
    return linkOf(
      words,
      { figure, name, within },
      { command: 'hotspots.behind', input: { filter, ...asked } },
    );
  };
}

/** The same for a row of tools, errors, findings or differences. */
export function useRowLink() {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  return (
    table: TableName,
    row: ShownRow,
    figure: RowFigure,
    within?: AskedRow['within'],
  ): DrillDownLink =>
    linkOf(
      words,
      { figure: words.text(`tools.figure.${figure}`), name: rowLabel(words, row), within },
      { command: 'hotspots.behind-row', input: { filter, table, id: row.id, figure, within } },
    );
}
