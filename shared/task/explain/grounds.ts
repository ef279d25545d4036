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
  quotes: { place: number; text: string }[],
  key: 'plain.text' | 'grounds.unverified' = 'plain.text',
): Line[] {
  const firsts = Map.groupBy(quotes, ({ text }) => identityOf(text)).values();
  return [...firsts].map(([first]) =>
    subject.line(first!.place, key, { text: subject.plain.value(first!.text, 220) }),
  );
}

function citations({ task, chain }: Subject, wanted: (status: string) => boolean) {
  return chain
    .filter((place) => task.steps[place]!.kind !== 'input' && !isLookUp(task.steps[place]!.kind))
    .flatMap((place) =>
      evidenceLines(task, place).flatMap(({ text, own, status }) =>
        text && !own && wanted(status) ? { place, text } : [],
      ),
    );
}

/** What the reasoning cited; else the values that it used; else the latest of what it was given. */
export function evidenceOf(subject: Subject): Pick<Explanation, 'evidenceFor' | 'evidenceAgainst'> {
  const { task, chain } = subject;
  const against = chain.flatMap((place) =>
    textsOf(task, task.steps[place]!.event.counterEvidence).map((text) => ({ place, text })),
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

  const brings = (place: number) =>
    task.knowledge.statuses[place]!.includes('new') && resultOf(subject, place) !== undefined;
  const lookUps = chain.filter(
    (place) =>
      place !== subject.step &&
      isLookUp(task.steps[place]!.kind) &&
      !isAttempt(task.steps[place]!) &&
      brings(place),
  );
  const latestOfEach = [
    ...Map.groupBy(lookUps, (place) => task.steps[place]!.name).values(),
  ].flatMap((places) => (lookUps.length > MOST_LOOK_UPS ? places.slice(-1) : places));
  const found = latestOfEach.slice(-MOST_LOOK_UPS).map((place) => ({
    ...subject.line(place, 'grounds.found', { result: resultOf(subject, place, 140)! }),
    number: subject.isRun ? stepNumber(place) : undefined,
  }));
  return { evidenceFor: [...traced, ...found], evidenceAgainst };
}

/** Those of the doubt that limits the decision, else its own, else the closest call upstream. */
export function alternativesOf({ task, chain, step, plain }: Subject): Explanation['alternatives'] {
  const { steps, judgements } = task;
  const weighs = (place: number | null) =>
    place !== null && steps[place]!.event.alternatives !== undefined;
  const { source, supported } = judgements[step]!;
  const limited = supported !== steps[step]!.event.confidence;
  const closest = chain
    .filter(weighs)
    .sort((a, b) => (steps[a]!.event.confidence ?? 1) - (steps[b]!.event.confidence ?? 1))[0];
  const place = limited && weighs(source) ? source! : weighs(step) ? step : closest;
  if (place === undefined) return null;

  const { id, event } = steps[place]!;
  const chosen = labelMatching(event, event.alternatives);
  const answers = event
    .alternatives!.toSorted((a, b) => b.confidence - a.confidence)
    .slice(0, MOST_ANSWERS);
  return {
    stepId: id,
    stepName: plain.step(place),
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
    chain.flatMap((place) =>
      (task.steps[place]!.event.caveats ?? []).map((text) => ({ place, text })),
    ),
  );
}

export function gapsOf(subject: Subject): Line[] {
  const { task, chain } = subject;
  // A run lists its failures apart, and a write that returns nothing was not looking for anything.
  const lookUps = chain.filter((place) => {
    const step = task.steps[place]!;
    const toldApart = subject.isRun && (step.event.status !== 'ok' || isAttempt(step));
    return isLookUp(step.kind) && !toldApart;
  });
  const byName = (places: number[]) => [
    ...Map.groupBy(places, (place) => task.steps[place]!.name).values(),
  ];
  const unrecorded = lookUps.filter((place) => {
    const { event, cameUpEmpty } = task.steps[place]!;
    return !cameUpEmpty && event.output === undefined && !event.evidence && !event.writes;
  });
  return [
    ...caveatsOf(subject),
    ...distinct(
      subject,
      citations(subject, (status) => status === 'unverified'),
      'grounds.unverified',
    ),
    ...byName(lookUps.filter((place) => task.steps[place]!.cameUpEmpty)).map((places) =>
      subject.line(places[0]!, subject.isRun ? 'grounds.nothing' : 'grounds.empty', {
        count: places.length,
      }),
    ),
    ...byName(unrecorded).map((places) => subject.line(places[0]!, 'grounds.unrecorded')),
  ];
}
