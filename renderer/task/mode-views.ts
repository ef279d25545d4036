import type { ComponentType } from 'react';
import { CompareView } from './compare/compare-view.tsx';
import { ExplainView } from './explain/explain-view.tsx';
import { GraphView } from './graph/graph-view.tsx';
import { StepsTable } from './transcript/steps-table.tsx';
import type { TaskMode } from './common/task-mode.ts';

interface ModeView {
  View: ComponentType;
  /** It takes the whole task area: no headline, side panel or replay. */
  whole?: true;
}

/** A mode also needs the action `show-<mode>` and the wording `task.mode.<mode>`. */
export const MODE_VIEWS: Record<TaskMode, ModeView> = {
  graph: { View: GraphView },
  steps: { View: StepsTable },
  compare: { View: CompareView, whole: true },
  explain: { View: ExplainView, whole: true },
};
