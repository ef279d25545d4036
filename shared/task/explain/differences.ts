import { type LocatedDifference, shownDifferences } from '../differences/comparison.ts';
import { argumentsMessage, differencePhrase, passingAgree } from '../differences/sentences.ts';
import { phraseMessage } from '../../analysis/phrase.ts';
import { stepNumber } from '../view/step-words.ts';
import { type Message, message } from '../../i18n/message.ts';
import type { Line } from './explanation.ts';
import { wordsSaid } from './results.ts';
import type { Subject } from './subject.ts';

/** The same difference, through the glossary. */
export function inPlainTerms({ plain }: Subject, difference: LocatedDifference): LocatedDifference {
  const renamed = (values: LocatedDifference['arguments'][number]['got']) =>
    values.map((value) => plain.exact(value));
  return {
    ...difference,
    tool: plain.tool(difference.tool),
    arguments: difference.arguments.map(({ path, got, want }) => ({
      path: path
        .split('.')
        .map((key) => plain.field(key))
        .join('.'),
      got: renamed(got),
      want: renamed(want),
    })),
  };
}

/** Each difference, the message that proposed the first, and what a difference does not show. */
export function differencesOf(subject: Subject): Line[] {
  const { task, plain } = subject;
  const differences = shownDifferences(task);
  const [first] = differences;
  if (!first) return [];

  const joined = (first: Message, second: Message | undefined) =>
    second ? message('difference.two-sentences', { one: first, two: second }) : first;
  const lines = differences.map((difference): Line => {
    const shown = inPlainTerms(subject, difference);
    const step = difference.step ?? difference.failures?.step;
    const sentence = phraseMessage(differencePhrase(shown), (index) => plain.step(index));
    return {
      says: joined(
        sentence,
        difference === first ? passingAgree(first, task.comparison!, shown) : undefined,
      ),
      detail: argumentsMessage(shown),
      stepId: task.steps[difference.shownAt]!.id,
      number: step === undefined ? undefined : stepNumber(step),
    };
  });
  if (task.correct) return [...lines, { says: message('difference.quiet') }];

  const text = first.proposedAt === undefined ? undefined : wordsSaid(subject, first.proposedAt);
  if (text !== undefined)
    lines.splice(1, 0, {
      ...subject.line(first.proposedAt!, 'difference.proposed-in', { text }),
      number: stepNumber(first.proposedAt!),
    });
  return differences.some(({ step }) => step !== null)
    ? [...lines, { says: message('difference.not-cause') }]
    : lines;
}
