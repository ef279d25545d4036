import { z } from 'zod';
import { findingMessage } from '../../analysis/finding-message.ts';
import { phraseMessage } from '../../analysis/phrase.ts';
import { gistOf } from '../../base/text.ts';
import type { Message } from '../../i18n/message.ts';
import type { Words } from '../../i18n/words.ts';
import { type LocatedDifference, shownDifferences } from '../../task/differences/comparison.ts';
import { argumentsMessage, differencePhrase } from '../../task/differences/sentences.ts';
import { findSuspects, type Suspect } from '../../task/suspects/suspects.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import { SHOWN_VERDICTS, shownVerdict } from '../../task/view/summary.ts';
import type { Recorded } from '../../task/view/task-conclusions.ts';
import type { TaskView } from '../../task/view/task-view.ts';
import { fitting } from './bounds.ts';
import { outcomeOf, outcomeSchema, stepSchema } from './step-parts.ts';

const LIST_SIZE = 2500;
const SENTENCE = 600;
const MOST_STEPS_LISTED = 30;

const listOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ total: z.number(), items: z.array(item) }).optional();

export const verdictSchema = z
  .enum(SHOWN_VERDICTS)
  .describe(
    'Whether stated confidence rose with no new evidence. Most logs state none (`no-confidence`), and only `none-found` means that it was ruled out.',
  );

export const overviewSchema = z.object({
  outcome: outcomeSchema,
  laundering: verdictSchema,
  stops_without_reply: stepSchema
    .optional()
    .describe(
      'The log ends on this tool call, with no word to the user: the run may have been cut off.',
    ),
  actions: listOf(stepSchema).describe('The writes that worked.'),
  failures: listOf(stepSchema).describe('The steps that failed or timed out.'),
  suspects: listOf(z.object({ step: stepSchema, why: z.string() })).describe(
    'Where rules would look first. Often not the cause.',
  ),
  findings: listOf(
    z.object({
      step: stepSchema,
      source_step: stepSchema.optional(),
      rule: z.string(),
      message: z.string(),
    }),
  ),
  compared_with: z
    .enum(['expected actions', 'runs that ended well', 'nothing'])
    .describe(
      '`nothing`: the log has no expected actions, and no other run of its item ended well.',
    ),
  differences: listOf(
    z.object({
      step: stepSchema.nullable().describe('Null for a call that was not made.'),
      kind: z.enum(['changed', 'extra', 'missing']),
      message: z.string(),
      proposed_at: stepSchema.optional().describe('The message that announced the call.'),
    }),
  ).describe(
    'Among its writes: where the harm happened, not always its cause. A total of 0 means that they match.',
  ),
  warnings: listOf(z.string()),
  written: listOf(
    z.object({
      by: z.enum(['person', 'model']),
      kind: z.enum(['note', 'root-cause']),
      step: stepSchema.nullable(),
      text: z.string(),
    }),
  ).describe('Notes and root causes so far. A model’s have not been accepted.'),
});
type Overview = z.infer<typeof overviewSchema>;

function listed<From, Item>(all: readonly From[], describe: (one: From) => Item) {
  const items = fitting(all.values().take(MOST_STEPS_LISTED).map(describe), LIST_SIZE).taken;
  return all.length > 0 ? { total: all.length, items } : undefined;
}

function writtenOn({ steps }: TaskView, { rootCause, notes, proposals }: Recorded) {
  const byPerson = [
    ...(rootCause
      ? [{ kind: 'root-cause', text: rootCause.explanation, ...rootCause } as const]
      : []),
    ...notes.map((note) => ({ kind: 'note', ...note }) as const),
  ];
  const all = [
    ...byPerson.map((entry) => ({ by: 'person', ...entry }) as const),
    ...proposals.map((entry) => ({ by: 'model', ...entry }) as const),
  ];
  return listed(all, ({ by, kind, eventId, text }) => {
    const index = steps.findIndex(({ id }) => id === eventId);
    return { by, kind, step: index < 0 ? null : stepNumber(index), text: gistOf(text, SENTENCE) };
  });
}

function whySuspect({ findings, failures, difference, proposes }: Suspect): string {
  const reasons = [
    difference &&
      (difference.step === null
        ? 'the run gave up or ended here, without a call that was needed'
        : 'the first call that differs'),
    proposes !== undefined && `announces step ${stepNumber(proposes)}`,
    failures.length > 0 && 'failed or came up empty, and was not made good',
    ...new Set(findings.map(({ rule }) => rule)),
  ];
  return reasons.filter(Boolean).join('; ');
}

function unansweredCall({ steps, conversation }: TaskView): number | undefined {
  const last = steps.findLastIndex(
    ({ kind, role, plumbing }) => kind !== 'outcome' && role !== 'join' && !plumbing,
  );
  const isCall = steps[last]?.turn === 'call' && steps[last].effect !== 'hand-off';
  return conversation && isCall ? stepNumber(last) : undefined;
}

/** What Inquest has worked out about a whole task. Empty lists are left out. */
export function overviewOf(view: TaskView, recorded: Recorded, words: Words): Overview {
  const { steps, comparison } = view;
  const say = (...messages: (Message | undefined)[]) =>
    gistOf(messages.flatMap((one) => (one ? words.say(one) : [])).join(' '), SENTENCE);
  const numberOf = (index: number | null | undefined) =>
    typeof index === 'number' ? stepNumber(index) : undefined;
  const stepsWith = (key: 'action' | 'status') =>
    listed([...steps.keys().filter((index) => steps[index]![key])], stepNumber);
  const difference = (one: LocatedDifference) => ({
    step: numberOf(one.step) ?? null,
    kind: one.kind,
    message: say(
      phraseMessage(differencePhrase(one), (at) => steps[at]!.name),
      argumentsMessage(one),
    ),
    proposed_at: numberOf(one.proposedAt),
  });
  const isCompared = comparison && (comparison.expected || comparison.passing.length > 0);

  return {
    outcome: outcomeOf(view.correct),
    laundering: shownVerdict(view),
    stops_without_reply: unansweredCall(view),
    actions: stepsWith('action'),
    failures: stepsWith('status'),
    suspects: listed(findSuspects(view).suspects, (suspect) => ({
      step: stepNumber(suspect.step),
      why: whySuspect(suspect),
    })),
    findings: listed(view.findings, (finding) => ({
      step: stepNumber(finding.step),
      source_step: numberOf(finding.source),
      rule: finding.rule,
      message: say(findingMessage(finding, steps)),
    })),
    compared_with: comparison?.expected
      ? 'expected actions'
      : comparison?.passing.length
        ? 'runs that ended well'
        : 'nothing',
    differences:
      listed(shownDifferences(view), difference) ??
      (isCompared ? { total: 0, items: [] } : undefined),
    warnings: listed(view.warnings, (warning) => say(warning)),
    written: writtenOn(view, recorded),
  };
}
