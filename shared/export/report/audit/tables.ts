import type { Rate } from '../../../base/statistics/rate.ts';
import { nameOf, type StepKey } from '../../../fleet/hotspots/counts/groups.ts';
import type { Split } from '../../../fleet/hotspots/counts/split.ts';
import type { Figures } from '../../../fleet/hotspots/counts/laundering-counter.ts';
import type { Hotspots } from '../../../fleet/hotspots/hotspots.ts';
import {
  describeChange,
  describeCommitted,
  describeGap,
  sideName,
} from '../../../fleet/hotspots/sentences.ts';
import { formatList } from '../../../i18n/figures.ts';
import { formatInterval, formatRate } from '../../../i18n/rates.ts';
import type { Words } from '../../../i18n/words.ts';
import { type Block, paragraph, type Section, type Text } from '../document.ts';
import { leftOutNote } from '../task/context.ts';

const MOST_ROWS = 100;

export type Column<Row> = [title: string, cell: (row: Row) => Text, kind?: 'figure'];

export function rateText(words: Words, { count, of, rate, low, high }: Rate, gap = '\n'): Text {
  if (rate === null) return { text: words.text('rate.none'), style: 'muted' };
  const interval = formatInterval(words, low!, high!);
  return [
    { text: formatRate(words, rate), style: 'strong' },
    ` ${words.text('audit-report.interval', { interval })}${gap}`,
    { text: words.text('hotspots.count-of', { count, of }), style: 'muted' },
  ];
}

/** A table, and a note on how to read it. Without rows there is no section. */
export function tableSections<Row>(
  words: Words,
  { title, note }: { title: string; note: string },
  rows: Row[],
  columns: Column<Row>[],
): Section[] {
  if (rows.length === 0) return [];
  const table: Block = {
    type: 'table',
    label: title,
    columns: columns.map(([heading, , kind]) => ({ title: heading, kind })),
    rows: rows.slice(0, MOST_ROWS).map((row) => columns.map(([, cell]) => cell(row))),
  };
  const blocks = [table, ...leftOutNote(words, rows.length, MOST_ROWS), paragraph(note, 'note')];
  return [{ title, blocks }];
}

function stepTable<Row extends { key: StepKey }>(
  words: Words,
  { by, ...about }: { title: string; note: string; by: Hotspots['by'] },
  rows: Row[],
  figures: Column<NoInfer<Row>>[],
): Section[] {
  return tableSections(words, about, rows, [
    [words.text(`hotspots.by.${by}`), ({ key }) => nameOf(words, key)],
    ...figures,
  ]);
}

export function rankingSections(words: Words, { by, hotspots }: Hotspots): Section[] {
  const title = words.text('hotspots.ranking');
  return stepTable(words, { title, note: words.text('hotspots.ranking-note'), by }, hotspots, [
    [
      words.text('hotspots.reasons'),
      ({ reasons }) =>
        formatList(
          words,
          reasons.map(({ reason, count }) => words.text(`hotspots.reason.${reason}`, { count })),
        ),
    ],
    [words.text('hotspots.figure.flagged'), (row) => rateText(words, row.flagged), 'figure'],
    [
      words.text('hotspots.rise'),
      ({ rise }) => (rise === null ? '–' : words.text('hotspots.points', { points: rise * 100 })),
      'figure',
    ],
    [words.text('hotspots.figure.committed'), (row) => describeCommitted(words, row), 'figure'],
  ]);
}

export function outcomeSections(words: Words, { by, hotspots }: Hotspots): Section[] {
  return stepTable(
    words,
    { title: words.text('audit-report.outcomes'), note: words.text('hotspots.wrong-hint'), by },
    hotspots.filter((row) => row.wrongFlagged.of + row.wrongUnflagged.of > 0),
    [
      [
        words.text('hotspots.figure.wrong-flagged'),
        (row) => rateText(words, row.wrongFlagged),
        'figure',
      ],
      [
        words.text('hotspots.figure.wrong-unflagged'),
        (row) => rateText(words, row.wrongUnflagged),
        'figure',
      ],
    ],
  );
}

export function comparisonColumns(
  words: Words,
  split: Split,
): Column<Pick<Figures, 'sides' | 'gap'>>[] {
  return [
    [sideName(words, split, 0), ({ sides }) => rateText(words, sides[0]), 'figure'],
    [sideName(words, split, 1), ({ sides }) => rateText(words, sides[1]), 'figure'],
    [
      words.text('hotspots.change'),
      ({ gap }) => [
        { text: describeChange(words, gap), style: gap?.clear ? 'strong' : undefined },
        { text: gap ? `\n${describeGap(words, gap)}` : '', style: 'muted' },
      ],
      'figure',
    ],
  ];
}

export function comparisonSections(words: Words, { by, hotspots, split }: Hotspots): Section[] {
  if (!split) return [];
  return stepTable(
    words,
    { title: words.text('hotspots.comparison'), note: words.text('hotspots.comparison-note'), by },
    hotspots,
    comparisonColumns(words, split),
  );
}

export function coverageSections(words: Words, { by, coverage }: Hotspots): Section[] {
  return stepTable(
    words,
    {
      title: words.text('hotspots.coverage'),
      note: words.text('hotspots.coverage-note'),
      by: by === 'pair' ? 'step' : by,
    },
    coverage,
    [
      [words.text('hotspots.sight'), ({ sight }) => words.text(`hotspots.sight.${sight}`)],
      [
        words.text('hotspots.figure.stated'),
        ({ stated: { count, of } }) => words.text('hotspots.count-of', { count, of }),
        'figure',
      ],
      [
        words.text('hotspots.figure.assessable'),
        ({ flagged, steps }) => words.text('hotspots.count-of', { count: flagged.of, of: steps }),
        'figure',
      ],
    ],
  );
}
