import type { AnalysedTask } from '../../analysis/analyse.ts';
import { type Finding, isLaundering } from '../../analysis/finding.ts';
import { SEVERITY, severityOf, worstFinding } from '../../analysis/severity.ts';
import { isAction } from '../../analysis/steps/labelled-step.ts';
import { levelOf } from '../../analysis/steps/levels.ts';
import { isConversation } from '../../analysis/steps/speakers.ts';
import { gistOf } from '../../base/text.ts';
import { tooLargeIn } from '../../model/too-large.ts';
import { activityOf } from './activity.ts';
import { pipelineIndexes } from './pipeline-steps.ts';
import { countSteps } from './step-counts.ts';
import { stepCount } from './step-words.ts';
import { type ActivityInBrief, requestOf, type TaskSummary } from './summary.ts';

const SPARKLINE_BUCKETS = 12;
export const MOST_AGENTS = 100;

export function summariseTask(task: AnalysedTask): TaskSummary {
  const { steps, findings, settings } = task;
  const confidences: number[] = [];
  const agents = new Set(pipelineIndexes(task).flatMap((index) => steps[index]!.event.agent ?? []));
  let [start, lowest, lowSteps] = [Infinity, Infinity, 0];

  steps.forEach(({ event }) => {
    const { confidence } = event;
    start = Math.min(start, event.start?.ms ?? Infinity);
    if (confidence === undefined) return;
    confidences.push(confidence);
    lowest = Math.min(lowest, confidence);
    if (levelOf(confidence, settings) === 'low') lowSteps++;
  });

  const tooLarge = tooLargeIn(task.warnings);
  const worst = worstFinding(findings, settings);
  const quietSeverity = () =>
    lowSteps > 0 ? SEVERITY.lowConfidence + 1 - lowest : severityOfRest(task);
  return {
    verdict: task.verdict,
    severity: worst ? severityOf(worst, settings) : quietSeverity(),
    ...countSteps(task),
    steps: stepCount(steps),
    start: Number.isFinite(start) ? start : null,
    findings: findings.length,
    rules: [...new Set(findings.map(({ rule }) => rule))],
    worst: worst ? inBrief(worst) : null,
    ...(task.verdict === 'not-assessable' && { activity: activityInBrief(task) }),
    dismissed: task.dismissed.length,
    correct: task.correct,
    request: requestOf(steps),
    lowestConfidence: confidences.length > 0 ? lowest : null,
    lowSteps,
    escalated: steps.some(({ kind }) => kind === 'escalation'),
    warnings: task.warnings.length,
    ...(tooLarge && { tooLarge }),
    agents: [...agents].slice(0, MOST_AGENTS),
    sparkline: thin(confidences).map((confidence) => Math.round(confidence * 100)),
  };
}

/** Of the tasks with nothing to flag, those that ended badly come first, then those with a failed step. */
function severityOfRest({ correct, steps }: AnalysedTask): number {
  const failed = steps.some(({ event }) => event.status !== 'ok' && !event.plumbing);
  return SEVERITY.rest + (correct === false ? 0.5 : 0) + (failed && !correct ? 0.25 : 0);
}

/** A failure that the same tool later made good is not what went wrong. */
function activityInBrief({ steps }: AnalysedTask): ActivityInBrief | undefined {
  const lastWorked = new Map(
    steps.flatMap(({ name, event }, index) => (event.status === 'ok' ? [[name, index]] : [])),
  );
  const { actions, commonestFailure, handOff, unknown, calls } = activityOf(
    steps.map((step, index) => {
      const { name, kind, effect, event } = step;
      const failed = event.status !== 'ok' && index > (lastWorked.get(name) ?? -1);
      return { name, kind, effect, failed, action: isAction(step), plumbing: event.plumbing };
    }),
  );
  const brief = (sort: ActivityInBrief['sort'], indexes: number[]) => ({
    sort,
    name: gistOf(steps[indexes.at(-1) ?? -1]?.name ?? '', 60),
    count: indexes.length,
  });
  if (commonestFailure.length > 0) return brief('failed', commonestFailure);
  if (actions.length > 0)
    return brief(
      new Set(actions.map((index) => steps[index]!.name)).size > 1 ? 'acted-variously' : 'acted',
      actions,
    );
  if (unknown.length > 0) return brief('maybe-acted', unknown);
  if (handOff !== undefined) return brief('handed-off', [handOff]);
  return calls > 0 || isConversation(steps)
    ? { sort: 'no-action', name: '', count: calls }
    : undefined;
}

function inBrief(finding: Finding): TaskSummary['worst'] {
  return isLaundering(finding)
    ? { rule: finding.rule, from: finding.from, to: finding.to }
    : { rule: finding.rule };
}

/** Keeps each stretch's lowest and highest value, in their order, so that no dip is smoothed away. */
function thin(values: number[]): number[] {
  if (values.length <= 2 * SPARKLINE_BUCKETS) return values;
  const width = Math.ceil(values.length / SPARKLINE_BUCKETS);
  const kept: number[] = [];
  for (let start = 0; start < values.length; start += width) {
    let [low, high] = [start, start];
    for (let index = start; index < Math.min(start + width, values.length); index++) {
      if (values[index]! < values[low]!) low = index;
      if (values[index]! > values[high]!) high = index;
    }
    kept.push(values[Math.min(low, high)]!, values[Math.max(low, high)]!);
  }
  return kept;
}
