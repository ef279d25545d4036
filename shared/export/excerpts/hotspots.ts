import { z } from 'zod';
import { gistOf } from '../../base/text.ts';
import { nameOf } from '../../fleet/hotspots/counts/groups.ts';
import type { Hotspots } from '../../fleet/hotspots/hotspots.ts';
import { hotspotsHeadline } from '../../fleet/hotspots/sentences.ts';
import type { Row } from '../../fleet/hotspots/tools/rank.ts';
import { type TableName, TABLES } from '../../fleet/hotspots/tools/rows.ts';
import { stepKey } from '../../fleet/hotspots/view.ts';
import { UserError } from '../../i18n/message.ts';
import { describeRate } from '../../i18n/rates.ts';
import type { Words } from '../../i18n/words.ts';
import { type Redaction, redactsAnything } from '../redaction/redaction.ts';
import { Scrubber } from '../redaction/scrubber.ts';
import { Structure } from '../redaction/structure.ts';
import { nextOffsetSchema, offsetSchema, pageOf } from './bounds.ts';

const ROWS_OF_EACH = 5;
const ROWS_OF_ONE = 30;
const DIFFERENCES = {
  changed: 'other arguments than',
  extra: 'a call that is not',
  missing: 'lacks a call that is',
};
const REFERENCES = { expected: 'in the expected actions', passing: 'in the runs that ended well' };
const ALL_TABLES = ['laundering', ...TABLES] as const;

export const hotspotsPageInput = z.object({
  table: z.enum(ALL_TABLES).optional().describe('More rows of this table alone.'),
  offset: offsetSchema,
});

const rate = z.string().optional();
const rowSchema = z.object({
  hotspot: z.string().describe('Pass it to `find_tasks` for the tasks behind this row.'),
  what: z.string(),
  times: z.number(),
  tasks: z.number().optional(),
  calls_with_error: rate,
  steps_laundered: rate,
  its_tasks_failed: rate,
  other_tasks_failed: rate,
});

export const hotspotsPageSchema = z.object({
  tasks: z.number(),
  headline: z.string().optional(),
  states_confidence: z.boolean().describe('If not, laundering cannot be assessed.'),
  tables: z
    .array(
      z.object({
        table: z.enum(ALL_TABLES),
        total: z.number(),
        rows: z.array(rowSchema).describe('Worst first. Rates have their counts and 95% interval.'),
        next_offset: nextOffsetSchema,
      }),
    )
    .describe(
      'Empty tables are left out, and so is `errors` under redaction. `differences` counts only tasks with expected actions or a run of the same item that ended well, so it may undercount.',
    ),
});

export const hotspotRowSchema = z.union([
  z.object({ table: z.enum(TABLES), id: z.string() }),
  z.object({ step: stepKey }),
]);
export type HotspotRow = z.infer<typeof hotspotRowSchema>;

type Described = Omit<z.infer<typeof rowSchema>, 'hotspot'> & { row: HotspotRow };

function tablesOf(view: Hotspots, words: Words): Record<(typeof ALL_TABLES)[number], Described[]> {
  const known = (rate: Row['failed']) => (rate.of > 0 ? describeRate(words, rate) : undefined);
  const described = (table: TableName, row: Row, ...what: (string | null)[]): Described => ({
    row: { table, id: row.id },
    what: what.filter(Boolean).join(' · '),
    times: row.count,
    tasks: row.tasks,
    // A difference is counted only in runs that did not end well.
    ...(table !== 'differences' && {
      its_tasks_failed: known(row.failed),
      other_tasks_failed: known(row.failedOthers),
    }),
  });
  return {
    laundering: view.hotspots.map(({ key, flagged }) => ({
      row: { step: key },
      what: nameOf(words, key),
      times: flagged.count,
      steps_laundered: known(flagged),
    })),
    tools: view.tools.map((row) => ({
      ...described('tools', row, row.name),
      calls_with_error: known(row.errors),
    })),
    errors: view.errors.map((row) => described('errors', row, row.pattern, ...row.tools)),
    findings: view.findings.map((row) => described('findings', row, row.rule, row.tool, row.about)),
    differences: view.differences.map((row) =>
      described(
        'differences',
        row,
        row.tool,
        `${DIFFERENCES[row.kind]} ${REFERENCES[row.against]}`,
        row.argument,
      ),
    ),
  };
}

/** `handleOf` gives a row the name by which its tasks can be asked for. */
export function hotspotsPage(
  view: Hotspots,
  { table: only, offset }: z.output<typeof hotspotsPageInput>,
  { words, redaction }: { words: Words; redaction: Redaction },
  handleOf: (row: HotspotRow) => string,
): z.infer<typeof hotspotsPageSchema> {
  // A field's values are known only task by task, and an error's text is already cut.
  const isRedacted = redactsAnything(redaction);
  if (redaction.fields.length > 0 || (isRedacted && only === 'errors'))
    throw new UserError('excerpt.hotspots-withheld');
  if (offset > 0 && !only) throw new UserError('excerpt.offset-needs-table');
  const { text } = new Scrubber(redaction, new Structure([]));
  const all = tablesOf(isRedacted ? { ...view, errors: [] } : view, words);
  const tables = (only ? [only] : ALL_TABLES.filter((name) => all[name].length > 0)).map(
    (table) => {
      const chosen = all[table]
        .slice(offset, offset + (only ? ROWS_OF_ONE : ROWS_OF_EACH))
        .map(({ row, what, ...figures }) => ({
          hotspot: handleOf(row),
          what: gistOf(text(what), 240),
          ...figures,
        }));
      const { items: rows, next_offset } = pageOf(chosen, offset, all[table].length);
      return { table, total: all[table].length, rows, next_offset };
    },
  );
  return {
    tasks: view.facets.tasks,
    headline: isRedacted || only ? undefined : gistOf(hotspotsHeadline(words, view), 1200),
    states_confidence: view.laundering !== 'absent',
    tables,
  };
}
