import { useEffect, useMemo, useState } from 'react';
import { type Attempt, type Gate, trialSchema } from '../../../shared/task/gates/gate.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Section } from '../common/section.tsx';
import { taskChanged } from '../common/task-changed.ts';
import { Button } from '../../ui/controls.tsx';
import { CountFigures } from './count-figures.tsx';
import { TrialCallout } from './trial-callout.tsx';

interface ResultsProps {
  task: TaskRef;
  gate: Gate;
  /** Called with each result as it arrives. It must keep its identity between renders. */
  onResult: ((attempt: Attempt) => void) | undefined;
}

export function GateResults({ task, gate, onResult }: ResultsProps) {
  const words = useWords();
  const [cancelledGate, setCancelledGate] = useState<Gate>();
  const cancelled = cancelledGate === gate;
  const tried = useQuery('gates.try', { task, gate }, taskChanged);
  const replay = useQuery('gates.tally', cancelled ? null : { gate });
  const { progress } = replay;

  const answer = tried.stale ? undefined : tried.data;
  const trial = useMemo(() => answer && trialSchema.parse(answer), [answer]);
  const tally = (replay.stale ? undefined : replay.data) ?? null;
  useEffect(() => {
    if (trial) onResult?.({ gate, trial, tally });
  }, [gate, trial, tally, onResult]);

  const error = tried.error ?? replay.error;
  // The last figures stay while a threshold moves, but not through a long replay of another gate.
  const waiting = replay.stale && (progress !== undefined || !replay.data);
  return (
    <>
      {tried.data && tried.answered && (
        <TrialCallout gate={tried.answered.gate} trial={tried.data} quoted={tried.data.quoted} />
      )}
      {error && <p role="alert">{words.say(error)}</p>}
      <Section title={words.text('gate.workspace')}>
        {cancelled ? (
          <div className="row">
            <p className="grow muted">{words.text('gate.tally.none')}</p>
            <Button onClick={() => setCancelledGate(undefined)}>{words.text('gate.resume')}</Button>
          </div>
        ) : waiting ? (
          <div className="row">
            <label className="grow gate-progress small muted">
              {progress
                ? words.text('gate.progress', { done: progress.done, total: progress.total ?? 0 })
                : words.text('gate.starting')}
              <progress value={progress?.done} max={progress?.total ?? undefined} />
            </label>
            <Button onClick={() => setCancelledGate(gate)}>{words.text('gate.cancel')}</Button>
          </div>
        ) : (
          replay.data &&
          replay.answered && <CountFigures gate={replay.answered.gate} tally={replay.data} />
        )}
      </Section>
    </>
  );
}
