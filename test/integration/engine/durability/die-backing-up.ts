// Run as a child process: dies without warning once the copy holds some pages.
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backUp } from '../../../../electron/engine/store/sqlite/back-up.ts';

const [path, target] = process.argv.slice(2);
const folder = dirname(target);
const begun = (name) => name.endsWith('.partial') && statSync(join(folder, name)).size > 0;
const watch = () =>
  readdirSync(folder).some(begun) ? process.kill(process.pid, 'SIGKILL') : setImmediate(watch);
watch();
await backUp(path, target);
process.exit();
