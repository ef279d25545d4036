import { readAddress } from '../../../importers/servers/registry.ts';
import type { serverCommands } from '../../../shared/api/commands/servers.ts';
import { keepKey } from '../system/key-store.ts';
import type { Handlers } from './context.ts';
import { rollUpAfter } from './imports.ts';

// The code that makes requests is loaded only once a server has been named.
export const serverHandlers: Handlers<keyof typeof serverCommands> = {
  'servers.identify': ({ address, kind }) => readAddress(address, kind, process.env).address,

  'servers.pulled': (_input, { store }) => store.ingest.pulls(),

  async 'servers.kind'(request, { signal }) {
    const { kindOf } = await import('../ingest/pull/connect.ts');
    return kindOf(request, { signal });
  },

  async 'servers.connect'(request, { signal }) {
    const { connect } = await import('../ingest/pull/connect.ts');
    const { projects, keyFrom } = await connect(request, { signal });
    return { projects, keyFrom };
  },

  async 'servers.keepKey'({ address, kind, key }) {
    await keepKey(readAddress(address, kind, process.env).address.url, key);
    return null;
  },

  async 'servers.pull'(request, context) {
    const { pullTraces } = await import('../ingest/pull/pull.ts');
    const result = await pullTraces(request, context);
    if (result.imported) await rollUpAfter(context);
    return result;
  },
};
