import type { Table } from '../../../shared/base/csv.ts';
import { withAgent } from '../../../shared/fleet/oversight/describe.ts';
import {
  describeComparison,
  describeSuite,
  formatEffort,
  repeatsHeadline,
  versionRows,
} from '../../../shared/fleet/repeats/describe.ts';
import type { Repeats } from '../../../shared/fleet/repeats/repeats.ts';
import { EFFORTS } from '../../../shared/fleet/repeats/run-figures.ts';
import type { Consistency } from '../../../shared/fleet/repeats/consistency.ts';
import type { Estimate } from '../../../shared/base/statistics/over-items.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { describeRate, formatInterval, formatRate } from '../../../shared/i18n/rates.ts';
import type { TerminalView } from './fleet-command.ts';
import { words } from '../terminal/text.ts';

const headings = (...keys: MessageKey[]) => keys.map((key) => words.text(key, { k: 'k' }));

function describeEstimate({ value, low, high }: Estimate): string {
  return words.text('repeats.estimate', {
    rate: formatRate(words, value),
    interval: formatInterval(words, low, high),
  });
}

function runTables(repeats: Consistency): Table[] {
  const versions = versionRows(words, repeats);
  const pooled = versions.length > 1 ? versionRows(words, { ...repeats, versions: [] }) : [];
  return [
    {
      columns: headings(
        'repeats.version',
        'repeats.k',
        'repeats.items',
        'repeats.pass-all',
        'repeats.pass-any',
      ),
      rows: [...pooled, ...versions].flatMap(({ name, passAll, passAny }) =>
        passAll.map((all, index) => [
          name,
          index + 1,
          all.items,
          describeEstimate(all),
          describeEstimate(passAny[index]!),
        ]),
      ),
    },
    {
      columns: headings(
        'repeats.version',
        'repeats.runs',
        'repeats.flips',
        ...EFFORTS.map((name) => `repeats.${name}` as const),
      ),
      rows: versions.map(({ name, runs, flips, effort }) => [
        name,
        runs,
        describeRate(words, flips),
        ...EFFORTS.map((each) => formatEffort(words, each, effort[each].median)),
      ]),
    },
  ];
}

function checkTables({ probeTypes, probes, unassertedWrites }: Repeats): Table[] {
  return [
    {
      columns: headings('repeats.probe', 'repeats.runs', 'repeats.failed-probes'),
      rows: probeTypes.map(({ type, runs, failed }) => [
        words.text(`probe.${type}`),
        runs,
        describeRate(words, failed),
      ]),
    },
    {
      columns: headings('repeats.run', 'repeats.verdict', 'repeats.why'),
      rows: probes
        .filter(({ verdict }) => verdict !== 'passed')
        .map(({ task, verdict, reason }) => [
          task.id,
          words.text(`probe.${verdict}`),
          words.text(`probe.${reason}`),
        ]),
    },
    {
      columns: headings('repeats.writes', 'repeats.written-by', 'repeats.tasks'),
      rows: unassertedWrites.map(({ resource, step, agent, tasks }) => [
        resource,
        withAgent(words, step, agent),
        tasks,
      ]),
    },
  ];
}

export const repeatsTerminal: TerminalView<'repeats'> = {
  text: (repeats) => [
    repeatsHeadline(words, repeats),
    repeats.overall.runs === 0 && words.text('repeats.empty'),
    ...repeats.suites.flatMap((suite) => [
      repeats.suites.length > 1 && describeSuite(words, suite),
      ...suite.comparisons.map((comparison) => {
        const { verdict, detail } = describeComparison(words, comparison);
        return detail ? `${verdict} ${detail}` : verdict;
      }),
      ...runTables(suite),
    ]),
    ...checkTables(repeats),
  ],
};
