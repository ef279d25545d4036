import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { reasonOf, type Request, serveEngine } from '../../shared/api/commands/protocol.ts';
import type { Receipt } from '../../shared/api/host/receipts.ts';
import { createSwitchableEngine } from '../host/switchable-engine.ts';
import type { EngineRequest } from './engine-supervisor.ts';

// The utility process: orders come from the main process, and commands from the page's own port.
const engine = createSwitchableEngine();
const PAGE_CLOSING_MS = 2000;
let pageClosed: Promise<unknown> = Promise.resolve();

function servePage(port: Electron.MessagePortMain): void {
  const service = serveEngine(engine, (reply) => port.postMessage(reply));
  port.on('message', ({ data }) => data && service.receive(data as Request));
  port.on('close', () => service.close());
  pageClosed = once(port, 'close');
  port.start();
}

/** The order to close comes by another route than the page's last edits, and may overtake them. */
async function close(): Promise<void> {
  await Promise.race([pageClosed, delay(PAGE_CLOSING_MS)]);
  await engine.close();
}

async function obey(order: EngineRequest, ports: Electron.MessagePortMain[]): Promise<void> {
  if (order.type === 'open') await engine.open(order.target);
  else if (order.type === 'grant') await engine.grant(order.grants);
  else if (order.type === 'back-up') await engine.backUp(order.path, order.target);
  else if (order.type === 'close') await close();
  else ports.forEach(servePage);
}

process.parentPort.on('message', ({ data, ports }) => {
  const { id, order } = data as { id: number; order: EngineRequest };
  const finish = (receipt: Receipt) => process.parentPort.postMessage(receipt);
  obey(order, ports).then(
    () => finish({ id }),
    (error) => finish({ id, refusal: reasonOf(error) }),
  );
});
