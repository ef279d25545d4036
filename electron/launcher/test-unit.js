// `npm run test:unit`, which needs no build. Arguments go to Vitest.
import { join } from 'node:path';
import { install, ROOT } from './checkout.js';
import { launch } from './launch.js';
import { run } from './run.js';

launch(async () => {
  await install(ROOT);
  const vitest = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs');
  const args = [vitest, 'run', '--project=unit*', ...process.argv.slice(2)];
  process.exitCode = await run(process.execPath, args, { cwd: ROOT });
});
