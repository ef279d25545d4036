// Run as a child process: dies without warning in the given phase of an import.
import { openEngine } from '../../../electron/engine/index.ts';

const [path, file, fatalPhase] = process.argv.slice(2);
const engine = await openEngine({ path });
await engine.call(
  'imports.add',
  { files: engine.grant([file]).map(({ handle }) => handle) },
  {
    onProgress: ({ phase, done }) =>
      phase === fatalPhase && done > 0 && process.kill(process.pid, 'SIGKILL'),
  },
);
