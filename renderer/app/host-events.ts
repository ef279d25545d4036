import type { Host, HostEvent } from '../../shared/api/host/host.ts';
import { runAction } from '../core/actions.ts';
import { closeAllDialogs } from '../core/dialogs.ts';
import { setTaskFilter } from '../core/filter-store.ts';
import { queueImport } from '../core/import-queue.ts';
import { forgetHistory } from '../core/navigation.ts';
import { notify } from '../core/notifications.ts';
import { useSession } from '../core/session.ts';
import { clearRemovedImportFilter } from '../workspace/imports/removed-import-filter.ts';
import { followReanalysis, forgetReanalysis } from '../workspace/settings/reanalysis.tsx';

function answer(event: HostEvent): void {
  switch (event.type) {
    case 'action':
      return void runAction(event.action);
    case 'files':
      return queueImport(event);
    case 'preferences':
      return useSession.setState({ preferences: event.preferences });
    case 'notice':
      return notify(event.notice);
    case 'trouble':
      return notify(event.reason, { tone: 'danger' });
    case 'workspace':
      closeAllDialogs();
      forgetHistory();
      forgetReanalysis();
      setTaskFilter({});
      return useSession.setState(({ workspaceSerial }) => ({
        workspace: event.workspace,
        workspaceSerial: workspaceSerial + 1,
      }));
  }
}

export function followHost(host: Host<File>): void {
  host.engine.onChange(followReanalysis);
  host.engine.onChange(clearRemovedImportFilter);
  host.onEvent(answer);
}
