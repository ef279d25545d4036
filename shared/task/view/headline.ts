import { detailsOf } from '../../analysis/finding-message.ts';
import { type Finding, isLaundering, type OtherFinding } from '../../analysis/finding.ts';
import type { LaunderingFinding } from '../../analysis/laundering/laundering-finding.ts';
import type { Phrase } from '../../analysis/phrase.ts';
import { worstFinding } from '../../analysis/severity.ts';
import { levelOf } from '../../analysis/steps/levels.ts';
import { gistOf } from '../../base/text.ts';
import type { MessageKey } from '../../i18n/catalogue.ts';
import { type LocatedDifference, leadingDifferences } from '../differences/comparison.ts';
import { differencePhrase, sourcePhrases } from '../differences/sentences.ts';
import { type Activity, activityOf } from './activity.ts';
import { leadingFinding, leastConfident } from './opening.ts';
import { stepNumber } from './step-words.ts';
import type { TaskView } from './task-view.ts';

/** The task in a sentence or three. */
export function headlineOf(view: TaskView): Phrase[] {
  const worst = worstFinding(view.findings, view.thresholds);
  const differences = leadingDifferences(view);
  if (differences.length > 0 && !leadingFinding(view))
    return [
      ...differencesHeadline(view, differences),
      ...(worst && !isFailedLoop(worst, view) ? [findingPhrase(worst, view)] : []),
    ];

  if (!worst) return [...quietHeadline(view), ...noDifference(view)];
  if (!isLaundering(worst)) {
    const isTold = isFailedLoop(worst, view) && view.verdict === 'not-assessable';
    return [...(isTold ? [] : [otherFindingPhrase(worst)]), ...quietHeadline(view)];
  }

  const phrases: Phrase[] = [{ key: headlineKey(worst, view), values: findingValues(worst, view) }];
  if (worst.commit !== null && worst.commit !== worst.step) {
    phrases.push({ key: 'headline.commit', values: { step: { step: worst.commit } } });
  }
  return phrases;
}

/** For a replay, of the task as it was known: only what is flagged, as the rest speaks of a whole run. */
export function headlineSoFar(known: TaskView): Phrase[] {
  const values = { number: stepNumber(known.steps.length - 1) };
  const worst = worstFinding(known.findings, known.thresholds);
  const differs = leadingDifferences(known).length > 0;
  if (!worst && !differs) return [{ key: 'headline.nothing-so-far', values }];
  return worst && !differs && !isLaundering(worst)
    ? [otherFindingPhrase(worst)]
    : headlineOf(known);
}

/** Where the repeated call failed, the failures are told with their count and cause. */
function isFailedLoop({ rule, step }: Finding, { steps }: TaskView): boolean {
  return rule === 'retry-loop' && steps[step]!.status !== undefined;
}

function errorAt({ steps }: TaskView, step: number): string {
  return gistOf(steps[step]!.gist?.replace(/^error:\s*/i, '') ?? '', 70);
}

function differencesHeadline(view: TaskView, [first, ...rest]: LocatedDifference[]): Phrase[] {
  const phrases = [differencePhrase(first!), ...sourcePhrases(first!, view.steps)];
  const error = first!.failures && errorAt(view, first!.failures.step);
  if (error) phrases.push({ key: 'difference.last-error', values: { error } });
  const handOff = view.steps.findLastIndex(
    ({ effect, status }) => effect === 'hand-off' && !status,
  );
  if (first!.kind === 'missing' && !error && handOff >= 0)
    phrases.push({ key: 'headline.handed-off', values: { step: { step: handOff } } });

  const moreArguments = first!.kind === 'changed' ? first!.arguments.length - 1 : 0;
  if (rest.length > 0)
    phrases.push({ key: 'difference.more-calls', values: { count: rest.length } });
  else if (moreArguments > 0)
    phrases.push({ key: 'difference.more-arguments', values: { count: moreArguments } });
  return phrases;
}

/** That a run which ended badly did as expected sends the reader to its messages. */
function noDifference({ correct, comparison }: TaskView): Phrase[] {
  const { expected = false, passing = [] } = comparison ?? {};
  if (correct !== false || (!expected && passing.length === 0)) return [];
  return [
    {
      key: 'difference.none',
      values: { against: expected ? 'expected' : 'passing', references: passing.length },
    },
  ];
}

function headlineKey(
  { rule, step, source, from }: LaunderingFinding,
  { steps }: TaskView,
): MessageKey {
  if (rule !== 'inflated') return `headline.${rule}`;
  const { agent } = steps[step]!;
  const sameAgent = agent !== undefined && agent === steps[source]!.agent;
  if (from !== steps[source]!.confidence)
    return sameAgent ? 'headline.switched-own' : 'headline.switched';
  return sameAgent ? 'headline.inflated-own' : 'headline.inflated';
}

export function findingValues(
  { step, source, from, to }: LaunderingFinding,
  { steps, thresholds }: TaskView,
): Phrase['values'] {
  return {
    step: { step },
    source: { step: source },
    agent: steps[step]!.agent ?? '',
    answer: steps[step]!.gist ?? '',
    from: from === null ? '' : { share: from, tone: levelOf(from, thresholds) },
    to: to === null ? '' : { share: to, tone: 'laundering' },
  };
}

/** Any finding in one sentence that names its steps. */
export function findingPhrase(finding: Finding, view: TaskView): Phrase {
  return isLaundering(finding)
    ? { key: headlineKey(finding, view), values: findingValues(finding, view) }
    : otherFindingPhrase(finding);
}

export function otherFindingPhrase(finding: OtherFinding): Phrase {
  const { step, source } = finding;
  return {
    key: `finding.${finding.rule}`,
    values: {
      ...detailsOf(finding),
      step: { step },
      source: source === null ? '' : { step: source },
    },
  };
}

const MOST_NAMED = 6;

function actionPhrase({ steps }: TaskView, { actions, unknown, calls }: Activity): Phrase {
  const last = actions.at(-1);
  if (last === undefined) {
    if (unknown.length > 0)
      return {
        key: 'headline.maybe-acted',
        values: { count: unknown.length, step: { step: unknown[0]! } },
      };
    return {
      key: calls > 0 ? 'headline.no-action' : 'headline.no-calls',
      values: { count: calls },
    };
  }
  const values = { step: { step: last }, count: actions.length };
  const given = actions.slice(0, MOST_NAMED).map((index) => steps[index]!.arguments ?? '');
  if (actions.some((index) => steps[index]!.name !== steps[last]!.name))
    return { key: 'headline.actions', values };
  if (given.includes('')) return { key: 'headline.acted', values };
  const named = actions.length === 1 ? given : given.map((text) => text.split(' · ')[0]!);
  const listed = [...new Set(named)].join(', ') + (actions.length > MOST_NAMED ? '…' : '');
  return { key: 'headline.acted-with', values: { ...values, values: gistOf(listed, 90) } };
}

/** With no confidence to speak of, a run is told by what it did and what failed. */
function activityHeadline(view: TaskView): Phrase[] {
  const activity = activityOf(
    view.steps.map((step) => ({ ...step, failed: step.status !== undefined })),
  );
  const { failures, commonestFailure, handOff } = activity;
  const phrases: Phrase[] = [];
  const failed = commonestFailure.at(-1);
  if (failed !== undefined) {
    const error = errorAt(view, failed);
    const values = { step: { step: failed }, count: commonestFailure.length, error };
    phrases.push({ key: error ? 'headline.failed-with' : 'headline.failed-times', values });
    const others = failures.length - commonestFailure.length;
    if (others > 0) phrases.push({ key: 'headline.failed-others', values: { count: others } });
  }
  phrases.push(actionPhrase(view, activity));
  if (handOff !== undefined)
    phrases.push({ key: 'headline.handed-off', values: { step: { step: handOff } } });
  return phrases;
}

function quietHeadline(view: TaskView): Phrase[] {
  const { steps, verdict, thresholds } = view;
  const least = leastConfident(steps);
  if (verdict === 'not-assessable') {
    if (least === undefined) return activityHeadline(view);
    const share = steps[least]!.confidence!;
    const values = { step: { step: least }, lowest: { share, tone: levelOf(share, thresholds) } };
    const hasActivity = steps.some(
      ({ turn, action, status }) => turn === 'call' || action || status,
    );
    return [
      ...(hasActivity ? activityHeadline(view) : []),
      { key: 'headline.nothing-to-compare', values },
    ];
  }
  const phrases: Phrase[] = [];
  if (least === undefined) {
    phrases.push({
      key: 'headline.caveats-only',
      values: {},
    });
  } else {
    const share = steps[least]!.confidence!;
    phrases.push({
      key: 'headline.none-found',
      values: { step: { step: least }, lowest: { share, tone: levelOf(share, thresholds) } },
    });
    if (steps.every(({ confidence }, index) => index === least || confidence === undefined))
      phrases.push({ key: 'headline.lone', values: {} });
  }

  const hasFailed = (step: (typeof steps)[number]) => step.status !== undefined && !step.plumbing;
  const count = steps.filter(hasFailed).length;
  if (count > 0)
    phrases.push({
      key: 'headline.failed',
      values: { count, step: { step: steps.findIndex(hasFailed) } },
    });
  return phrases;
}
