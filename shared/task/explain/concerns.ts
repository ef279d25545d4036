import { detailsOf } from '../../analysis/finding-message.ts';
import { type Finding, isLaundering } from '../../analysis/finding.ts';
import {
  lastingFailures,
  type LightCause,
  type TrafficLight,
} from '../../analysis/traffic-light.ts';
import { ancestorsOf, descendantsOf } from '../../analysis/graph/reach.ts';
import { type Message, message } from '../../i18n/message.ts';
import type { Line } from './explanation.ts';
import { inHundred, type Subject } from './subject.ts';

/** What a finding's sentences need, in plain words. */
function valuesOf({ plain, task }: Subject, finding: Finding): Message['values'] {
  const source = finding.source === null ? '' : plain.step(finding.source);
  if (isLaundering(finding)) {
    const { from, to, step } = finding;
    const answer = plain.value(task.steps[step]!.event.output ?? '', 60);
    return {
      source,
      answer,
      from: from === null ? '' : inHundred(from),
      to: to === null ? '' : inHundred(to),
    };
  }
  const { field, before, after, ...rest } = detailsOf(finding);
  return {
    source,
    field: plain.field(field),
    before: plain.value(before),
    after: plain.value(after),
    ...rest,
  };
}

export function findingLine(subject: Subject, finding: Finding): Line {
  const laundering = isLaundering(finding);
  const switched =
    finding.rule === 'inflated' &&
    finding.from !== subject.task.steps[finding.source]!.event.confidence;
  const key = switched ? 'concern.switched' : (`concern.${finding.rule}` as const);
  return subject.line(
    finding.step,
    key,
    valuesOf(subject, finding),
    laundering ? 'laundering' : 'low',
  );
}

function reasonFor(subject: Subject, cause: LightCause): Line {
  if (cause.cause === 'finding') return findingLine(subject, cause.finding);
  const { supported } = subject.task.judgements[subject.step]!;
  return subject.line(cause.step, `because.${cause.cause}`, {
    sure: supported === null ? '' : inHundred(supported),
  });
}

/** The last nudge between a doubt and the step that lost it. */
function nudgeBefore(subject: Subject): Line[] {
  const { steps, judgements } = subject.task;
  const finding = subject.findings
    .filter(isLaundering)
    .findLast(({ reason }) => reason === 'nudged');
  if (!finding) return [];
  const [after, before] = [descendantsOf(steps, finding.source), ancestorsOf(steps, finding.step)];
  const nudge = judgements.findLastIndex(
    ({ isNudge }, index) => isNudge && after[index] && (before[index] || index === finding.step),
  );
  const text = subject.plain.value(steps[nudge]!.event.output ?? '', 120);
  return [subject.line(nudge, 'because.nudged', { text })];
}

/** The light's rules ignore a lost doubt that something answered later. Its reasons do not. */
export function reasonsFor(subject: Subject, { light, causes }: TrafficLight): Line[] {
  const reasons = causes.map((cause) => reasonFor(subject, cause));
  if (light === 'do-not-rely') return [...reasons, ...nudgeBefore(subject)];
  const laundered = subject.findings.findLast(isLaundering);
  if (laundered) reasons.push(subject.line(laundered.step, 'because.but-laundered'));
  return reasons;
}

/** It proved wrong, or a person went against it. */
function isContradicted({ task, step, pending, later }: Subject): boolean {
  const against = (index: number) =>
    ['reject', 'change_decision'].includes(task.steps[index]!.event.review?.action ?? '');
  return (
    (task.steps[step]!.event.correct ?? task.correct) === false ||
    [...pending, ...later].some(against)
  );
}

/** One thing to do for each concern. Only a brief account may have none. */
export function checksFor(subject: Subject, causes: LightCause[], caveats: Line[]): Line[] {
  const checks = subject.findings.map((finding) => {
    const advice = isLaundering(finding) ? 'doubt' : finding.rule;
    return subject.line(
      isLaundering(finding) ? finding.source : finding.step,
      `advice.${advice}`,
      valuesOf(subject, finding),
    );
  });
  // A red light has graver causes, but a failure still needs looking into.
  for (const { cause, step } of lastingFailures(subject.task, subject.step))
    checks.push(subject.line(step, `advice.${cause}`));
  if (subject.task.steps[subject.step]!.event.status !== 'ok')
    checks.push(subject.line(subject.step, 'advice.failed'));
  for (const { cause, step } of causes) {
    if (cause === 'low' || cause === 'medium') checks.push(subject.line(step, 'advice.doubt'));
    if (cause === 'loose' || cause === 'no-evidence' || (cause === 'unstated' && !subject.isBrief))
      checks.push(subject.line(step, `advice.${cause}`));
  }
  const open = causes.some(({ cause }) => cause === 'supported' || cause === 'no-evidence')
    ? []
    : caveats;
  checks.unshift(
    ...open.map((caveat) => ({
      ...caveat,
      says: message('advice.caveat', { caveat: caveat.says }),
    })),
  );

  const unique = [
    ...Map.groupBy(
      checks,
      ({ says }) =>
        `${says.key} ${JSON.stringify([says.values?.step, says.values?.field || '', says.values?.caveat])}`,
    ).values(),
  ];
  return unique.length > 0 || subject.isBrief
    ? unique.map(([first]) => first!)
    : [{ says: message(isContradicted(subject) ? 'advice.unforeseen' : 'advice.nothing') }];
}
