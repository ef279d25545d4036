import { InvalidArgumentError, Option } from 'commander';
import type { Table } from '../../../shared/base/csv.ts';
import type { Calibration, Grouping } from '../../../shared/fleet/calibration/calibration.ts';
import {
  describeCalibration,
  describeDrift,
  formatScore,
  nameSlice,
  whyEmpty,
} from '../../../shared/fleet/calibration/describe.ts';
import { calibrationTable, withSelection } from '../../../shared/fleet/calibration/output.ts';
import type { Score } from '../../../shared/fleet/calibration/score.ts';
import { type LabelSource, selectionSchema } from '../../../shared/fleet/calibration/selection.ts';
import { describeRate, formatRate } from '../../../shared/i18n/rates.ts';
import { words } from '../terminal/text.ts';
import type { TerminalView } from './fleet-command.ts';

const MOST_ROWS = 25;
const HEADINGS = ['says-heading', 'right', 'brier-heading', 'ece', 'reading'] as const;

function readLabels(text: string): LabelSource[] | undefined {
  const read = selectionSchema.shape.labels.safeParse(text.split(',').map((name) => name.trim()));
  if (!read.success) throw new InvalidArgumentError(words.text('calibration.cli.bad-labels'));
  return read.data;
}

function scoreTable(heading: string, rows: [string, Score][]): Table {
  return {
    columns: [heading, ...HEADINGS.map((key) => words.text(`calibration.${key}`))],
    rows: rows.map(([name, { meanConfidence, accuracy, brier, ece, reading }]) => [
      name,
      formatRate(words, meanConfidence!),
      describeRate(words, accuracy),
      formatScore(words, brier!),
      formatScore(words, ece!),
      words.text(`calibration.reading.${reading}`),
    ]),
  };
}

function details(calibration: Calibration) {
  const { overall, stated, labels, groups } = calibration;
  if (overall.accuracy.of === 0) return [whyEmpty(words, calibration)];
  const used = (source: LabelSource) => (labels[source].used ? labels[source].steps : 0);
  const grouped = (by: Grouping) => [
    groups[by].length > 1 &&
      scoreTable(
        words.text(`calibration.by.${by}`),
        groups[by].slice(0, MOST_ROWS).map((group) => [nameSlice(words, group.slice), group]),
      ),
    groups[by].length > MOST_ROWS &&
      words.text('calibration.cli.more', { count: groups[by].length - MOST_ROWS }),
  ];
  return [
    [
      words.text('calibration.coverage', { n: overall.accuracy.of, stated }),
      words.text('calibration.labels-used', {
        step: used('step'),
        outcome: used('outcome'),
        review: used('review'),
      }),
    ].join(words.text('figure.sentence-gap')),
    scoreTable('', [[words.text('calibration.all'), overall]]),
    ...(['bin', 'step', 'agent', 'version', 'period'] as const).flatMap(grouped),
    describeDrift(words, calibration),
  ];
}

export const calibrationTerminal: TerminalView<
  'calibration',
  { labels?: LabelSource[]; step?: string }
> = {
  options: [
    new Option('--labels <sources>', words.text('calibration.cli.labels')).argParser(readLabels),
    new Option('--step <name>', words.text('calibration.cli.step')),
  ],
  input: ({ labels, step }) => ({ selection: { labels, step } }),
  text: (calibration) => [describeCalibration(words, calibration), ...details(calibration)],
  csv: (calibration, { labels, step }) =>
    withSelection(calibrationTable(calibration), { labels, step }),
};
