import { create } from 'zustand';
import { Cancelled } from '../../shared/api/commands/client.ts';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import type { Message } from '../../shared/i18n/message.ts';
import type { DatabaseStatus } from '../../shared/model/imports/database.ts';
import { useSession } from './session.ts';

/** Of a workspace in ClickHouse: how it last stood, and why the server cannot be asked now. */
export const useDatabase = create<{ status?: DatabaseStatus; trouble?: Message }>(() => ({}));

export const useIsDatabase = () => useSession(({ workspace }) => workspace.address !== undefined);

export const useCanEdit = () => useDatabase(({ status }) => !status?.readOnly);

let lastAsked = 0;

export async function refreshDatabase(): Promise<void> {
  const { host, workspace } = useSession.getState();
  const asked = ++lastAsked;
  if (workspace.address === undefined) return useDatabase.setState({}, true);
  try {
    const status = (await host.engine.call('database.status', {})) ?? undefined;
    if (asked === lastAsked) useDatabase.setState({ status }, true);
  } catch (error) {
    if (asked === lastAsked && !(error instanceof Cancelled))
      useDatabase.setState({ trouble: reasonOf(error) });
  }
}
