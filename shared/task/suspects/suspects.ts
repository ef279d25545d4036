import { type Finding, isLaundering } from '../../analysis/finding.ts';
import { ruleNamed } from '../../analysis/rules/index.ts';
import { SUSPECT_TIERS } from '../../analysis/rules/rule.ts';
import { rankOf } from '../../analysis/severity.ts';
import { type LocatedDifference, leadingDifferences } from '../differences/comparison.ts';
import { isLookUp } from '../../model/events/event.ts';
import { ancestorsOf } from '../../analysis/graph/reach.ts';
import { ensure } from '../../base/maps.ts';
import { finalDecision } from '../view/opening.ts';
import type { StepView, TaskView } from '../view/task-view.ts';
import { countDependents } from './dependents.ts';

export interface Failure {
  step: number;
  how: 'error' | 'timeout' | 'empty';
}

/** A step, with all that is laid at it. Steps are named by their index in task order. */
export interface Suspect {
  step: number;
  /** How many steps rest on it, up to and including the target. */
  resting: number;
  findings: Finding[];
  failures: Failure[];
  /** The first call that differs. For a missing call, the step is where the run ended instead. */
  difference?: LocatedDifference;
  /** It is the message that proposed this call. */
  proposes?: number;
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
  /** By `SUSPECT_TIERS`; within one, the suspect that most rests on comes first. */
  suspects: Suspect[];
  reliability: Reliability;
}

type Inspected = Pick<TaskView, 'steps' | 'findings'> &
  Partial<Pick<TaskView, 'conversation' | 'answer' | 'correct' | 'comparison'>>;

/** A conversation is asked about as a whole, since its last message may come before its last call. */
export function usualTarget({ steps, conversation }: Inspected): number {
  return conversation ? steps.length - 1 : finalDecision(steps);
}

/** What went wrong at `target` or upstream of it. Dismissed findings do not count. */
export function findSuspects(view: Inspected, target = usualTarget(view)): Suspects {
  const { steps, findings } = view;
  const isUsual = target === usualTarget(view);
  const chain = ancestorsOf(steps, target);
  chain[target] = 1;
  if (isUsual && view.conversation) chain.fill(1);

  const byStep = new Map<number, Suspect>();
  const suspectAt = (step: number) =>
    ensure(byStep, step, () => ({ step, resting: 0, findings: [], failures: [] }));
  for (const finding of findings) {
    if (!chain[finding.step] || rankOf(finding) === null) continue;
    const source = sourceOf(finding);
    suspectAt(chain[source] ? source : finding.step).findings.push(finding);
  }

  const difference = leadingDifferences({ correct: null, ...view }).find(
    ({ shownAt }) => isUsual || chain[shownAt],
  );
  if (difference) {
    const step =
      difference.step ?? difference.failures?.step ?? endingOf(view) ?? difference.shownAt;
    suspectAt(step).difference = difference;
    if (difference.proposedAt !== undefined) suspectAt(difference.proposedAt).proposes = step;
  }

  const lastWorked = new Map(
    steps.flatMap((step, index) =>
      chain[index] && isLookUp(step.kind) && !failureOf(step) ? [[step.name, index]] : [],
    ),
  );
  const firstFailed = new Map<number, number>();
  const firstOfTool = new Map<string, number>();
  if (difference?.failures) firstOfTool.set(steps[difference.shownAt]!.name, difference.shownAt);
  steps.forEach((step, index) => {
    const how = chain[index] ? failureOf(step) : undefined;
    if (!how) return;
    // A span that fails with the last step inside it only passes that failure on.
    const inner = step.parents.find(
      (parent) => steps[parent]!.group === index && steps[parent]!.status,
    );
    const source = firstFailed.get(inner ?? -1) ?? index;
    firstFailed.set(index, source);
    const { name } = steps[source]!;
    if (source < (lastWorked.get(name) ?? -1)) return;
    // A conversation that tries a tool again and again has one failure to explain.
    const blamed = view.conversation ? ensure(firstOfTool, name, () => source) : source;
    suspectAt(blamed).failures.push({ step: index, how });
  });

  const suspects = [...byStep.values()];
  countDependents(steps, chain, [...byStep.keys()]).forEach(
    (count, index) => (suspects[index]!.resting = count),
  );
  const tiers = new Map(suspects.map((suspect) => [suspect, tierOf(suspect)]));
  suspects.sort(
    (a, b) =>
      tiers.get(a)! - tiers.get(b)! ||
      b.resting - a.resting ||
      b.findings.length - a.findings.length ||
      a.step - b.step,
  );
  return { target, suspects, reliability: reliabilityOf(steps, chain) };
}

function tierOf({ findings, failures, difference, proposes }: Suspect): number {
  const differing = SUSPECT_TIERS.indexOf('difference');
  const own = difference
    ? differing
    : proposes !== undefined
      ? differing + 0.5
      : failures.length > 0
        ? SUSPECT_TIERS.indexOf('failure')
        : Infinity;
  return findings.reduce((tier, finding) => Math.min(tier, rankOf(finding)!), own);
}

function endingOf({ steps, answer }: Inspected): number | undefined {
  const handOff = steps.findLastIndex(({ effect, status }) => effect === 'hand-off' && !status);
  return handOff >= 0 ? handOff : answer;
}

/** Laundering is laid at the doubt that it hid, a loop at its first call, the rest where they happened. */
function sourceOf(finding: Finding): number {
  return isLaundering(finding) || ruleNamed(finding.rule).blamesSource
    ? (finding.source ?? finding.step)
    : finding.step;
}

function failureOf({ kind, status, cameUpEmpty, action }: StepView): Failure['how'] | undefined {
  // A review that came up empty has a finding, which the user may have dismissed.
  if (kind === 'review') return undefined;
  return status ?? (cameUpEmpty && !action ? 'empty' : undefined);
}

function reliabilityOf(steps: readonly StepView[], chain: Uint8Array): Reliability {
  const reliability: Reliability = { product: null, stated: 0, unstated: 0, weakest: null };
  let lowest = Infinity;
  steps.forEach(({ confidence, role }, index) => {
    if (!chain[index] || role === 'join') return;
    if (confidence === undefined) {
      reliability.unstated++;
      return;
    }
    reliability.stated++;
    reliability.product = (reliability.product ?? 1) * confidence;
    if (confidence < lowest) [lowest, reliability.weakest] = [confidence, index];
  });
  return reliability;
}
