import { create } from 'zustand';
import type { Grouping } from '../../shared/fleet/calibration/calibration.ts';
import {
  LABEL_SOURCES,
  type LabelSource,
  type Selection,
} from '../../shared/fleet/calibration/selection.ts';
import type { TaskFilter } from '../../shared/task/search/filter.ts';
import type { DrillDownLink } from './drill-down.ts';
import { useSession } from './session.ts';

/** The steps that a figure counts. */
export interface Scope {
  filter: TaskFilter;
  selection: Selection;
}

interface Choices {
  labels: LabelSource[];
  focus: Selection | undefined;
  grouping: Grouping;
  percent: number;
}

const START: Choices = {
  labels: [...LABEL_SOURCES],
  focus: undefined,
  grouping: 'step',
  percent: 80,
};

/** Kept outside the view, so that coming back from a task finds it as it was left. */
export const useChoices = create<Choices>(() => START);

useSession.subscribe((now, before) => {
  if (now.workspaceSerial !== before.workspaceSerial) useChoices.setState(START);
});

export function linkTo(
  label: string,
  { filter, selection }: Scope,
  slice?: Selection,
): DrillDownLink {
  return {
    label,
    drillDown: {
      command: 'calibration.behind',
      input: { filter, selection: { ...selection, ...slice } },
    },
  };
}
