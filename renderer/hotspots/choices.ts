import { create } from 'zustand';
import type { Grouping } from '../../shared/hotspots/groups.ts';
import type { Split } from '../../shared/hotspots/split.ts';
import type { TableName } from '../../shared/hotspots/tools/rows.ts';
import { useFleetFilter } from '../fleet/fleet-filter.ts';

/** Kept outside the view, so that coming back from a task finds it as it was left. */
export const useChoices = create<{ by: Grouping; split?: Split }>(() => ({ by: 'step' }));

export type Measure = 'laundering' | TableName;

/** What the comparison shows. Apart from the choices, since it asks nothing of the engine. */
export const useMeasure = create<{ measure?: Measure }>(() => ({}));

// Other tasks may not have the chosen versions or day. A change of workspace resets the filter too.
useFleetFilter.subscribe(() => useChoices.setState({ split: undefined }));
