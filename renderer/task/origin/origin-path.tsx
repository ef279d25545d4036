import { useMemo, useState } from 'react';
import type { Origin } from '../../../shared/analysis/data-flow/origin.ts';
import { useWords } from '../../core/words.tsx';
import { Section, ShortList } from '../common/section.tsx';
import { StepLink } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';

type Stops = Origin['path'];

const LONGEST_OPEN_RUN = 2;

/** Neighbours that do not hold the value stay together, so that those that do are not lost among them. */
function runsOf(path: Stops): Stops[] {
  const runs: Stops[] = [];
  path.forEach((stop, index) => {
    const joins = !stop.holds && path[index - 1]?.holds === false && index < path.length - 1;
    if (joins) runs.at(-1)!.push(stop);
    else runs.push([stop]);
  });
  return runs;
}

export function OriginPath({ path }: { path: Stops }) {
  const words = useWords();
  const steps = useOpenTask((open) => open.view.steps);
  const runs = useMemo(
    () => runsOf(path.filter(({ step }) => steps[step]!.role !== 'join')),
    [path, steps],
  );
  return (
    <Section title={words.text('origin.path')}>
      <ShortList items={runs}>{(run) => <Run stops={run} />}</ShortList>
    </Section>
  );
}

function Run({ stops }: { stops: Stops }) {
  const words = useWords();
  const [open, setOpen] = useState(stops.length <= LONGEST_OPEN_RUN);
  if (!open)
    return (
      <div className="origin-stop">
        <button type="button" className="link small muted" onClick={() => setOpen(true)}>
          {words.text('origin.between', { count: stops.length })}
        </button>
      </div>
    );
  return (
    <ShortList items={stops}>
      {({ step, holds }) => (
        <div className="origin-stop" data-holds={holds}>
          <StepLink step={step} />{' '}
          {holds && <span className="tag">{words.text('origin.holds')}</span>}
        </div>
      )}
    </ShortList>
  );
}
