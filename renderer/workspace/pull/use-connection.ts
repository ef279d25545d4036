import { useEffect, useRef, useState } from 'react';
import { Cancelled } from '../../../shared/api/commands/client.ts';
import { reasonOf } from '../../../shared/api/commands/protocol.ts';
import type { ServerAccess } from '../../../shared/api/commands/servers.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import type { ServerKey, ServerKind } from '../../../shared/model/imports/server.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost } from '../../core/session.ts';

export interface Target {
  address: string;
  kind?: ServerKind;
  project?: string;
}

export interface TypedKey extends ServerKey {
  remember: boolean;
}

/** `target` has the key that worked, if it was typed. */
export type Access = ServerAccess & { target: Target & { key?: ServerKey } };

/** By the server's address. A key that is not to be remembered lasts as long as the window. */
const typedKeys = new Map<string, ServerKey>();

export const forgetTypedKey = (url: string) => void typedKeys.delete(url);

export function isAboutKey({ key }: Message): boolean {
  return key.startsWith('pull.key-');
}

/** Asks a server for its projects, which also tries the key. The newest attempt wins. */
export function useConnection() {
  const [state, setState] = useState<{
    busy?: true;
    kind?: ServerKind;
    access?: Access;
    failure?: Message;
  }>({});
  const attempt = useRef<AbortController>(undefined);
  useEffect(() => () => attempt.current?.abort(), []);

  function reset(kind?: ServerKind): void {
    attempt.current?.abort();
    setState({ kind });
  }

  async function connect(named: Target, typed?: TypedKey): Promise<Access | undefined> {
    const { engine } = currentHost();
    attempt.current?.abort();
    const { signal } = (attempt.current = new AbortController());
    setState(({ kind }) => ({ kind, busy: true }));
    let kind: ServerKind | undefined;
    try {
      kind = await engine.call('servers.kind', named, { signal });
      const { url } = await engine.call('servers.identify', named, { signal });
      const key = typed ? { user: typed.user, secret: typed.secret } : typedKeys.get(url);
      const target = { ...named, kind, key };
      const access = { target, ...(await engine.call('servers.connect', target, { signal })) };
      if (signal.aborted) return undefined;
      if (key) typedKeys.set(url, key);
      if (key && typed?.remember)
        engine.call('servers.keepKey', { ...named, key }).catch(notifyFailure);
      setState({ kind, access });
      return access;
    } catch (error) {
      if (!signal.aborted && !(error instanceof Cancelled))
        setState({ kind, failure: reasonOf(error) });
      return undefined;
    }
  }

  return { ...state, connect, reset };
}
