// One bundle serves the writer and the second thread that it starts.
import { parentPort, workerData } from 'node:worker_threads';
import { lowerPriority } from './threads/lower-priority.ts';
import type { WriterSetup } from './threads/remote-writer.ts';
import type { SecondThreadSetup } from './threads/second-thread.ts';

const setup = workerData as SecondThreadSetup | (WriterSetup & { script: string });
if ('second' in setup) {
  (await import('./serve-second-thread.ts')).serveSecondThread(parentPort!, setup);
} else {
  // Before the engine's code is loaded, which would otherwise hold up the window's first screen.
  if (setup.indexing) lowerPriority();
  (await import('./serve-writes.ts')).serveWrites(parentPort!, setup);
}
