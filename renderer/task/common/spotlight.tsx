import { useEffect } from 'react';
import { create } from 'zustand';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { useOpenTask } from './task-store.ts';

/** Steps that a tool wants lit in place of the selection's own, with a line that says why. */
export interface Spotlight {
  steps: ReadonlySet<number>;
  caption: string;
}

const useLit = create<{ spotlight?: Spotlight; view?: TaskView }>(() => ({}));

/** Lights the steps for as long as the component is on screen. Memoise the argument. */
export function useSpotlightOn(spotlight: Spotlight | undefined): void {
  const view = useOpenTask((task) => task.view);
  useEffect(() => {
    if (!spotlight) return;
    useLit.setState({ spotlight, view });
    return () =>
      useLit.setState((lit) => (lit.spotlight === spotlight ? { spotlight: undefined } : lit));
  }, [spotlight, view]);
}

export function useSpotlight(): Spotlight | undefined {
  const view = useOpenTask((task) => task.view);
  return useLit((lit) => (lit.view === view ? lit.spotlight : undefined));
}

export function SpotlightCaption() {
  const spotlight = useSpotlight();
  return (
    spotlight && (
      <p className="spotlight-caption small" role="status">
        {spotlight.caption}
      </p>
    )
  );
}
