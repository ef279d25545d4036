import type { liveCommands } from '../../../shared/api/commands/imports.ts';
import { grantedPaths } from '../ingest/files/files.ts';
import type { Handlers } from './context.ts';

export const liveHandlers: Handlers<keyof typeof liveCommands> = {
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

  async 'live.stop'({ id }, { streams }) {
    await streams.stop(id);
    return null;
  },
};
