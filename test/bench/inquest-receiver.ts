import { join } from 'node:path';
import { openBuilt, untilIndexed } from './built-engine.ts';

/** Like the other servers that take spans. `settle` waits for the work that is left to the background. */
export async function startInquest(folder) {
  const engine = await openBuilt(join(folder, 'spans.inquest'), { indexing: true });
  const { name: url } = await engine.call('live.receive', { port: 0 });
  const stored = async () => (await engine.call('imports.list', {}))[0].files[0].records;
  return { url, stored, settle: () => untilIndexed(engine), stop: () => engine.close() };
}
