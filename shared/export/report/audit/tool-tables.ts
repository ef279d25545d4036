import type { Hotspots } from '../../../fleet/hotspots/hotspots.ts';
import {
  comparedRows,
  type ShownRow,
  shownTables,
} from '../../../fleet/hotspots/tools/shown-tables.ts';
import type { Words } from '../../../i18n/words.ts';
import type { Section, Text } from '../document.ts';
import { type Column, comparisonColumns, rateText, tableSections } from './tables.ts';

/** Markdown puts a cell on one line, so the detail needs its brackets. */
function nameText(words: Words, { name, detail, failsMore }: ShownRow): Text {
  if (detail)
    return [name, { text: `\n${words.text('tools.bracketed', { detail })}`, style: 'muted' }];
  return failsMore ? `${name}\u00a0▲` : name;
}

export function toolSections(words: Words, view: Hotspots): Section[] {
  return shownTables(words, view).flatMap(({ title, heading, note, columns, rows }) =>
    tableSections(words, { title, note }, rows, [
      [heading, (row) => nameText(words, row)],
      ...columns.map(({ title: name }, column): Column<ShownRow> => [
        name,
        ({ cells }) => {
          const cell = cells[column]!;
          return typeof cell === 'number'
            ? words.text('tools.count', { count: cell })
            : rateText(words, cell);
        },
        'figure',
      ]),
    ]),
  );
}

export function toolComparisonSections(words: Words, view: Hotspots): Section[] {
  const { split } = view;
  if (!split) return [];
  return shownTables(words, view).flatMap((shown) =>
    tableSections(
      words,
      {
        title: words.text('tools.comparison', { title: shown.title }),
        note: words.text(`tools.compared.${shown.table}`),
      },
      comparedRows(shown),
      [[shown.heading, (row) => nameText(words, row)], ...comparisonColumns(words, split)],
    ),
  );
}
