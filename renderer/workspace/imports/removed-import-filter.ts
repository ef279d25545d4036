import type { Change } from '../../../shared/api/commands/client.ts';
import {
  refineFleetFilter,
  refineTaskFilter,
  useFleetFilter,
  useTaskFilter,
} from '../../core/filter-store.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost } from '../../core/session.ts';
import { importsChanged } from '../../core/use-query.ts';

const FILTERS = [
  { chosen: () => useTaskFilter.getState().filter.importId, refine: refineTaskFilter },
  { chosen: () => useFleetFilter.getState().filter.importId, refine: refineFleetFilter },
];

/** An import can go by removal, by being read again or with its last task. No control could then show its filter. */
export function clearRemovedImportFilter(change: Change): void {
  if (!importsChanged(change)) return;
  for (const { chosen, refine } of FILTERS) {
    const importId = chosen();
    if (importId === undefined) continue;
    currentHost()
      .engine.call('imports.list', {})
      .then((imports) => {
        if (chosen() === importId && !imports.some(({ id }) => id === importId))
          refine({ importId: undefined });
      }, notifyFailure);
  }
}
