import type { AnalysedTask } from '../../analysis/analyse.ts';
import { type Finding, isLaundering } from '../../analysis/finding.ts';
import { isCommit, type LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { difference } from '../../analysis/steps/levels.ts';
import { itemOf, mergesVersions, versionOf } from '../../analysis/steps/test-item.ts';
import { identityOf } from '../../base/identity.ts';
import { gistOf } from '../../base/text.ts';
import { firstOf, type LogEvent } from '../../model/events/event.ts';
import { pipelineIndexes, shapeOf, type ShapeStep } from '../../task/view/pipeline-steps.ts';
import { errorsOf, wrapperCalls } from './calls.ts';
import { decidingStep } from './deciding-step.ts';
import { type FindingFact, STEP, type StoredFacts } from './facts.ts';
import { reviewsOf } from './reviews.ts';
import { stepFlags } from './step-flags.ts';

const LONGEST_IDENTITY = 400;

export function gatherFacts(task: AnalysedTask): { shape: ShapeStep[]; facts: StoredFacts } {
  const { steps, events } = task;
  const indexes = pipelineIndexes(task);
  const rowOf = new Int32Array(steps.length).fill(-1);
  indexes.forEach((index, row) => (rowOf[index] = row));
  const row = (index: number | null) =>
    index === null || rowOf[index]! < 0 ? null : rowOf[index]!;

  const reviews = reviewsOf(steps).filter(({ step }) => rowOf[step]! >= 0);
  const flags = stepFlags(task, reviews);
  for (const index of wrapperCalls(steps, rowOf)) flags[index]! |= STEP.wrapper;
  const answering = answeringStep(steps, indexes);
  const answer = steps[answering ?? -1]?.event;
  const identity = answer && identityOf(answer.output!);
  const probe = firstOf(events, 'probe');
  const marksCommits = steps.some(isCommit);

  return {
    shape: shapeOf(steps, rowOf),
    facts: {
      ...timeSpan(steps),
      version: versionOf(events),
      ...(mergesVersions(events) && { merged: true }),
      ...itemOf(events),
      correct: task.correct ?? answer?.correct ?? null,
      answer: answer
        ? {
            step: row(answering!)!,
            identity: shortened(identity!),
            gist: gistOf(answer.output!),
            hedged: answer.caveats !== undefined,
          }
        : null,
      deciding: row(decidingStep(steps, answering)),
      tokens: sumOf(events, 'tokens'),
      cost: sumOf(events, 'cost'),
      probe: probe && {
        ...probe,
        expectMet:
          identity === undefined || probe.expect === undefined
            ? null
            : containsAnswer(identity, identityOf(probe.expect)),
      },
      flags: indexes.map((index) => flags[index]!),
      confidences: indexes.map((index) => steps[index]!.event.confidence ?? null),
      findings: task.findings.map((finding) => ({
        step: row(finding.step)!,
        source: row(finding.source),
        ...particulars(finding, marksCommits),
      })),
      errors: errorsOf(steps, rowOf),
      reviews: reviews.map((review) => ({
        ...review,
        step: row(review.step)!,
        reviewed: row(review.reviewed),
      })),
    },
  };
}

function particulars(
  finding: Finding,
  marksCommits: boolean,
): Omit<FindingFact, 'step' | 'source'> {
  if (!isLaundering(finding))
    return { rule: finding.rule, about: finding.field ?? finding.resource };
  const { rule, from, to, reason, commit } = finding;
  return {
    rule,
    reason,
    committed: marksCommits ? commit !== null : undefined,
    rise: from === null || to === null ? undefined : difference(to, from),
  };
}

/** The last decision or output with a result; else the last action; else the last reasoning. */
function answeringStep(
  steps: readonly LabelledStep[],
  indexes: readonly number[],
): number | undefined {
  const last = (...kinds: string[]) =>
    indexes.findLast(
      (index) => kinds.includes(steps[index]!.kind) && steps[index]!.event.output !== undefined,
    );
  return last('decision', 'output') ?? last('action') ?? last('reasoning');
}

/** As a whole word or number, so that "25" is not found in "1250". */
export function containsAnswer(text: string, wanted: string): boolean {
  const joins = (a = '', b = '') => /^[a-z\d]{2}$/.test(a + b);
  for (
    let at = wanted === '' ? -1 : text.indexOf(wanted);
    at >= 0;
    at = text.indexOf(wanted, at + 1)
  ) {
    if (!joins(text[at - 1], wanted[0]) && !joins(wanted.at(-1), text[at + wanted.length]))
      return true;
  }
  return text === wanted;
}

/** Long answers keep their start and a checksum of the whole. */
function shortened(identity: string): string {
  if (identity.length <= LONGEST_IDENTITY) return identity;
  let checksum = 0;
  for (let at = 0; at < identity.length; at++)
    checksum = (Math.imul(checksum, 31) + identity.charCodeAt(at)) | 0;
  return `${identity.slice(0, LONGEST_IDENTITY / 2)} ${identity.length} ${checksum}`;
}

function sumOf(events: readonly LogEvent[], key: 'tokens' | 'cost'): number | null {
  return events.reduce<number | null>(
    (sum, event) => (event[key] === undefined ? sum : (sum ?? 0) + event[key]),
    null,
  );
}

/** An outcome may be recorded days later, so it is no part of how long the run took. */
function timeSpan(steps: readonly LabelledStep[]): Pick<StoredFacts, 'start' | 'duration'> {
  let [first, last, times] = [Infinity, -Infinity, 0];
  for (const {
    kind,
    event: { start, end },
  } of steps) {
    if (!start) continue;
    first = Math.min(first, start.ms);
    if (kind === 'outcome') continue;
    last = Math.max(last, (end ?? start).ms);
    times += end ? 2 : 1;
  }
  return {
    start: Number.isFinite(first) ? first : null,
    duration: times > 1 ? last - first : null,
  };
}
