import type { Change } from '../../shared/api/commands/client.ts';
import type { Host, HostEvent } from '../../shared/api/host/host.ts';
import { runAction } from '../core/actions.ts';
import { refreshDatabase, useDatabase } from '../core/database.ts';
import { closeAllDialogs, openDialog } from '../core/dialogs.ts';
import { setTaskFilter } from '../core/filter-store.ts';
import { queueImport } from '../core/import-queue.ts';
import { forgetHistory } from '../core/navigation.ts';
import { dismissAll, notify } from '../core/notifications.ts';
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
    case 'login':
      return openDialog({ name: 'login', address: event.address, reason: event.reason });
    case 'notice':
      return notify(event.notice);
    case 'trouble':
      return notify(event.reason, { tone: 'danger' });
    case 'workspace':
      closeAllDialogs();
      forgetHistory();
      forgetReanalysis();
      setTaskFilter({});
      useSession.setState(({ workspaceSerial }) => ({
        workspace: event.workspace,
        workspaceSerial: workspaceSerial + 1,
      }));
      useDatabase.setState({}, true);
      return void refreshDatabase();
  }
}

function followDatabase(change: Change): void {
  if (change.topic === 'database' || change.topic === 'settings') void refreshDatabase();
  // Edits are sent in order, so one that arrives has none waiting before it.
  if (change.topic === 'conclusions' || (change.topic === 'tasks' && change.tasks))
    dismissAll('database.edit-kept');
}

export function followHost(host: Host<File>): void {
  host.engine.onChange(followReanalysis);
  host.engine.onChange(clearRemovedImportFilter);
  host.engine.onChange(followDatabase);
  host.onEvent(answer);
  void refreshDatabase();
}
