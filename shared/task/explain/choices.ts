import type { AnalysedTask } from '../../analysis/analyse.ts';
import { isLaundering } from '../../analysis/finding.ts';
import { isAction, type LabelledStep, statesDoubt } from '../../analysis/steps/labelled-step.ts';
import { isAnswer, spokenText } from '../../analysis/steps/exchange.ts';
import { isPleasantry } from '../../analysis/steps/small-talk.ts';
import { turnKindOf } from '../../analysis/steps/speakers.ts';
import { commits } from '../../model/events/event.ts';
import { ancestorsOf, descendantsOf } from '../../analysis/graph/reach.ts';
import { isAttempt, isHandOff } from './calls.ts';

interface Choices {
  /** The steps that can be explained, in task order. */
  choices: number[];
  /** The one to start on. */
  final: number;
  /** The tool call with which the run ended, having decided nothing. */
  lastCall: number | undefined;
}

export function isOnlyPolite(step: LabelledStep): boolean {
  const text = turnKindOf(step) === 'reply' ? spokenText(step.event.output) : undefined;
  return text !== undefined && isPleasantry(text);
}

export function choicesAmong(task: AnalysedTask, all: number[], isRun: boolean): Choices {
  const { steps, findings } = task;
  const places = all.filter((place) => !isOnlyPolite(steps[place]!));
  const decisions = decisionsAmong(task, places, isRun);
  const lastCall = callAfter(task, places, decisions.at(-1)!);
  const flagged = findings
    .filter(isLaundering)
    .map(({ step }) => step)
    .filter((place) => !isOnlyPolite(steps[place]!));
  const acts = places.filter((place) => {
    const step = steps[place]!;
    return isAction(step) || (isAttempt(step) && !step.echo);
  });
  // With nothing to judge an answer by, what a run did matters more than how it signed off.
  const lastAction =
    isRun && !steps.some(statesDoubt)
      ? acts.findLast((place) => isAction(steps[place]!))
      : undefined;
  return {
    choices: [...new Set(flagged.concat(decisions, acts, lastCall ?? []))].sort((a, b) => a - b),
    final: lastAction ?? lastCall ?? finalAmong(task, decisions),
    lastCall,
  };
}

/** Its decisions, actions and outputs; with none, the last pieces of reasoning that nothing built on. */
function decisionsAmong({ steps }: AnalysedTask, places: number[], isRun: boolean): number[] {
  const answer = isRun ? places.findLast((place) => isAnswer(steps[place]!)) : undefined;
  const committing = places.filter((place) => {
    const step = steps[place]!;
    return commits(step.kind) || place === answer || (isRun && (isAction(step) || isHandOff(step)));
  });
  if (committing.length > 0) return committing;
  const conclusions = places.filter(
    (place) => steps[place]!.kind === 'reasoning' && steps[place]!.event.output !== undefined,
  );
  const last =
    conclusions.at(-1) ??
    places.findLast((place) => steps[place]!.kind !== 'outcome') ??
    steps.length - 1;
  const builtOn = ancestorsOf(steps, last);
  return [...conclusions.filter((place) => !builtOn[place] && place !== last), last];
}

/** Where a run that commits nothing went on calling tools, what it last said is not how it ended. */
function callAfter({ steps }: AnalysedTask, places: number[], conclusion: number) {
  if (commits(steps[conclusion]!.kind)) return undefined;
  const later = descendantsOf(steps, conclusion);
  return places.findLast((place) => later[place] && steps[place]!.kind === 'tool');
}

/**
 * The last one; but of parallel endings a flagged one, so that a sound twin cannot hide it. An action
 * of which there is nothing to say gives way to the decision that it carried out.
 */
function finalAmong({ steps, judgements, findings }: AnalysedTask, choices: number[]): number {
  const last = choices.at(-1)!;
  const flagged = new Set(findings.map(({ step }) => step));
  const marked = (step: number) => flagged.has(step) || judgements[step]!.taintedBy !== null;
  const upstream = ancestorsOf(steps, last);
  const silent = steps[last]!.kind === 'action' && judgements[last]!.supported === null;
  return (
    choices.findLast((step) => !upstream[step] && marked(step)) ??
    choices.findLast((step) => silent && upstream[step] && steps[step]!.kind === 'decision') ??
    last
  );
}
