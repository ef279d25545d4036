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

export function choicesAmong(task: AnalysedTask, all: readonly number[], isRun: boolean): Choices {
  const { steps, findings } = task;
  const indexes = all.filter((index) => !isOnlyPolite(steps[index]!));
  const decisions = decisionsAmong(task, indexes, isRun);
  const lastCall = callAfter(task, indexes, decisions.at(-1)!);
  const flagged = findings
    .filter(isLaundering)
    .map(({ step }) => step)
    .filter((index) => !isOnlyPolite(steps[index]!));
  const acts = indexes.filter((index) => {
    const step = steps[index]!;
    return isAction(step) || (isAttempt(step) && !step.echo);
  });
  // With nothing to judge an answer by, what a run did matters more than how it signed off.
  const lastAction =
    isRun && !steps.some(statesDoubt)
      ? acts.findLast((index) => isAction(steps[index]!))
      : undefined;
  return {
    choices: [...new Set(flagged.concat(decisions, acts, lastCall ?? []))].sort((a, b) => a - b),
    final: lastAction ?? lastCall ?? finalAmong(task, decisions),
    lastCall,
  };
}

/** Its decisions, actions and outputs; with none, the last pieces of reasoning that nothing built on. */
function decisionsAmong({ steps }: AnalysedTask, indexes: number[], isRun: boolean): number[] {
  const answer = isRun ? indexes.findLast((index) => isAnswer(steps[index]!)) : undefined;
  const committing = indexes.filter((index) => {
    const step = steps[index]!;
    return commits(step.kind) || index === answer || (isRun && (isAction(step) || isHandOff(step)));
  });
  if (committing.length > 0) return committing;
  const conclusions = indexes.filter(
    (index) => steps[index]!.kind === 'reasoning' && steps[index]!.event.output !== undefined,
  );
  const last =
    conclusions.at(-1) ??
    indexes.findLast((index) => steps[index]!.kind !== 'outcome') ??
    steps.length - 1;
  const builtOn = ancestorsOf(steps, last);
  return [...conclusions.filter((index) => !builtOn[index] && index !== last), last];
}

/** Where a run that commits nothing went on calling tools, what it last said is not how it ended. */
function callAfter({ steps }: AnalysedTask, indexes: number[], conclusion: number) {
  if (commits(steps[conclusion]!.kind)) return undefined;
  const later = descendantsOf(steps, conclusion);
  return indexes.findLast((index) => later[index] && steps[index]!.kind === 'tool');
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
