import { setTimeout as delay } from 'node:timers/promises';
import { MessageChannelMain, type MessagePortMain, utilityProcess } from 'electron';
import { createReceipts } from '../../shared/api/host/receipts.ts';
import { message } from '../../shared/i18n/message.ts';
import { INSTALLED } from '../host/installed.ts';
import type { EngineControl, Grant, WorkspaceTarget } from '../host/switchable-engine.ts';

export type EngineRequest =
  | { type: 'open'; target: WorkspaceTarget }
  | { type: 'grant'; grants: Grant[] }
  | { type: 'back-up'; path: string; target: string }
  | { type: 'serve-page' }
  | { type: 'close' };

/** An import cut short after this is swept at the next start. */
const CLOSING_MS = 5000;

export interface EngineSupervisor extends EngineControl {
  portForPage(): MessagePortMain;
}

/** Runs the engine in a utility process. After `onDeath`, the next order starts a new one. */
export function superviseEngine(onDeath: () => void): EngineSupervisor {
  const receipts = createReceipts();
  const granted: Grant[][] = [];
  let child: Electron.UtilityProcess | undefined;
  let closing = false;

  function start(): Electron.UtilityProcess {
    child = utilityProcess.fork(INSTALLED.engineProcess, [], { serviceName: 'Inquest engine' });
    child.on('message', receipts.settle);
    child.once('exit', () => {
      child = undefined;
      receipts.abandon(message('host.engine-stopped'));
      if (!closing) onDeath();
    });
    tell({ type: 'grant', grants: granted.flat() });
    return child;
  }

  function ask(order: EngineRequest, ports: MessagePortMain[] = []): Promise<void> {
    const running = child ?? start();
    return receipts.expect((id) => running.postMessage({ id, order }, ports));
  }

  /** For orders that fail only if the process dies, which `onDeath` reports. */
  function tell(order: EngineRequest, ports?: MessagePortMain[]): void {
    ask(order, ports).catch(() => {});
  }

  // At once, so that it loads while the window is being made.
  start();
  return {
    open: (target) => ask({ type: 'open', target }),
    grant(grants) {
      granted.push(grants);
      return ask({ type: 'grant', grants });
    },
    backUp: (path, target) => ask({ type: 'back-up', path, target }),
    portForPage() {
      const { port1, port2 } = new MessageChannelMain();
      tell({ type: 'serve-page' }, [port1]);
      return port2;
    },
    async close() {
      closing = true;
      if (child) await Promise.race([ask({ type: 'close' }).catch(() => {}), delay(CLOSING_MS)]);
      child?.kill();
    },
  };
}
