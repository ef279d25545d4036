import { useEffect } from 'react';
import type { ServerAddress } from '../../../shared/model/imports/server.ts';
import { openDialog, useDialogs } from '../../core/dialogs.ts';
import { isTextField } from '../../core/keys.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost } from '../../core/session.ts';
import type { Target } from './use-connection.ts';

/** What the address says, if it is a trace's. It makes no request. */
export async function traceIn(target: Target): Promise<ServerAddress | undefined> {
  const address = await currentHost()
    .engine.call('servers.identify', target)
    .catch(() => undefined);
  return address?.traceId === undefined ? undefined : address;
}

/** A paste can be a slip, so only a server that this workspace has pulled from is asked at once. */
async function offer(text: string): Promise<void> {
  const trace = await traceIn({ address: text });
  if (!trace) return;
  const pulls = await currentHost().engine.call('servers.pulled', {});
  openDialog({ name: 'pull', address: text, opens: pulls.some(({ url }) => url === trace.url) });
}

/** A trace's address may be pasted anywhere that takes no text. */
export function usePastedAddress(): void {
  useEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      const text = clipboardData?.getData('text').trim() ?? '';
      if (isTextField(target) || useDialogs.getState().queue.length > 0) return;
      if (/^https?:\/\/\S+$/i.test(text)) offer(text).catch(notifyFailure);
    }
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);
}
