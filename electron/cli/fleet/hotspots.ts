import { Option } from 'commander';
import type { Table } from '../../../shared/base/csv.ts';
import { nameOf } from '../../../shared/fleet/hotspots/counts/groups.ts';
import type { Hotspots } from '../../../shared/fleet/hotspots/hotspots.ts';
import { hotspotsTable } from '../../../shared/fleet/hotspots/output.ts';
import {
  describeChange,
  hotspotsHeadline,
  launderingNote,
  sideName,
} from '../../../shared/fleet/hotspots/sentences.ts';
import { toolHotspotsTable } from '../../../shared/fleet/hotspots/tools/output.ts';
import { type TableName, TABLES } from '../../../shared/fleet/hotspots/tools/rows.ts';
import { formatList } from '../../../shared/i18n/figures.ts';
import { describeRate } from '../../../shared/i18n/rates.ts';
import type { TerminalView, TextBlocks } from './fleet-command.ts';
import { hotspotChoices, type HotspotOptions, hotspotOptions } from './hotspot-options.ts';
import { toolTables } from './tool-tables.ts';
import { words } from '../terminal/text.ts';

const MOST_BLIND_NAMES = 12;

function tables({ by, hotspots, split }: Hotspots): Table[] {
  const heading = words.text(`hotspots.by.${by}`);
  const labelled = hotspots.filter((row) => row.wrongFlagged.of + row.wrongUnflagged.of > 0);
  const ranking: Table = {
    columns: [
      heading,
      words.text('hotspots.figure.flagged'),
      words.text('hotspots.rise'),
      words.text('hotspots.figure.committed'),
    ],
    rows: hotspots.map(({ key, flagged, rise, committed }) => [
      nameOf(words, key),
      describeRate(words, flagged),
      rise === null ? null : words.text('hotspots.points', { points: rise * 100 }),
      committed ?? words.text('rate.none'),
    ]),
  };
  const outcomes: Table = {
    columns: [
      heading,
      words.text('hotspots.figure.wrong-flagged'),
      words.text('hotspots.figure.wrong-unflagged'),
    ],
    rows: labelled.map(({ key, wrongFlagged, wrongUnflagged }) => [
      nameOf(words, key),
      describeRate(words, wrongFlagged),
      describeRate(words, wrongUnflagged),
    ]),
  };
  if (!split) return [ranking, outcomes];
  const comparison: Table = {
    columns: [
      heading,
      sideName(words, split, 0),
      sideName(words, split, 1),
      words.text('hotspots.change'),
    ],
    rows: hotspots.map(({ key, sides, gap }) => [
      nameOf(words, key),
      ...sides.map((side) => describeRate(words, side)),
      describeChange(words, gap),
    ]),
  };
  return [ranking, outcomes, comparison];
}

function blindSpots({ coverage }: Hotspots): string | null {
  const blind = coverage.filter(({ sight }) => sight === 'no-confidence');
  if (blind.length === 0) return null;
  const names = blind.slice(0, MOST_BLIND_NAMES).map(({ key }) => nameOf(words, key));
  if (names.length < blind.length) names.push('…');
  return words.text('hotspots.cli.blind', { count: blind.length, names: formatList(words, names) });
}

function body(view: Hotspots): TextBlocks {
  const laundering = view.laundering === 'absent' ? [] : [...tables(view), blindSpots(view)];
  return view.laundering === 'first'
    ? [...laundering, ...toolTables(view)]
    : [...toolTables(view), launderingNote(words, view), ...laundering];
}

export const hotspotsTerminal: TerminalView<
  'hotspots',
  HotspotOptions & { table?: TableName | 'laundering' }
> = {
  options: [
    ...hotspotOptions(),
    new Option('--table <name>', words.text('tools.cli.table'))
      .choices(['laundering', ...TABLES])
      .implies({ csv: true })
      .conflicts('json'),
  ],
  input: hotspotChoices,
  text: (view) => [hotspotsHeadline(words, view), ...body(view)],
  csv: (view, { table = 'laundering' }) =>
    table === 'laundering' ? hotspotsTable(view) : toolHotspotsTable(view, table),
};
