import { randomBytes } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, type ProxyOptions } from 'vite';

export interface PageServer {
  /** It holds a secret, as the address of `inquest serve` does. */
  url: string;
  /** For a page in a browser: passes its requests to this `inquest serve`, and reloads it. */
  forwardTo(address: string): void;
  close(): Promise<void>;
}

/** Serves the renderer from its sources on loopback, with hot reload. */
export async function startPageServer(root: string, outDir: string): Promise<PageServer> {
  const prefix = `/${randomBytes(24).toString('hex')}/`;
  let served: URL | undefined;
  let proxyInUse: ProxyOptions;
  const proxy: ProxyOptions = {
    changeOrigin: true,
    configure: (_server, options) => (proxyInUse = options),
    // A 404, until there is a server.
    bypass: () => (served ? undefined : false),
    rewrite: (path) => served!.pathname + path.slice(prefix.length),
  };
  const readable = ['renderer', 'shared', 'assets', 'node_modules'];
  const vite = await createServer({
    configFile: join(root, 'vite.config.ts'),
    // Plugins leave alone what lies under this name.
    cacheDir: join(outDir, 'node_modules'),
    clearScreen: false,
    server: {
      host: '127.0.0.1',
      cors: false,
      fs: { allow: readable.map((folder) => realpathSync(join(root, folder))) },
      proxy: { [`^${prefix}[a-z]`]: proxy },
    },
  });
  await vite.listen();
  return {
    url: new URL(prefix, vite.resolvedUrls!.local[0]).href,
    forwardTo(address) {
      served = new URL(address);
      Object.assign(proxyInUse, { target: served.origin, headers: { origin: served.origin } });
      vite.ws.send({ type: 'full-reload' });
    },
    close: () => vite.close(),
  };
}
