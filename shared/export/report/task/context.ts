import type { AnalysedTask } from '../../../analysis/analyse.ts';
import { isLaundering } from '../../../analysis/finding.ts';
import { turnKindOf } from '../../../analysis/steps/speakers.ts';
import type { Json } from '../../../base/json.ts';
import type { Message } from '../../../i18n/message.ts';
import type { Words } from '../../../i18n/words.ts';
import type { DatabaseStatus } from '../../../model/imports/database.ts';
import type { TaskRef } from '../../../model/task-ref.ts';
import { inPlainTerms } from '../../../task/explain/differences.ts';
import { resultOf, wordsSaid } from '../../../task/explain/results.ts';
import { Subject } from '../../../task/explain/subject.ts';
import { keyArguments } from '../../../task/view/call-summary.ts';
import type { TaskConclusions } from '../../../task/view/task-conclusions.ts';
import { type TaskView, viewTask } from '../../../task/view/task-view.ts';
import type { Redactor } from '../../redaction/redact-task.ts';
import type { Redaction } from '../../redaction/redaction.ts';
import { type Block, paragraph } from '../document.ts';
import type { SourceFile } from '../reproduce.ts';

export const EDITIONS = ['expert', 'engineer'] as const;
export type Edition = (typeof EDITIONS)[number];

/** All that a task's report is made from. */
export interface ReportInput {
  words: Words;
  edition: Edition;
  ref: TaskRef;
  /** It holds the task. Text from anywhere else must go through it. */
  redactor: Redactor;
  redacted: boolean;
  redaction: Redaction;
  /** The index of the decision to explain; without it, the final one. */
  decision?: number;
  conclusions: TaskConclusions;
  gate: Message[] | null;
  sources: SourceFile[];
  database?: DatabaseStatus | null;
  /** The report also rests on files that it must not name. */
  sourcesWithheld: boolean;
  version: string;
  /** Epoch milliseconds. */
  madeAt: number;
}

export interface ReportContext extends ReportInput {
  expert: boolean;
  subject: Subject;
  /** In the edition's words. */
  view: TaskView;
  task: AnalysedTask;
}

export function reportContextOf(input: ReportInput): ReportContext {
  const { ref, redactor, edition, conclusions, words } = input;
  const { task } = redactor;
  const rootCause = task.steps[conclusions.rootCause?.step?.place ?? -1]?.id;
  const view = viewTask({ ...ref, id: redactor.name(ref.id) }, task, rootCause);
  const expert = edition === 'expert';
  const subject = new Subject(task, task.steps[input.decision ?? -1]?.id, rootCause);
  return {
    ...input,
    expert,
    subject,
    task,
    view: expert ? inPlainWords(words, view, subject) : view,
  };
}

/** Through the glossary, with no JSON. */
function inPlainWords(words: Words, view: TaskView, subject: Subject): TaskView {
  const { task, plain } = subject;
  function fieldValue(value: Json): string {
    const text = plain.value(value, 80);
    return text === 'true' || text === 'false' ? words.text(`report.${text}`) : text;
  }

  return {
    ...view,
    request: view.request && plain.value(view.request),
    steps: view.steps.map((step, index) => {
      const { review, input = null } = task.steps[index]!.event;
      const isTurn = ['user', 'reply'].includes(turnKindOf(step)) && subject.isRun;
      const result =
        (isTurn ? wordsSaid(subject, index, 160) : undefined) ?? resultOf(subject, index, 160);
      return {
        ...step,
        name: words.say(plain.step(index)),
        agent: step.agent && plain.value(step.agent, 40),
        arguments: step.arguments && keyArguments(plain.renamed(input)),
        uses: step.uses?.map(({ source, values }) => ({
          source,
          values: values.map((value) => plain.exact(value)),
        })),
        results: undefined,
        gist:
          (typeof result === 'object' ? words.say(result) : result) ??
          (review && plain.value(review.decision ?? review.action ?? null)),
      };
    }),
    findings: view.findings.map((finding) =>
      isLaundering(finding)
        ? finding
        : {
            ...finding,
            field: finding.field && plain.field(finding.field),
            before: finding.before && plain.value(finding.before),
            after: finding.after && plain.value(finding.after),
          },
    ),
    comparison: view.comparison && {
      ...view.comparison,
      differences: view.comparison.differences.map((one) => inPlainTerms(subject, one)),
    },
    fields: view.fields.map((history) => ({
      ...history,
      name: plain.field(history.name),
      values: history.values.map((value, entry) =>
        value === null
          ? null
          : fieldValue(task.steps[history.steps[entry]!]!.event.fields?.[history.name] ?? value),
      ),
    })),
  };
}

/** Whatever is cut short says so. */
export function leftOutNote(words: Words, total: number, shown: number): Block[] {
  return total > shown
    ? [paragraph(words.text('report.more', { count: total - shown }), 'note')]
    : [];
}
