import { reasonOf, type Request, serveEngine } from '../../shared/api/commands/protocol.ts';
import type { Receipt } from '../../shared/api/host/receipts.ts';
import { createSwitchableEngine } from '../host/switchable-engine.ts';
import type { EngineRequest } from './engine-supervisor.ts';

// The utility process: orders come from the main process, and commands from the page's own port.
const engine = createSwitchableEngine();

function servePage(port: Electron.MessagePortMain): void {
  const service = serveEngine(engine, (reply) => port.postMessage(reply));
  port.on('message', ({ data }) => data && service.receive(data as Request));
  port.on('close', () => service.close());
  port.start();
}

async function obey(order: EngineRequest, ports: Electron.MessagePortMain[]): Promise<void> {
  if (order.type === 'open') await engine.open(order.target);
  else if (order.type === 'grant') await engine.grant(order.grants);
  else if (order.type === 'back-up') await engine.backUp(order.path, order.target);
  else if (order.type === 'close') await engine.close();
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
