import { identityOf } from '../../base/identity.ts';
import { isLookUp } from '../../model/events/event.ts';
import { evidenceLines, labelMatching, textsOf } from '../view/step-detail.ts';
import { stepNumber } from '../view/step-words.ts';
import { isAttempt } from './calls.ts';
import type { Explanation, Line } from './explanation.ts';
import { resultOf } from './results.ts';
import type { Subject } from './subject.ts';
import { lastLookAtTarget, valuesUsed } from './values-used.ts';

const MOST_LOOK_UPS = 5;
const MOST_ANSWERS = 5;

function distinct(
  subject: Subject,
  quotes: { index: number; text: string }[],
  key: 'plain.text' | 'grounds.unverified' = 'plain.text',
): Line[] {
  const firsts = Map.groupBy(quotes, ({ text }) => identityOf(text)).values();
  return [...firsts].map(([first]) =>
    subject.line(first!.index, key, { text: subject.plain.value(first!.text, 220) }),
  );
}

function citations({ task, chain }: Subject, wanted: (status: string) => boolean) {
  return chain
    .filter((index) => task.steps[index]!.kind !== 'input' && !isLookUp(task.steps[index]!.kind))
    .flatMap((index) =>
      evidenceLines(task, index).flatMap(({ text, own, status }) =>
        text && !own && wanted(status) ? { index, text } : [],
      ),
    );
}

/** What the reasoning cited; else the values that it used; else the latest of what it was given. */
export function evidenceOf(subject: Subject): Pick<Explanation, 'evidenceFor' | 'evidenceAgainst'> {
  const { task, chain } = subject;
  const against = chain.flatMap((index) =>
    textsOf(task, task.steps[index]!.event.counterEvidence).map((text) => ({ index, text })),
  );
  const evidenceAgainst = distinct(subject, against);
  const cited = distinct(
    subject,
    citations(subject, (status) => status === 'new' || status === 'known'),
  );
  if (cited.length > 0) return { evidenceFor: cited, evidenceAgainst };

  const used = subject.isRun ? valuesUsed(subject) : [];
  const looked = subject.isRun ? lastLookAtTarget(subject) : [];
  const traced = [...used, ...looked].sort((a, b) => a.number! - b.number!);
  const restsOnLookUp =
    subject.isRun && traced.some(({ says }) => says.key !== 'grounds.from-user');
  if (restsOnLookUp) return { evidenceFor: traced, evidenceAgainst };

  const brings = (index: number) =>
    task.knowledge.statuses[index]!.includes('new') && resultOf(subject, index) !== undefined;
  const lookUps = chain.filter(
    (index) =>
      index !== subject.step &&
      isLookUp(task.steps[index]!.kind) &&
      !isAttempt(task.steps[index]!) &&
      brings(index),
  );
  const latestOfEach = [
    ...Map.groupBy(lookUps, (index) => task.steps[index]!.name).values(),
  ].flatMap((indexes) => (lookUps.length > MOST_LOOK_UPS ? indexes.slice(-1) : indexes));
  const found = latestOfEach.slice(-MOST_LOOK_UPS).map((index) => ({
    ...subject.line(index, 'grounds.found', { result: resultOf(subject, index, 140)! }),
    number: subject.isRun ? stepNumber(index) : undefined,
  }));
  return { evidenceFor: [...traced, ...found], evidenceAgainst };
}

/** Those of the doubt that limits the decision, else its own, else the closest call upstream. */
export function alternativesOf({ task, chain, step, plain }: Subject): Explanation['alternatives'] {
  const { steps, judgements } = task;
  const weighs = (index: number | null) =>
    index !== null && steps[index]!.event.alternatives !== undefined;
  const { source, supported } = judgements[step]!;
  const limited = supported !== steps[step]!.event.confidence;
  const closest = chain
    .filter(weighs)
    .sort((a, b) => (steps[a]!.event.confidence ?? 1) - (steps[b]!.event.confidence ?? 1))[0];
  const index = limited && weighs(source) ? source! : weighs(step) ? step : closest;
  if (index === undefined) return null;

  const { id, event } = steps[index]!;
  const chosen = labelMatching(event, event.alternatives);
  const answers = event
    .alternatives!.toSorted((a, b) => b.confidence - a.confidence)
    .slice(0, MOST_ANSWERS);
  return {
    stepId: id,
    stepName: plain.step(index),
    answers: answers.map(({ label, confidence }) => ({
      label: plain.value(label, 60),
      confidence,
      chosen: label === chosen,
    })),
  };
}

export function caveatsOf(subject: Subject): Line[] {
  const { task, chain } = subject;
  return distinct(
    subject,
    chain.flatMap((index) =>
      (task.steps[index]!.event.caveats ?? []).map((text) => ({ index, text })),
    ),
  );
}

export function gapsOf(subject: Subject): Line[] {
  const { task, chain } = subject;
  // A run lists its failures apart, and a write that returns nothing was not looking for anything.
  const lookUps = chain.filter((index) => {
    const step = task.steps[index]!;
    const toldApart = subject.isRun && (step.event.status !== 'ok' || isAttempt(step));
    return isLookUp(step.kind) && !toldApart;
  });
  const byName = (indexes: number[]) => [
    ...Map.groupBy(indexes, (index) => task.steps[index]!.name).values(),
  ];
  const unrecorded = lookUps.filter((index) => {
    const { event, cameUpEmpty } = task.steps[index]!;
    return !cameUpEmpty && event.output === undefined && !event.evidence && !event.writes;
  });
  return [
    ...caveatsOf(subject),
    ...distinct(
      subject,
      citations(subject, (status) => status === 'unverified'),
      'grounds.unverified',
    ),
    ...byName(lookUps.filter((index) => task.steps[index]!.cameUpEmpty)).map((indexes) =>
      subject.line(indexes[0]!, subject.isRun ? 'grounds.nothing' : 'grounds.empty', {
        count: indexes.length,
      }),
    ),
    ...byName(unrecorded).map((indexes) => subject.line(indexes[0]!, 'grounds.unrecorded')),
  ];
}
