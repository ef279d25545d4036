import { isAnswer, isRequest, spokenText } from '../../analysis/steps/exchange.ts';
import { isAction } from '../../analysis/steps/labelled-step.ts';
import { turnKindOf } from '../../analysis/steps/speakers.ts';
import { jsonToText } from '../../base/json.ts';
import { isBuiltInName } from '../../base/step-names.ts';
import { message } from '../../i18n/message.ts';
import { isLookUp } from '../../model/events/event.ts';
import { stepNumber } from '../view/step-words.ts';
import { callOf, isAttempt, isHandOff, tellCall } from './calls.ts';
import type { Conduct, Line } from './explanation.ts';
import { wordsSaid } from './results.ts';
import { tell } from './story.ts';
import type { Subject } from './subject.ts';

const MOST_ANSWERS = 3;

export function conductOf(subject: Subject): Conduct {
  return { requests: requestsOf(subject), failures: failuresOf(subject), told: toldOf(subject) };
}

function quoted(subject: Subject, index: number): Line[] {
  const text = wordsSaid(subject, index);
  if (text === undefined) return [];
  return [{ ...subject.line(index, 'plain.text', { text }), number: stepNumber(index) }];
}

/** A sub-agent's instructions and added context are inputs too, but nobody asked them. */
function requestsOf(subject: Subject): Line[] {
  return subject
    .indexesWhere(
      (step) => isRequest(step) && (turnKindOf(step) === 'user' || !isBuiltInName(step.name)),
    )
    .flatMap((index) => quoted(subject, index));
}

function numbered(subject: Subject, index: number): Line {
  const step = subject.task.steps[index]!;
  if (isAttempt(step)) return tellCall(subject, index);
  const hasArguments = isLookUp(step.kind) || step.kind === 'action';
  return {
    ...tell(subject, index),
    number: stepNumber(index),
    detail: (hasArguments && subject.plain.arguments(step.event.input)) || undefined,
  };
}

/** Every action and hand-off of the task, however many. */
export function actionsOf(subject: Subject): Line[] {
  const { steps } = subject.task;
  // Not only the steps of the pipeline: an action that the log calls internal still happened.
  const indexes = [...steps.keys()].filter(
    (index) =>
      isAction(steps[index]!) ||
      isHandOff(steps[index]!) ||
      (subject.isRun && steps[index]!.kind === 'escalation' && steps[index]!.event.status === 'ok'),
  );
  const lines = indexes.map((index) => numbered(subject, index));
  if (!subject.isRun) return lines;

  const unknown = unknownEffects(subject);
  if (steps.some(isAction)) return [...lines, ...unknown];
  return [{ says: message(whyNoAction(subject, unknown.length > 0)) }, ...lines, ...unknown];
}

/** Those that failed count too: a script can change much before it stops. */
function unknownEffects(subject: Subject): Line[] {
  const { task, plain } = subject;
  const calls = subject.indexesWhere((step) => step.kind === 'tool' && !step.effect && !step.echo);
  return [...Map.groupBy(calls, (index) => task.steps[index]!.name).values()].map((indexes) => {
    const [first, count] = [indexes[0]!, indexes.length];
    return {
      ...subject.line(first, 'done.unknown', { count }),
      number: stepNumber(first),
      detail: (count === 1 && plain.arguments(task.steps[first]!.event.input)) || undefined,
    };
  });
}

function whyNoAction({ task: { steps } }: Subject, hasUnknown: boolean) {
  const mayHaveWorked = steps.some(
    ({ effect, kind, event }) =>
      (effect === 'write' || kind === 'action') && event.status === 'timeout',
  );
  if (hasUnknown || mayHaveWorked) return 'done.cannot-tell';
  if (steps.some(({ kind }) => isLookUp(kind))) return 'done.nothing';
  // Some coding agents write their commands into their replies.
  const holdsCode = steps.some(
    (step) => turnKindOf(step) === 'reply' && spokenText(step.event.output)?.includes('```'),
  );
  return holdsCode ? 'done.code-only' : 'done.no-calls';
}

/** The same failure again is counted, not told again. */
function failuresOf(subject: Subject): Line[] {
  const { steps } = subject.task;
  const aimOf = (index: number) =>
    JSON.stringify([
      steps[index]!.name,
      callOf(subject, index).argument ?? steps[index]!.event.input,
    ]);
  const failed = subject.indexesWhere(({ event, echo }) => event.status !== 'ok' && !echo);
  const names = new Set(failed.map((index) => steps[index]!.name));
  const lastSuccess = new Map(
    subject
      .indexesWhere(
        ({ kind, name, event }) =>
          isLookUp(kind) && names.has(name) && event.status === 'ok' && event.output !== undefined,
      )
      .map((index) => [aimOf(index), index]),
  );
  const lastFailure = new Map(failed.map((index) => [aimOf(index), index]));
  const told = failed.map((index) => ({ index, line: numbered(subject, index) }));
  const alike = Map.groupBy(told, ({ line }) => JSON.stringify([line.says, line.detail]));
  return [...alike.values()].map((group) => {
    const { line, index } = group[0]!;
    const success = lastSuccess.get(aimOf(index)) ?? -1;
    let { says } = line;
    if (group.length > 1) says = message('failed.times', { sentence: says, count: group.length });
    const last = group.at(-1)!.index;
    if (success > last && lastFailure.get(aimOf(index)) === last) {
      const same =
        jsonToText(steps[index]!.event.input ?? null) ===
        jsonToText(steps[success]!.event.input ?? null);
      says = message(same ? 'failed.then-worked' : 'failed.then-other', {
        sentence: says,
        number: stepNumber(success),
      });
    }
    return { ...line, says };
  });
}

/** The last answer, and before it those that came straight after an attempt to act. */
function toldOf(subject: Subject): Line[] {
  const { steps } = subject.task;
  const last = subject.indexesWhere(isAnswer).at(-1);
  if (last === undefined) return [{ says: message('told.nothing') }];

  const answers: number[] = [];
  let acted = false;
  for (const index of subject.indexes) {
    const step = steps[index]!;
    if (step.effect === 'write' || step.kind === 'action') acted = true;
    else if (index === last || (acted && isAnswer(step))) {
      if (step.event.agent !== steps[last]!.event.agent) continue;
      answers.push(index);
      acted = false;
    }
  }
  const lines = answers.slice(-MOST_ANSWERS).flatMap((index) => quoted(subject, index));
  const lastAction = steps.findLastIndex(isAction);
  return lastAction > last
    ? [...lines, subject.line(lastAction, 'told.not-after', { number: stepNumber(lastAction) })]
    : lines;
}
