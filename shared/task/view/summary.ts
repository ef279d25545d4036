import { type OtherRule, type Rule, type Verdict, VERDICTS } from '../../analysis/finding.ts';
import type { LaunderingFinding } from '../../analysis/laundering/laundering-finding.ts';
import { isRequest, spokenText, withoutLeadingNotes } from '../../analysis/steps/exchange.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { gistOf } from '../../base/text.ts';
import type { Message } from '../../i18n/message.ts';
import type { StepCounts } from '../../model/imports/report.ts';
import type { TaskRef } from '../../model/task-ref.ts';

export interface ActivityInBrief {
  /** `name` is that of the last action, or of the step that failed most often. */
  sort: 'failed' | 'acted' | 'acted-variously' | 'handed-off' | 'maybe-acted' | 'no-action';
  name: string;
  count: number;
}

/** All that the task list shows, sorts and filters by. Derived, and small whatever the task's size. */
export interface TaskSummary extends StepCounts {
  verdict: Verdict;
  /** Higher is worse. */
  severity: number;
  /** With those that Inquest adds, such as a trace's request. */
  steps: number;
  /** Epoch milliseconds. */
  start: number | null;
  findings: number;
  rules: Rule[];
  worst: Pick<LaunderingFinding, 'rule' | 'from' | 'to'> | { rule: OtherRule } | null;
  /** Where no confidence is stated, what there is to tell instead. */
  activity?: ActivityInBrief;
  dismissed: number;
  request: string | null;
  /** Whether the task ended well, where that is known. */
  correct: boolean | null;
  lowestConfidence: number | null;
  lowSteps: number;
  escalated: boolean;
  warnings: number;
  /** Why it was not analysed, if it is past a limit. */
  tooLarge?: Message;
  agents: string[];
  /** Stated confidences in task order, as whole percentages, thinned with their extremes kept. */
  sparkline: number[];
}

export interface TaskRow extends TaskSummary {
  task: TaskRef;
  /** Its first difference. It is no part of the summary, since it depends on the item's other runs. */
  difference?: Message;
}

export const SHOWN_VERDICTS = [...VERDICTS, 'no-confidence', 'not-analysed'] as const;
export type ShownVerdict = (typeof SHOWN_VERDICTS)[number];

/**
 * “No confidence” is said only where it is true. A task may state one and still not be assessable,
 * and a task that gave no events may well record some.
 */
export function shownVerdict(task: {
  verdict: Verdict;
  events: number;
  statesConfidence: boolean;
}): ShownVerdict {
  if (task.events === 0) return 'not-analysed';
  return task.verdict === 'not-assessable' && !task.statesConfidence
    ? 'no-confidence'
    : task.verdict;
}

const LONGEST = 160;

function firstWords(inputs: Iterable<LabelledStep>): string | undefined {
  for (const { event } of inputs) {
    const text = spokenText(event.output);
    const typed = text === undefined ? event.output! : withoutLeadingNotes(text.slice(0, 20_000));
    if (typed !== '') return gistOf(typed, LONGEST);
  }
  return undefined;
}

/** The start of what the task was first asked. A bare greeting counts only if nothing follows it. */
export function requestOf(steps: readonly LabelledStep[]): string | null {
  const inputs = steps.filter(
    ({ kind, event }) => kind === 'input' && !event.plumbing && event.output !== undefined,
  );
  return firstWords(inputs.values().filter(isRequest)) ?? firstWords(inputs) ?? null;
}

/** A task goes by its request, unless that is data, and its id is one that a person gave. */
export function taskTitle(id: string, request: string | null): string {
  if (!request) return id;
  return /^[[{]\s*["[{]/.test(request) && !/[0-9a-f]{16}|[0-9a-f]{8}(-[0-9a-f]{4}){3}/i.test(id)
    ? id
    : request;
}
