import type { AnalysedTask } from '../../analysis/analyse.ts';
import { keyOfFinding } from '../../analysis/conclusions.ts';
import type { JsonObject } from '../../base/json.ts';
import { writeEvent } from '../../model/events/write-event.ts';
import { STEP } from '../../fleet/facts/facts.ts';
import { reviewsOf } from '../../fleet/facts/reviews.ts';
import { stepFlags } from '../../fleet/facts/step-flags.ts';
import type { TaskRef } from '../../model/task-ref.ts';

export const DEFAULT_UNCERTAIN = 100;
const MOST_CONTEXT = 20;

/** Lines of `export --format labels`, whose keys are a public contract. */
export interface TaskLabels {
  events: number;
  /** What people decided: reviews that count, then rulings. */
  judged: string[];
  /** The task's least confident step under `high` that no person has judged. */
  uncertain: { confidence: number; line: string } | null;
}

export function labelTask(ref: TaskRef, task: AnalysedTask): TaskLabels {
  const { steps, settings } = task;
  const lineOf = (type: string, step: number, source: string | null, label: JsonObject | null) =>
    JSON.stringify({
      type,
      task_id: ref.id,
      ...(ref.namespace && { namespace: ref.namespace }),
      event_id: steps[step]!.id,
      label_source: source,
      label,
      ...stepInContext(ref, task, step),
    });
  const judged: string[] = [];
  const seen = new Set<number>();

  const reviews = reviewsOf(steps);
  for (const { step, reviewed, empty, agrees, action, reasonTag, reviewer } of reviews) {
    const decision = steps[step]!.event.review?.decision;
    if (empty || (action === undefined && decision === undefined)) continue;
    seen.add(reviewed ?? step);
    judged.push(
      lineOf('review', reviewed ?? step, 'review', {
        correct: agrees ?? null,
        human_action: action ?? null,
        human_decision: decision ?? null,
        human_reason_tag: reasonTag ?? null,
        reviewer: reviewer ?? null,
        review_event_id: steps[step]!.id,
      }),
    );
  }
  for (const finding of [...task.findings, ...task.dismissed]) {
    if (!finding.ruling) continue;
    const { rule, field } = keyOfFinding(finding, steps);
    seen.add(finding.step);
    judged.push(
      lineOf('ruling', finding.step, 'ruling', { rule, about: field || null, ...finding.ruling }),
    );
  }

  let [least, confidence] = [-1, settings.high];
  steps.forEach(({ event, kind, echo }, index) => {
    if (echo || kind === 'review' || kind === 'outcome' || seen.has(index)) return;
    if (event.confidence !== undefined && event.confidence < confidence)
      [least, confidence] = [index, event.confidence];
  });
  const events = task.events.length;
  if (least < 0) return { events, judged, uncertain: null };
  const flags = stepFlags(task, reviews)[least]!;
  const source = flags & STEP.labelByStep ? 'step' : flags & STEP.labelByOutcome ? 'outcome' : null;
  const label = source && { correct: (flags & STEP.right) !== 0 };
  return {
    events,
    judged,
    uncertain: { confidence, line: lineOf('uncertain', least, source, label) },
  };
}

/** The step and the nearest of those that it rests on, so never what came of it. */
function stepInContext(ref: TaskRef, { steps }: AnalysedTask, step: number) {
  const met = new Set(steps[step]!.parents);
  const nearest: number[] = [];
  for (const index of met) {
    if (steps[index]!.role !== 'join' && nearest.push(index) > MOST_CONTEXT) break;
    for (const parent of steps[index]!.parents) met.add(parent);
  }
  // Ground truth belongs in the label; in the example it would give the answer away.
  const written = (index: number) =>
    writeEvent(ref.id, { ...steps[index]!.event, correct: undefined });
  return {
    step: written(step),
    context: nearest
      .slice(0, MOST_CONTEXT)
      .sort((a, b) => a - b)
      .map(written),
    context_complete: nearest.length <= MOST_CONTEXT,
  };
}

/** People's decisions as they come, then the `most` least confident cases, least first. */
export async function* labelLines(
  tasks: AsyncIterable<TaskLabels>,
  most = DEFAULT_UNCERTAIN,
): AsyncGenerator<string> {
  let kept: NonNullable<TaskLabels['uncertain']>[] = [];
  const leastSure = () => kept.sort((a, b) => a.confidence - b.confidence).slice(0, most);
  for await (const { judged, uncertain } of tasks) {
    yield* judged;
    if (uncertain && kept.push(uncertain) > 2 * most) kept = leastSure();
  }
  yield* leastSure().map(({ line }) => line);
}
