import { useMemo } from 'react';
import { GRAPH_KINDS } from '../../../shared/drawing/picture.ts';
import { useWords } from '../../core/words.tsx';
import { HiddenSteps } from '../common/hidden-steps.tsx';
import { setGraph, setShowAll, useOpenTask } from '../common/task-store.ts';
import { Segmented } from '../../ui/controls.tsx';

function ShownCount() {
  const words = useWords();
  const { view, picture, showAll } = useOpenTask();
  const [shown, total] = useMemo(() => {
    const own = view.steps.flatMap(({ role }, index) => (role === 'join' ? [] : index));
    return [own.filter((index) => picture.nodeOfStep[index]! >= 0).length, own.length];
  }, [view, picture]);
  if (shown === total && !showAll) return null;
  return (
    <p className="small muted" title={words.text('flow.what-is-shown')}>
      {words.text('flow.shown', { shown, total })}{' '}
      <button type="button" className="link" onClick={() => setShowAll(!showAll)}>
        {words.text(showAll ? 'flow.show-fewer' : 'flow.show-all')}
      </button>
    </p>
  );
}

export function GraphToolbar() {
  const words = useWords();
  const graph = useOpenTask((task) => task.graph);
  return (
    <div className="graph-toolbar">
      <Segmented
        label={words.text('graph.kinds')}
        value={graph}
        onChange={setGraph}
        options={GRAPH_KINDS.map((value) => ({ value, label: words.text(`graph.${value}`) }))}
      />
      {graph === 'data-flow' && <ShownCount />}
      <HiddenSteps withFolds withInternal={graph === 'sequence'} />
    </div>
  );
}
