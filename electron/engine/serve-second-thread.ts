import type { MessagePort } from 'node:worker_threads';
import { SPLIT_FILE } from './ingest/files/split-file.ts';
import { CHECK_INTEGRITY } from './store/sqlite/back-up.ts';
import { connectToRead } from './store/sqlite/database/connect.ts';
import { PREPARE_ROWS } from './store/sqlite/derived/derive-many.ts';
import { PREPARE_DOCUMENTS } from './store/sqlite/derived/fill-index.ts';
import { COUNT_ROLL_UPS } from './store/sqlite/fleet/count-roll-ups.ts';
import { PREPARE_GROWN } from './store/sqlite/imports/live-analysis.ts';
import type { SecondThreadSetup } from './threads/second-thread.ts';
import { serveJobs } from './threads/serve-jobs.ts';

const JOBS = [
  SPLIT_FILE,
  PREPARE_ROWS,
  PREPARE_GROWN,
  PREPARE_DOCUMENTS,
  COUNT_ROLL_UPS,
  CHECK_INTEGRITY,
];

/** The second thread's own side. */
export function serveSecondThread(port: MessagePort, { path }: SecondThreadSetup): void {
  const workspace = connectToRead(path);
  serveJobs(port, JOBS, workspace, () => workspace.db.close());
}
