import { useMemo, useState } from 'react';
import { leadingDifferences } from '../../../shared/task/differences/comparison.ts';
import {
  findSuspects,
  type Suspects,
  usualTarget,
} from '../../../shared/task/suspects/suspects.ts';
import { stepNumber, stepTitle } from '../../../shared/task/view/step-words.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { Sentence, useWords } from '../../core/words.tsx';
import { DifferenceText } from '../common/difference-callout.tsx';
import { Section, ShortList } from '../common/section.tsx';
import { useBeforeEnd, useKnown } from '../common/use-moment.ts';
import { useShowHighlight } from '../common/highlight.tsx';
import { StepLink } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { ChainReliability } from './chain-reliability.tsx';
import { StepHeading, SuspectCard } from './suspect-card.tsx';
import './suspects.css';

export function SuspectsPanel() {
  const words = useWords();
  const view = useKnown();
  const beforeEnd = useBeforeEnd();
  const selected = useOpenTask((task) => task.selected);
  // Not the selection itself, or following a link would change the list that it stands in.
  const [chosen, setChosen] = useState<{ task: string; stepId: string }>();
  const task = taskKey(view.task);
  const final = useMemo(
    () => (beforeEnd ? view.steps.length - 1 : usualTarget(view)),
    [view, beforeEnd],
  );
  const found = useMemo(() => {
    const index =
      chosen?.task === task ? view.steps.findIndex(({ id }) => id === chosen.stepId) : -1;
    return findSuspects(view, index < 0 ? final : index);
  }, [view, task, chosen, final]);
  const { target, suspects } = found;
  const isWholeRun = view.conversation && target === final;
  const others = target === final ? leadingDifferences(view).slice(1) : [];
  const actions = [...view.steps.keys()].filter(
    (index) => view.steps[index]!.action && (target === final || index <= target),
  );
  useSuspectsLit(found, isWholeRun);

  return (
    <aside className="inspector suspects" aria-label={words.text('panel.suspects')} tabIndex={0}>
      <header>
        <h2>
          <Sentence
            id={
              isWholeRun
                ? beforeEnd
                  ? 'suspects.for-run-so-far'
                  : 'suspects.for-run'
                : target === final && !beforeEnd
                  ? 'suspects.for-final'
                  : 'suspects.for-step'
            }
            values={{ step: <StepLink step={target} /> }}
          />
        </h2>
        <p className="suspects-targets small">
          {selected !== target && selected < view.steps.length && (
            <button
              type="button"
              className="link"
              onClick={() => setChosen({ task, stepId: view.steps[selected]!.id })}
            >
              {words.text('suspects.use-selected')}
            </button>
          )}
          {target !== final && (
            <button type="button" className="link" onClick={() => setChosen(undefined)}>
              {words.text(
                beforeEnd
                  ? 'suspects.use-replay'
                  : view.conversation
                    ? 'suspects.use-run'
                    : 'suspects.use-final',
              )}
            </button>
          )}
        </p>
      </header>
      {suspects.length > 0 ? (
        <section key={`${task} ${target}`} aria-label={words.text('suspects.list')}>
          <ShortList items={suspects}>
            {(suspect) => <SuspectCard suspect={suspect} rank={suspects.indexOf(suspect) + 1} />}
          </ShortList>
        </section>
      ) : (
        <div className="callout" data-tone="unstated">
          <h3>{words.text('suspects.none')}</h3>
          <p>{words.text(isWholeRun ? 'suspects.none-in-run' : 'suspects.none-why')}</p>
          {view.findings.length > 0 && (
            <p>{words.text('suspects.elsewhere', { count: view.findings.length })}</p>
          )}
        </div>
      )}
      {suspects.some(({ difference }) => difference) && (
        <p className="small muted">{words.text('difference.not-cause')}</p>
      )}
      {others.length > 0 && (
        <Section title={words.text('difference.others')}>
          <ShortList items={others}>
            {(difference) => (
              <>
                {difference.step !== null && (
                  <span className="muted">{stepNumber(difference.step)} </span>
                )}
                <DifferenceText difference={difference} />
              </>
            )}
          </ShortList>
        </Section>
      )}
      {suspects.length === 0 && actions.length > 0 && (
        <Section title={words.text('suspects.actions')}>
          <ShortList items={actions}>
            {(step) => (
              <>
                <StepHeading step={step} />
                <p className="small muted">{view.steps[step]!.arguments}</p>
              </>
            )}
          </ShortList>
        </Section>
      )}
      {view.statesConfidence && <ChainReliability reliability={found.reliability} />}
    </aside>
  );
}

function useSuspectsLit({ target, suspects }: Suspects, isWholeRun: boolean): void {
  const words = useWords();
  const step = stepTitle(words, useOpenTask((task) => task.view.steps)[target]!);
  useShowHighlight(
    useMemo(() => {
      if (suspects.length === 0) return undefined;
      const involved = suspects.flatMap((suspect) =>
        [suspect, ...suspect.findings, ...suspect.failures].map((each) => each.step),
      );
      return {
        steps: new Set(isWholeRun ? involved : [...involved, target]),
        caption: words.text(isWholeRun ? 'suspects.lit-run' : 'suspects.lit', {
          count: suspects.length,
          step,
        }),
      };
    }, [suspects, target, step, words, isWholeRun]),
  );
}
