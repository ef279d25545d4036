import { useEffect } from 'react';
import { create } from 'zustand';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { useOpenTask } from './task-store.ts';

/** Steps that a tool wants highlighted in place of the selection's own, with a line that says why. */
export interface Highlight {
  steps: ReadonlySet<number>;
  caption: string;
}

const useHighlightStore = create<{ highlight?: Highlight; view?: TaskView }>(() => ({}));

/** Highlights the steps for as long as the component is on screen. Memoise the argument. */
export function useShowHighlight(highlight: Highlight | undefined): void {
  const view = useOpenTask((task) => task.view);
  useEffect(() => {
    if (!highlight) return;
    useHighlightStore.setState({ highlight, view });
    return () =>
      useHighlightStore.setState((lit) =>
        lit.highlight === highlight ? { highlight: undefined } : lit,
      );
  }, [highlight, view]);
}

export function useHighlight(): Highlight | undefined {
  const view = useOpenTask((task) => task.view);
  return useHighlightStore((lit) => (lit.view === view ? lit.highlight : undefined));
}

export function HighlightCaption() {
  const highlight = useHighlight();
  return (
    highlight && (
      <p className="highlight-caption small" role="status">
        {highlight.caption}
      </p>
    )
  );
}
