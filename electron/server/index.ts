import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { EngineClient } from '../../shared/api/commands/client.ts';
import type { FileHandle } from '../../shared/api/host/host.ts';
import { createServer, LOOPBACK } from '../engine/system/loopback.ts';
import { HostSession, type Launch } from '../host/host-session.ts';
import { createPages } from './pages.ts';
import { createRoutes } from './routes.ts';
import { createSwitchableEngine } from '../host/switchable-engine.ts';
import { Uploads } from './uploads.ts';

export interface RunningServer {
  /** It holds the secret: whoever has it can read and change the workspace. */
  url: string;
  engine: EngineClient;
  grant(paths: string[]): Promise<FileHandle[]>;
  close(): Promise<void>;
}

/** Serves the app to a browser on this machine. Port 0 takes any free one. */
export async function startServer({
  port,
  own,
  ...launch
}: Launch & {
  port: number;
  /** Never the samples, which take no data of the user's. */ own?: boolean;
}): Promise<RunningServer> {
  const engine = createSwitchableEngine();
  // Serving a named workspace must not change the one that the window and the commands use.
  const session = new HostSession(engine, { remembers: !launch.workspacePath });
  const secret = randomBytes(24).toString('hex');
  const uploads = new Uploads(engine);
  const pages = createPages(engine, session);
  const server = createServer(createRoutes({ secret, uploads, pages, session }));

  async function close(): Promise<void> {
    await pages.drain();
    server.close();
    server.closeAllConnections();
    await engine.close();
    uploads.removeAll();
  }

  try {
    // Someone is at the terminal, so a workspace that they named is refused there.
    if (launch.workspacePath) await session.openOwn(launch.workspacePath);
    else if (own) await session.switchTo('own');
    await session.launch(launch);
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    await close();
    throw error;
  }
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${secret}/`;
  return { url, engine, grant: (paths) => session.grant(paths), close };
}
