import { startLayoutWorker } from './layout-worker.ts';

/** Cytoscape is a third of the page's code, and the task list need not wait for it. */
export const loadGraphCanvas = () => import('./graph-canvas.ts');

/** Loading Cytoscape and ELK takes longer than most layouts, so it starts while a task is being read. */
export function prepareGraph(): void {
  startLayoutWorker();
  void loadGraphCanvas();
}
