import type { HostReply, HostRequest } from '../../../shared/api/host/channel.ts';
import type { Host, HostEvent } from '../../../shared/api/host/host.ts';
import { createReceipts } from '../../../shared/api/host/receipts.ts';
import { type Message, UserError } from '../../../shared/i18n/message.ts';
import { createPageState } from './page-state.ts';

type CommonHost = Omit<Host<File>, 'kind' | 'engine' | 'pickFiles' | 'acceptDropped' | 'saveFile'>;

/** The part of a host that is the same over any transport. */
export function linkHost(send: (request: HostRequest) => void) {
  const ready = Promise.withResolvers<CommonHost>();
  const receipts = createReceipts();
  const listeners = new Set<(event: HostEvent) => void>();
  const unheard: HostEvent[] = [];
  // Nothing waits for these, and a host that has gone is reported elsewhere.
  const {
    kept: pageState,
    start,
    enter,
  } = createPageState((request) => void receipts.expect((id) => send(request(id))).catch(() => {}));

  function emit(event: HostEvent): void {
    if (event.type === 'workspace') enter(event);
    if (listeners.size === 0) unheard.push(event);
    listeners.forEach((listener) => listener(event));
  }

  const methods: Omit<CommonHost, 'workspace' | 'preferences'> = {
    pageState,
    switchWorkspace: (to) => receipts.expect((id) => send({ type: 'switch-workspace', id, to })),
    openDatabase: (address, key) =>
      receipts.expect((id) => send({ type: 'open-database', id, address, key })),
    setPreferences: (preferences) =>
      receipts.expect((id) => send({ type: 'set-preferences', id, preferences })),
    onEvent(listener) {
      listeners.add(listener);
      unheard.splice(0).forEach(listener);
      return () => listeners.delete(listener);
    },
  };

  return {
    ready: ready.promise,
    emit,
    receive(reply: HostReply): void {
      if (reply.type === 'event') emit(reply.event);
      else if (reply.type === 'done') receipts.settle(reply);
      else {
        start(reply);
        ready.resolve({ ...methods, workspace: reply.workspace, preferences: reply.preferences });
      }
    },
    abandon(reason: Message): void {
      ready.reject(new UserError(reason.key, reason.values));
      receipts.abandon(reason);
    },
  };
}
