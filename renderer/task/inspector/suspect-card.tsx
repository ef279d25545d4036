import type { Failure, Suspect } from '../../../shared/task/suspects/suspects.ts';
import { findingPhrase } from '../../../shared/task/view/headline.ts';
import { stepNumber } from '../../../shared/task/view/step-words.ts';
import { Sentence, useWords } from '../../core/words.tsx';
import { DifferenceText } from '../common/difference-callout.tsx';
import { ShortList } from '../common/section.tsx';
import { PhraseText, StepLink } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';

/** In a conversation many steps share a name, so the number goes with it. */
export function StepHeading({ step }: { step: number }) {
  const numbered = useOpenTask(({ view }) => view.conversation);
  return (
    <>
      {numbered && <span className="suspect-number muted">{stepNumber(step)} </span>}
      <StepLink step={step} />
    </>
  );
}

/** The same failure again is counted, not told again. */
function FailureText({ alike }: { alike: Failure[] }) {
  const { step, how } = alike[0]!;
  const gist = useOpenTask(({ view }) => view.steps[step]!.gist);
  return (
    <>
      <Sentence
        id={`suspects.${how}`}
        values={{ step: <StepLink step={step} />, count: alike.length }}
      />
      {how !== 'empty' && gist && <p className="small muted">{gist}</p>}
    </>
  );
}

export function SuspectCard({ suspect, rank }: { suspect: Suspect; rank: number }) {
  const words = useWords();
  const view = useOpenTask((task) => task.view);
  const { step, resting, difference, proposes, findings } = suspect;
  const { gist, turn } = view.steps[step]!;
  const failures = Map.groupBy(suspect.failures, ({ step: at, how }) =>
    view.conversation ? JSON.stringify([view.steps[at]!.name, how, view.steps[at]!.gist]) : at,
  );

  return (
    <article className="suspect">
      <span className="suspect-rank" aria-hidden>
        {rank}
      </span>
      <div>
        <h3>
          <StepHeading step={step} />
        </h3>
        {!view.conversation && (
          <p className="small muted">{words.text('suspects.resting', { count: resting })}</p>
        )}
        {turn === 'reply' && gist && (
          <p className="small muted">{words.text('turn.quoted', { text: gist })}</p>
        )}
        {difference && (
          <p className="suspect-reason">
            <DifferenceText difference={difference} />
            {step !== difference.shownAt && words.text('difference.ended-here')}
          </p>
        )}
        {proposes !== undefined && (
          <p className="suspect-reason">
            <Sentence
              id="difference.proposed-here"
              values={{ step: <StepLink step={proposes} /> }}
            />
          </p>
        )}
        {failures.size + findings.length > 0 && (
          <ShortList items={[...failures.values(), ...findings]}>
            {(reason) =>
              'rule' in reason ? (
                <PhraseText phrase={findingPhrase(reason, view)} />
              ) : (
                <FailureText alike={reason} />
              )
            }
          </ShortList>
        )}
      </div>
    </article>
  );
}
