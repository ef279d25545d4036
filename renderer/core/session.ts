import { create } from 'zustand';
import type { Host, Preferences, WorkspaceInfo } from '../../shared/api/host/host.ts';

interface Session {
  host: Host<File>;
  workspace: WorkspaceInfo;
  /** Rises each time another workspace is opened. */
  workspaceSerial: number;
  preferences: Preferences;
}

/** Filled by `startSession` before anything is drawn. */
export const useSession = create<Session>(() => ({}) as Session);

export function startSession(host: Host<File>): void {
  const { workspace, preferences } = host;
  useSession.setState({ host, workspace, preferences, workspaceSerial: 0 });
}

export function currentHost(): Host<File> {
  return useSession.getState().host;
}
