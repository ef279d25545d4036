import type { AnalysedTask } from '../../analysis/analyse.ts';
import { isLaundering } from '../../analysis/finding.ts';
import { isAction, statesDoubt } from '../../analysis/steps/labelled-step.ts';
import { ruleNamed } from '../../analysis/rules/index.ts';
import { type TrafficLight, trafficLight } from '../../analysis/traffic-light.ts';
import type { RootCause } from '../../analysis/conclusion-edit.ts';
import { turnKindOf } from '../../analysis/steps/speakers.ts';
import { stepNumber } from '../view/step-words.ts';
import { type Message, message } from '../../i18n/message.ts';
import { isAttempt, tellCall } from './calls.ts';
import { isOnlyPolite } from './choices.ts';
import { checksFor, findingLine, reasonsFor } from './concerns.ts';
import { actionsOf, conductOf } from './conduct.ts';
import { differencesOf } from './differences.ts';
import type { Explanation, Line } from './explanation.ts';
import { alternativesOf, caveatsOf, evidenceOf, gapsOf } from './evidence.ts';
import { LONG_QUOTE, resultOf, wordsSaid } from './results.ts';
import { LONGEST_STORY, storyOf, tell, tellReview } from './story.ts';
import { Subject } from './subject.ts';

const MOST_CHOICES = 50;

/** From the recorded data alone. Without a step, it explains the task's final decision. */
export function explainDecision(
  task: AnalysedTask,
  stepId?: string,
  rootCause?: RootCause | null,
): Explanation {
  const subject = new Subject(task, stepId, rootCause?.eventId);
  const { step, choices, isRun, isBrief } = subject;
  const verdict = trafficLight(task, step);
  const named = (index: number) => ({
    stepId: task.steps[index]!.id,
    name: nameOf(subject, index),
  });
  const { story, leftOut } = isBrief ? { story: [], leftOut: 0 } : storyOf(subject);
  const actions = actionsOf(subject);
  const inStory = new Set(story.length > LONGEST_STORY ? [] : story.map(({ stepId }) => stepId));
  const acts = choices.filter((index) => isAction(task.steps[index]!));

  return {
    rootCause: rootCause ? rootCauseOf(subject, rootCause) : null,
    differences: { lines: differencesOf(subject), lead: !task.correct },
    conduct: isRun ? conductOf(subject) : null,
    actions: isRun || actions.some(({ stepId }) => !inStory.has(stepId)) ? actions : [],
    decision: { ...named(step), number: stepNumber(step) },
    choices: [...new Set([...choices.slice(-MOST_CHOICES), ...acts, step])]
      .sort((a, b) => a - b)
      .map(named),
    asked: askedOf(subject),
    decided: decidedBy(subject),
    ...lightOf(subject, verdict),
    story,
    leftOut,
    ...evidenceOf(subject),
    alternatives: alternativesOf(subject),
    assumedOrMissing: gapsOf(subject),
    doubtLost: isBrief ? [] : doubtLostBefore(subject),
    oversight: oversightOf(subject),
    afterwards: afterwards(subject),
    checkNow: checksFor(subject, verdict.causes, caveatsOf(subject)),
  };
}

/** A run calls the same tool many times, so its steps go by their numbers and what they did. */
function nameOf(subject: Subject, index: number): Message {
  const step = subject.task.steps[index]!;
  const isCall = isAttempt(step) && step.event.status === 'ok';
  const name = isCall ? tellCall(subject, index).says : subject.plain.step(index);
  if (!subject.isRun) return name;
  return message(step.event.status === 'ok' ? 'explain.choice' : 'explain.choice-failed', {
    number: stepNumber(index),
    step: name,
  });
}

function rootCauseOf(subject: Subject, { eventId, explanation }: RootCause) {
  const index = subject.task.steps.findIndex(({ id }) => id === eventId);
  const step: Line =
    index < 0
      ? { says: message('report.step-gone') }
      : { ...tell(subject, index), number: stepNumber(index), tone: undefined };
  return { step, explanation };
}

/** That no confidence is stated is said once: by a pipeline's light if it can, else in a note. */
function lightOf(
  subject: Subject,
  verdict: TrafficLight,
): Pick<Explanation, 'light' | 'because' | 'unstated'> {
  const { task, isBrief } = subject;
  const { light } = verdict;
  const because = reasonsFor(subject, verdict);
  if (task.steps.some(({ event }) => event.confidence !== undefined))
    return { light, because, unstated: null };
  const unstated = message(
    task.verdict === 'not-assessable' ? 'explain.unassessed' : 'explain.unstated',
  );
  if (light !== 'cannot-tell') return { light, because, unstated };
  return isBrief
    ? { light, because: [], unstated }
    : { light, because: because.with(0, { ...because[0], says: unstated }), unstated: null };
}

function quote(subject: Subject, index: number | undefined): Line | null {
  const text = index === undefined ? undefined : resultOf(subject, index, LONG_QUOTE);
  return text === undefined ? null : subject.line(index!, 'plain.text', { text });
}

function askedOf(subject: Subject): Line | null {
  const { task, chain, plain } = subject;
  const request = quote(
    subject,
    chain.find(
      (index) => task.steps[index]!.kind === 'input' && resultOf(subject, index) !== undefined,
    ),
  );
  const input = task.steps[chain[0]!]!.event.input;
  return (
    request ??
    (input === undefined
      ? null
      : subject.line(chain[0]!, 'plain.text', { text: plain.value(input, LONG_QUOTE) }))
  );
}

/** An action carries out the decision before it. */
function decidedBy(subject: Subject): Line | null {
  const { task, chain, step } = subject;
  if (isAttempt(task.steps[step]!)) return { ...tellCall(subject, step), number: undefined };
  if (task.steps[step]!.kind === 'action' && task.steps[step]!.event.status !== 'ok')
    return tell(subject, step);
  if (isOnlyPolite(task.steps[step]!)) return null;
  if (subject.isRun && task.steps[step]!.kind === 'input') return null;
  if (subject.isRun && turnKindOf(task.steps[step]!) === 'reply') {
    const text = wordsSaid(subject, step, LONG_QUOTE / 2);
    if (text !== undefined) return subject.line(step, 'plain.text', { text });
  }
  if (subject.endsUnanswered) {
    const result = resultOf(subject, step) ?? '';
    return subject.line(step, result ? 'explain.ended' : 'explain.ended-silent', { result });
  }
  const own = quote(subject, step);
  const carriedOut = task.steps[step]!.kind === 'action' || !own;
  return (
    (carriedOut
      ? quote(
          subject,
          chain.findLast((index) => task.steps[index]!.kind === 'decision'),
        )
      : null) ?? own
  );
}

function doubtLostBefore(subject: Subject): Line[] {
  const { task, findings } = subject;
  const lines = findings
    .filter((finding) => isLaundering(finding) || !ruleNamed(finding.rule).concernsReview)
    .map((finding) => findingLine(subject, finding));
  if (findings.some(isLaundering)) return lines;
  const elsewhere = task.findings.find(isLaundering);
  if (elsewhere) return [subject.line(elsewhere.step, 'doubt.elsewhere'), ...lines];
  if (!task.steps.some(statesDoubt)) return lines;
  if (subject.chain.some((index) => task.judgements[index]!.assessable))
    return [{ says: message('doubt.none-found') }, ...lines];
  const stated = subject.chain.some((index) => statesDoubt(task.steps[index]!));
  return [{ says: message(stated ? 'doubt.nothing-to-compare' : 'doubt.cannot-tell') }, ...lines];
}

function oversightOf(subject: Subject): Line[] {
  const { task, chain, pending, findings } = subject;
  const reviews = [...chain, ...pending]
    .filter((index) => task.steps[index]!.kind === 'review')
    .map((index) => tellReview(subject, index));
  const skipped = findings
    .filter(({ rule }) => rule === 'gate-skipped')
    .map((finding) => findingLine(subject, finding));
  const none = subject.isBrief ? [] : [{ says: message('person.none') }];
  return [...(reviews.length > 0 ? reviews : none), ...skipped];
}

function afterwards(subject: Subject): Line[] {
  const { steps, correct } = subject.task;
  const lines = subject.later.flatMap((index) => {
    const { kind, event } = steps[index]!;
    if (kind === 'review') return tellReview(subject, index);
    // Small talk after the answer is not news; an input that brings a document is.
    return kind === 'input' && event.evidence ? tell(subject, index) : [];
  });
  const own = steps[subject.step]!.event.correct;
  if (own !== undefined)
    return [
      ...lines,
      subject.line(
        subject.step,
        own ? 'after.step-right' : 'after.step-wrong',
        {},
        own ? 'high' : 'danger',
      ),
    ];
  return correct === null
    ? lines
    : [
        ...lines,
        {
          says: message(correct ? 'after.right' : 'after.wrong'),
          tone: correct ? 'high' : 'danger',
        },
      ];
}
