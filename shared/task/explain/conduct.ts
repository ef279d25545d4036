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

function quoted(subject: Subject, place: number): Line[] {
  const text = wordsSaid(subject, place);
  if (text === undefined) return [];
  return [{ ...subject.line(place, 'plain.text', { text }), number: stepNumber(place) }];
}

/** A sub-agent's instructions and added context are inputs too, but nobody asked them. */
function requestsOf(subject: Subject): Line[] {
  return subject
    .placesWhere(
      (step) => isRequest(step) && (turnKindOf(step) === 'user' || !isBuiltInName(step.name)),
    )
    .flatMap((place) => quoted(subject, place));
}

function numbered(subject: Subject, place: number): Line {
  const step = subject.task.steps[place]!;
  if (isAttempt(step)) return tellCall(subject, place);
  const hasArguments = isLookUp(step.kind) || step.kind === 'action';
  return {
    ...tell(subject, place),
    number: stepNumber(place),
    detail: (hasArguments && subject.plain.arguments(step.event.input)) || undefined,
  };
}

/** Every action and hand-off of the task, however many. */
export function actionsOf(subject: Subject): Line[] {
  const { steps } = subject.task;
  // Not only the places of the pipeline: an action that the log calls plumbing still happened.
  const places = [...steps.keys()].filter(
    (place) =>
      isAction(steps[place]!) ||
      isHandOff(steps[place]!) ||
      (subject.isRun && steps[place]!.kind === 'escalation' && steps[place]!.event.status === 'ok'),
  );
  const lines = places.map((place) => numbered(subject, place));
  if (!subject.isRun) return lines;

  const unknown = unknownEffects(subject);
  if (steps.some(isAction)) return [...lines, ...unknown];
  return [{ says: message(whyNoAction(subject, unknown.length > 0)) }, ...lines, ...unknown];
}

/** Those that failed count too: a script can change much before it stops. */
function unknownEffects(subject: Subject): Line[] {
  const { task, plain } = subject;
  const calls = subject.placesWhere((step) => step.kind === 'tool' && !step.effect && !step.echo);
  return [...Map.groupBy(calls, (place) => task.steps[place]!.name).values()].map((places) => {
    const [first, count] = [places[0]!, places.length];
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
  const aimOf = (place: number) =>
    JSON.stringify([
      steps[place]!.name,
      callOf(subject, place).argument ?? steps[place]!.event.input,
    ]);
  const failed = subject.placesWhere(({ event, echo }) => event.status !== 'ok' && !echo);
  const names = new Set(failed.map((place) => steps[place]!.name));
  const lastSuccess = new Map(
    subject
      .placesWhere(
        ({ kind, name, event }) =>
          isLookUp(kind) && names.has(name) && event.status === 'ok' && event.output !== undefined,
      )
      .map((place) => [aimOf(place), place]),
  );
  const lastFailure = new Map(failed.map((place) => [aimOf(place), place]));
  const told = failed.map((place) => ({ place, line: numbered(subject, place) }));
  const alike = Map.groupBy(told, ({ line }) => JSON.stringify([line.says, line.detail]));
  return [...alike.values()].map((group) => {
    const { line, place } = group[0]!;
    const success = lastSuccess.get(aimOf(place)) ?? -1;
    let { says } = line;
    if (group.length > 1) says = message('failed.times', { sentence: says, count: group.length });
    const last = group.at(-1)!.place;
    if (success > last && lastFailure.get(aimOf(place)) === last) {
      const same =
        jsonToText(steps[place]!.event.input ?? null) ===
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
  const last = subject.placesWhere(isAnswer).at(-1);
  if (last === undefined) return [{ says: message('told.nothing') }];

  const answers: number[] = [];
  let acted = false;
  for (const place of subject.places) {
    const step = steps[place]!;
    if (step.effect === 'write' || step.kind === 'action') acted = true;
    else if (place === last || (acted && isAnswer(step))) {
      if (step.event.agent !== steps[last]!.event.agent) continue;
      answers.push(place);
      acted = false;
    }
  }
  const lines = answers.slice(-MOST_ANSWERS).flatMap((place) => quoted(subject, place));
  const lastAction = steps.findLastIndex(isAction);
  return lastAction > last
    ? [...lines, subject.line(lastAction, 'told.not-after', { number: stepNumber(lastAction) })]
    : lines;
}
