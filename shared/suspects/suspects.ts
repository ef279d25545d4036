import { type Finding, isLaundering } from '../analysis/finding.ts';
import { ruleNamed } from '../analysis/rules/index.ts';
import { ancestorsOf } from '../graph/reach.ts';
import { ensure } from '../sets/maps.ts';
import { finalDecision } from '../tasks/opening.ts';
import type { StepView, TaskView } from '../tasks/task-view.ts';
import { countResting } from './resting.ts';

export interface Failure {
  step: number;
  how: 'error' | 'timeout' | 'empty';
}

/** A step, with all that is laid at it. Steps are named by their place in task order. */
export interface Suspect {
  step: number;
  /** How many steps rest on it, up to and including the target. */
  resting: number;
  findings: Finding[];
  failures: Failure[];
}

export interface Reliability {
  /** Of the stated confidences, as if the steps were independent. Null when none is stated. */
  product: number | null;
  stated: number;
  unstated: number;
  /** The step that states the lowest confidence; the earliest, in a tie. */
  weakest: number | null;
}

export interface Suspects {
  target: number;
  /** The one that most rests on comes first. */
  suspects: Suspect[];
  reliability: Reliability;
}

/** What went wrong at `target` or upstream of it. Dismissed findings do not count. */
export function findSuspects(
  { steps, findings }: Pick<TaskView, 'steps' | 'findings'>,
  target = finalDecision(steps),
): Suspects {
  const chain = ancestorsOf(steps, target);
  chain[target] = 1;

  const byStep = new Map<number, Suspect>();
  const suspectAt = (step: number) =>
    ensure(byStep, step, () => ({ step, resting: 0, findings: [], failures: [] }));
  for (const finding of findings) {
    if (!chain[finding.step]) continue;
    const source = sourceOf(finding);
    suspectAt(chain[source] ? source : finding.step).findings.push(finding);
  }

  const firstFailed = new Map<number, number>();
  steps.forEach((step, place) => {
    const how = chain[place] ? failureOf(step) : undefined;
    if (!how) return;
    // A span that fails with the last step inside it only passes that failure on.
    const inner = step.parents.find(
      (parent) => steps[parent]!.group === place && steps[parent]!.status,
    );
    const source = firstFailed.get(inner ?? -1) ?? place;
    firstFailed.set(place, source);
    suspectAt(source).failures.push({ step: place, how });
  });

  const suspects = [...byStep.values()];
  countResting(steps, chain, [...byStep.keys()]).forEach(
    (count, place) => (suspects[place]!.resting = count),
  );
  suspects.sort(
    (a, b) => b.resting - a.resting || b.findings.length - a.findings.length || a.step - b.step,
  );
  return { target, suspects, reliability: reliabilityOf(steps, chain) };
}

/** Laundering is laid at the doubt that it hid, a loop at its first call, the rest where they happened. */
function sourceOf(finding: Finding): number {
  return isLaundering(finding) || ruleNamed(finding.rule).blamesSource
    ? (finding.source ?? finding.step)
    : finding.step;
}

function failureOf({ kind, status, cameUpEmpty }: StepView): Failure['how'] | undefined {
  // A review that came up empty has a finding, which the user may have dismissed.
  if (kind === 'review') return undefined;
  return status ?? (cameUpEmpty && 'empty');
}

function reliabilityOf(steps: readonly StepView[], chain: Uint8Array): Reliability {
  const reliability: Reliability = { product: null, stated: 0, unstated: 0, weakest: null };
  let lowest = Infinity;
  steps.forEach(({ confidence, role }, place) => {
    if (!chain[place] || role === 'join') return;
    if (confidence === undefined) {
      reliability.unstated++;
      return;
    }
    reliability.stated++;
    reliability.product = (reliability.product ?? 1) * confidence;
    if (confidence < lowest) [lowest, reliability.weakest] = [confidence, place];
  });
  return reliability;
}
