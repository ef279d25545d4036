import type { Table } from '../../../shared/base/csv.ts';
import {
  groupName,
  noticesOf,
  oversightHeadline,
  REVIEW_RATES,
  reviewTime,
  withAgent,
} from '../../../shared/fleet/oversight/describe.ts';
import { type Grouping, GROUPINGS } from '../../../shared/fleet/oversight/groups.ts';
import type { Oversight } from '../../../shared/fleet/oversight/oversight.ts';
import { oversightView } from '../../../shared/fleet/oversight/view.ts';
import { describeRate } from '../../../shared/i18n/rates.ts';
import type { TerminalView } from './fleet-command.ts';
import { words } from '../terminal/text.ts';

/** A terminal has room for two rates a row; `--csv` and `--json` have the rest. */
function groupTable({ groups }: Oversight, by: Grouping): Table {
  const headings = [by, 'reviews', 'overturned', 'rubber-stamp', 'timed'] as const;
  return {
    columns: headings.map((key) => words.text(`oversight.${key}`)),
    rows: groups[by].map((group) => [
      withAgent(words, groupName(words, by, group), group.agent),
      group.reviews,
      describeRate(words, group.overturned),
      describeRate(words, group.rubberStamps),
      reviewTime(words, group),
    ]),
  };
}

function overallTables({ overall }: Oversight): Table[] {
  return [
    {
      columns: [words.text('oversight.reviews'), String(overall.reviews)],
      rows: REVIEW_RATES.map(({ field, label }) => [
        words.text(`oversight.${label}`),
        describeRate(words, overall[field]),
      ]),
    },
    {
      columns: [words.text('oversight.reason'), words.text('oversight.reviews')],
      rows: overall.reasons.map(({ tag, count }) => [tag, count]),
    },
  ];
}

const notices = (oversight: Oversight) => noticesOf(words, oversight).map(({ text }) => text);

export const oversightTerminal: TerminalView<'oversight'> = {
  text: (oversight) => [
    oversightHeadline(words, oversight),
    ...notices(oversight),
    ...(oversightView.isEmpty(oversight)
      ? [words.text('oversight.empty')]
      : [...overallTables(oversight), ...GROUPINGS.map((by) => groupTable(oversight, by))]),
  ],
  textWhenFilteredOut: notices,
};
