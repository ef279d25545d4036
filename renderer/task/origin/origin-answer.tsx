import { useEffect, useMemo } from 'react';
import type { Origin } from '../../../shared/analysis/data-flow/origin.ts';
import { gistOf } from '../../../shared/base/text.ts';
import { stepTitle } from '../../../shared/task/view/step-words.ts';
import { useQuery } from '../../core/use-query.ts';
import { Gap, Sentence, useWords } from '../../core/words.tsx';
import { useShowHighlight } from '../common/highlight.tsx';
import { StepLink } from '../common/step-link.tsx';
import { taskChanged } from '../common/task-changed.ts';
import { useOpenTask } from '../common/task-store.ts';
import { OriginPath } from './origin-path.tsx';
import type { Traced } from './traced-value.ts';

export function OriginAnswer({ traced: { stepId, value } }: { traced: Traced }) {
  const words = useWords();
  const { task, steps } = useOpenTask((open) => open.view);
  const asking = useMemo(() => steps.findIndex(({ id }) => id === stepId), [steps, stepId]);
  const { data, error } = useQuery('origin.trace', { task, stepId, value }, taskChanged);
  if (error) return <p role="alert">{words.say(error)}</p>;
  if (data === null || asking < 0) return null;
  // While a live task grows, the answer and the view can be a moment apart.
  if (!data || (data.path.at(-1)?.step ?? asking) !== asking)
    return <p className="muted">{words.text('origin.searching')}</p>;
  return <Answer origin={data} asking={asking} value={gistOf(value, 60)} />;
}

function verdictKey({ first, unrecorded }: Origin, asking: number) {
  if (first === null) return 'origin.nowhere';
  if (first !== asking) return 'origin.found';
  return unrecorded > 0 ? 'origin.here-perhaps' : 'origin.here';
}

function Answer({ origin, asking, value }: { origin: Origin; asking: number; value: string }) {
  const words = useWords();
  const steps = useOpenTask((open) => open.view.steps);
  const { first, source, path, sightings, upstream, unrecorded } = origin;
  const inherited = first !== null && first !== asking;
  // The answer takes room from the inspector, and could push the picked value out of sight.
  useEffect(() => {
    document.querySelector('.pickable:focus')?.scrollIntoView({ block: 'nearest' });
  }, []);
  useShowHighlight(
    useMemo(() => {
      if (first === null) return undefined;
      return {
        steps: new Set(path.map(({ step }) => step)),
        caption: words.text(first === asking ? 'origin.lit-here' : 'origin.lit', {
          value,
          first: stepTitle(words, steps[first]!),
          step: stepTitle(words, steps[asking]!),
        }),
      };
    }, [first, path, asking, value, steps, words]),
  );

  return (
    <>
      <p>
        <Sentence
          id={verdictKey(origin, asking)}
          values={{
            value,
            upstream,
            first: <StepLink step={first ?? asking} />,
            step: <StepLink step={asking} />,
          }}
        />
        <Gap />
        {first === asking && upstream > 0 && unrecorded === 0 && words.text('origin.here-why')}
      </p>
      {source !== null && source !== first && (
        <p>
          <Sentence id="origin.supplied" values={{ source: <StepLink step={source} /> }} />
        </p>
      )}
      {unrecorded > 0 && (
        <p className="small toned" data-tone="medium">
          {words.text(inherited ? 'origin.unrecorded-earlier' : 'origin.unrecorded', {
            count: unrecorded,
          })}
        </p>
      )}
      {sightings.map(({ part, key, before, match, after }) => (
        <figure key={part} className="origin-occurrence small">
          <figcaption className="muted">{words.text('origin.in', { part })}</figcaption>
          {key !== undefined && <span className="muted">{gistOf(key, 40)}: </span>}
          {before}
          <mark>{gistOf(match, 160)}</mark>
          {after}
        </figure>
      ))}
      {inherited && /^\d\d?$/.test(value) && (
        <p className="small muted">{words.text('origin.by-chance')}</p>
      )}
      {inherited && <OriginPath path={path} />}
    </>
  );
}
