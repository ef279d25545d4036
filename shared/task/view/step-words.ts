import type { Role } from '../../analysis/graph/step.ts';
import type { Remark, Tone } from '../../analysis/phrase.ts';
import { formatTime } from '../../i18n/figures.ts';
import { shownName } from '../../i18n/step-names.ts';
import type { Words } from '../../i18n/words.ts';
import { DAY } from '../../model/events/time.ts';
import type { StepView } from './task-view.ts';

export function stepTitle(words: Words, { name, role }: StepView): string {
  if (role === 'placeholder') return words.text('step.placeholder', { name });
  return role === 'join' ? words.text('step.join') : shownName(words, name);
}

/** What came of the step as evidence, or that it failed. */
export function evidenceRemark(
  words: Words,
  step: StepView,
  evidenceEverywhere = false,
): Remark | undefined {
  const same = (text: string, tone: Tone) => ({ text, short: text, tone });
  const { status, cameUpEmpty, kind, newEvidence: count, evidenceNote, answersLoosely } = step;
  if (status) return same(words.text(`remark.${status}`), 'danger');
  // A write that worked often has nothing to say.
  if (cameUpEmpty && !step.action)
    return same(words.text(kind === 'review' ? 'remark.rubber-stamp' : 'remark.empty'), 'danger');
  if (kind === 'outcome' && step.correct !== undefined)
    return step.correct
      ? same(words.text('outcome.right'), 'high')
      : same(words.text('outcome.wrong'), 'danger');
  if (step.withheld) return same(words.text(`remark.${step.withheld}`), 'unstated');
  if (count === undefined) return undefined;
  if (evidenceNote) return same(words.text(`remark.${evidenceNote}`, { count }), 'unstated');
  if (answersLoosely === undefined)
    return evidenceEverywhere ? undefined : same(words.text('remark.evidence', { count }), 'high');
  return {
    text: words.text('remark.loose', { count }),
    short: words.text('remark.loose-short', { count }),
    tone: 'medium',
  };
}

/** The one number that a step has, in every view, report and command. */
export function stepNumber(index: number): number {
  return index + 1;
}

/** When a step began, with the date once that is no longer the day on which the task began. */
export function stepTime(
  words: Words,
  steps: readonly StepView[],
  index: number,
): string | undefined {
  const { time } = steps[index]!;
  if (time === undefined) return undefined;
  const first = steps.find((step) => step.time !== undefined)!.time!;
  const sameDay = Math.floor(time / DAY) === Math.floor(first / DAY);
  return formatTime(words, time, sameDay ? 'clock' : 'dated-clock');
}

/** The steps that have a number to show. A join only stands between others. */
export function stepCount(steps: readonly { role?: Role }[]): number {
  return steps.reduce((count, { role }) => count + Number(role !== 'join'), 0);
}

/** What a step said or found, in a few words. */
export function resultText(words: Words, { gist, results }: StepView): string | undefined {
  return results === undefined ? gist : words.text('step.results', { count: results });
}
