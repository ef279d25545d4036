import type { importCommands } from '../../../shared/api/commands/imports.ts';
import { addImport } from '../ingest/files/add-import.ts';
import { grantedPaths } from '../ingest/files/files.ts';
import { unlessCancelled } from '../system/errors.ts';
import type { Context, Handlers } from './context.ts';

/** The import stands whatever becomes of this. A temporary workspace is seldom asked twice. */
export async function rollUpAfter({ store, signal }: Context): Promise<void> {
  if (store.path !== null) await store.fleet.rollUp('opening', signal).catch(() => undefined);
}

export const importHandlers: Handlers<keyof typeof importCommands> = {
  'imports.add': ({ files, ...request }, context) =>
    context.store.ingest.inTurn(async () => {
      const result = await addImport(grantedPaths(files, context.grants), request, context);
      if (result.outcome === 'imported') await rollUpAfter(context);
      return result;
    }, context.signal),

  async 'imports.remove'({ importId }, context) {
    const { ingest } = context.store;
    await ingest.inTurn(() => ingest.remove(importId, context), context.signal);
    return null;
  },

  'imports.list': ({ task }, { store }) => store.ingest.reports(task),

  'imports.rejections': (page, { store }) => store.ingest.rejections(page),

  'live.list': (_input, { streams }) => streams.list(),

  'live.receive': ({ port, allowHosts, ...reading }, { streams }) =>
    streams.receive(port, allowHosts, reading),

  'live.allowHost'({ host }, { streams }) {
    streams.allowHost(host);
    return null;
  },

  async 'live.follow'({ files, ...reading }, { streams, grants, signal }) {
    const started = [];
    for (const path of grantedPaths(files, grants))
      started.push(await streams.follow(path, reading, signal));
    return started;
  },

  async 'live.catchUp'(_input, { store, signal }) {
    await unlessCancelled(store.ingest.catchUp(), signal);
    return null;
  },

  async 'live.stop'({ id }, { streams }) {
    await streams.stop(id);
    return null;
  },
};
