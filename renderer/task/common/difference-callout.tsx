import { EqualNot } from 'lucide-react';
import type { LocatedDifference } from '../../../shared/task/differences/comparison.ts';
import {
  argumentsMessage,
  differencePhrase,
  passingAgree,
  sourcePhrases,
} from '../../../shared/task/differences/sentences.ts';
import { Gap, Sentence, useWords } from '../../core/words.tsx';
import { NumberedLink, PhraseText } from './step-link.tsx';
import { chooseRun, setMode } from './task-mode.ts';
import { useOpenTask } from './task-store.ts';

/** The difference in a sentence, with where the right value could have been found. */
export function DifferenceText({ difference }: { difference: LocatedDifference }) {
  const { steps, correct } = useOpenTask(({ view }) => view);
  const phrases = [
    differencePhrase(difference, correct === true),
    ...sourcePhrases(difference, steps),
  ];
  return phrases.map((phrase) => (
    <span key={phrase.key}>
      <PhraseText phrase={phrase} />
      <Gap />
    </span>
  ));
}

/** Who proposed it, what the runs that ended well did, and the way to see one of them. */
export function DifferenceFacts({ difference }: { difference: LocatedDifference }) {
  const words = useWords();
  const { task, comparison, correct } = useOpenTask(({ view }) => view);
  const agreement = passingAgree(difference, comparison!);
  const { proposedAt, against } = difference;
  const [reference] = comparison!.passing;
  if (!correct && proposedAt === undefined && !reference) return null;

  return (
    <p className="small muted">
      {correct && (
        <>
          {words.text('difference.quiet')}
          <Gap />
        </>
      )}
      {!correct && proposedAt !== undefined && (
        <>
          <Sentence
            id="difference.proposed"
            values={{ step: <NumberedLink step={proposedAt} /> }}
          />
          <Gap />
        </>
      )}
      {agreement && (
        <>
          {words.say(agreement)}
          <Gap />
        </>
      )}
      {reference && (
        <button
          type="button"
          className="link"
          onClick={() => {
            chooseRun(task, reference);
            setMode('compare');
          }}
        >
          {words.text('difference.compare', {
            named: String(Boolean(agreement) || against === 'passing'),
          })}
        </button>
      )}
    </p>
  );
}

export function DifferenceCallout({ difference }: { difference: LocatedDifference }) {
  const words = useWords();
  const quiet = useOpenTask(({ view }) => view.correct === true);
  const detail = argumentsMessage(difference);
  return (
    <div className="callout" data-tone={quiet ? 'unstated' : 'low'}>
      <h3>
        <EqualNot size={12} strokeWidth={3} aria-hidden />
        {words.text('difference.title', { against: difference.against })}
      </h3>
      <p>
        <DifferenceText difference={difference} />
      </p>
      {detail && <p className="small">{words.say(detail)}</p>}
      <DifferenceFacts difference={difference} />
    </div>
  );
}
