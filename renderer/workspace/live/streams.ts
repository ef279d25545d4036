import type { Change, EngineClient } from '../../../shared/api/commands/client.ts';
import type { LiveStream } from '../../../shared/model/imports/live-stream.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost, useSession } from '../../core/session.ts';
import { useQuery } from '../../core/use-query.ts';
import type { Scale } from './stream-status.tsx';

const liveChanged = ({ topic }: Change) => topic === 'live';

export function useStreams(): LiveStream[] {
  return useQuery('live.list', {}, liveChanged).data ?? [];
}

/** The samples take no data of the user's. */
async function ownEngine(): Promise<EngineClient> {
  const host = currentHost();
  if (useSession.getState().workspace.sample) await host.switchWorkspace('own');
  return host.engine;
}

export async function startReceiver(
  port: number,
  scale: Scale,
  allowHosts: string[],
): Promise<void> {
  await (await ownEngine()).call('live.receive', { port, allowHosts, options: scale && { scale } });
}

export function allowHost(host: string): void {
  currentHost().engine.call('live.allowHost', { host }).catch(notifyFailure);
}

export async function chooseAndFollow(kind: 'file' | 'folder', scale: Scale): Promise<void> {
  const files = (await currentHost().pickFiles(kind)).map(({ handle }) => handle);
  if (files.length > 0)
    await (await ownEngine()).call('live.follow', { files, options: scale && { scale } });
}

export function stopStream({ id }: LiveStream): void {
  currentHost().engine.call('live.stop', { id }).catch(notifyFailure);
}
