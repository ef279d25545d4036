import { useMemo } from 'react';
import { hiddenInternalSteps } from '../../../shared/task/view/opening.ts';
import { useWords } from '../../core/words.tsx';
import { refold, setShowInternal, useOpenTask } from './task-store.ts';

/** Says how much is out of sight, whenever anything is. */
export function HiddenSteps({
  withFolds = false,
  withInternal = true,
}: {
  withFolds?: boolean;
  withInternal?: boolean;
}) {
  const words = useWords();
  const view = useOpenTask((task) => task.view);
  const showInternal = useOpenTask((task) => task.showInternal);
  const picture = useOpenTask((task) => (withFolds ? task.picture : undefined));
  // Only the log's own steps count, as in the header.
  const folded = useMemo(() => {
    let count = 0;
    for (const { fold, steps } of picture?.nodes ?? [])
      if (fold) for (const step of steps) if (!view.steps[step]!.role) count++;
    return count;
  }, [picture, view]);
  const reshaped = useOpenTask(
    ({ folding }) => withFolds && folding.pinned.size + folding.cuts.size > 1,
  );
  const internal = useMemo(
    () =>
      !withInternal
        ? 0
        : hiddenInternalSteps(view).reduce(
            (count, hidden, step) => count + Number(hidden && !view.steps[step]!.role),
            0,
          ),
    [view, withInternal],
  );
  if (internal + folded === 0) return null;

  return (
    <p className="hidden-steps small muted">
      {folded > 0 && (
        <span>
          {words.text('hidden.folded', { count: folded, total: view.events })}{' '}
          {reshaped && (
            <button type="button" className="link" onClick={refold}>
              {words.text('hidden.refold')}
            </button>
          )}
        </span>
      )}
      {internal > 0 && (
        <span>
          {words.text(showInternal ? 'hidden.internal-shown' : 'hidden.internal', {
            count: internal,
          })}{' '}
          <button type="button" className="link" onClick={() => setShowInternal(!showInternal)}>
            {words.text(showInternal ? 'hidden.hide' : 'hidden.show')}
          </button>
        </span>
      )}
    </p>
  );
}
