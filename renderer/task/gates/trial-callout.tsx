import { Fragment, useEffect, useMemo } from 'react';
import type { Gate, Trial } from '../../../shared/task/gates/gate.ts';
import { trialMessages } from '../../../shared/task/gates/sentences.ts';
import { useWords } from '../../core/words.tsx';
import { useShowHighlight } from '../common/highlight.tsx';
import { PhraseText } from '../common/step-link.tsx';
import { revealStepById, useOpenTask } from '../common/task-store.ts';

const TONES = { held: 'accent', late: 'low', passed: 'unstated', unjudged: 'unstated' };

interface CalloutProps {
  gate: Gate;
  trial: Trial;
  /** The user’s words, or the argument, that broke a check. */
  quoted: string | undefined;
}

/** What the gate would have done to the open task, with the stop highlighted in the graph. */
export function TrialCallout({ gate, trial, quoted }: CalloutProps) {
  const words = useWords();
  const steps = useOpenTask((task) => task.view.steps);
  const stopped = useMemo(() => {
    if (!('stop' in trial)) return undefined;
    const link = (id: string) => ({ step: steps.findIndex((step) => step.id === id) });
    const links = { stop: link(trial.stop.id), last: link(trial.last.id) };
    const caption = words.text('gate.highlight', { result: trial.result, stop: trial.stop.name });
    return { links, highlight: { steps: new Set([links.stop.step]), caption } };
  }, [trial, steps, words]);
  useShowHighlight(stopped?.highlight);

  // In a long task the stop may be folded away or off screen.
  const stopId = 'stop' in trial ? trial.stop.id : undefined;
  useEffect(() => {
    if (stopId !== undefined) revealStepById(stopId);
  }, [stopId]);

  return (
    <div className="callout" data-tone={TONES[trial.result]} role="status">
      <h3>{words.text(`gate.result.${trial.result}`)}</h3>
      {trialMessages(gate, trial).map(({ key, values }, index) => (
        <Fragment key={key}>
          <p>
            <PhraseText
              phrase={{
                key,
                values: { ...(values as Record<string, string | number>), ...stopped?.links },
              }}
            />
          </p>
          {index === 0 && quoted && <blockquote className="check-quote">{quoted}</blockquote>}
        </Fragment>
      ))}
    </div>
  );
}
