import { create } from 'zustand';
import type { Grouping } from '../../../shared/fleet/hotspots/counts/groups.ts';
import type { Split } from '../../../shared/fleet/hotspots/counts/split.ts';
import type { TableName } from '../../../shared/fleet/hotspots/tools/rows.ts';
import { useSession } from '../../core/session.ts';

/** Kept outside the view, so that coming back from a task finds it as it was left. */
export const useChoices = create<{ by: Grouping; split?: Split }>(() => ({ by: 'step' }));

export type Measure = 'laundering' | TableName;

/** What the comparison shows. Apart from the choices, since it asks nothing of the engine. */
export const useMeasure = create<{ measure?: Measure }>(() => ({}));

useSession.subscribe((now, before) => {
  if (now.workspaceSerial !== before.workspaceSerial) useChoices.setState({ split: undefined });
});
