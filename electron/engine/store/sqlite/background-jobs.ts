// What these leave undone is resumed on the next opening.
import type { BlockSize } from '../../../../shared/fleet/roll-ups/pack-blocks.ts';
import { BackgroundJob } from '../../system/background-job.ts';
import type { Connection } from './database/connection.ts';
import { fillIndex } from './derived/fill-index.ts';
import { firstUnindexed } from './derived/text-index.ts';
import { rollUp } from './fleet/roll-up.ts';

const INDEX_PAUSES = { leastMs: 50, mostMs: 5000, restPerMs: 1 };
/** The task list is drawn first. */
const ROLL_UP_PAUSES = { leastMs: 500, mostMs: 30_000, restPerMs: 4 };
/** Each report makes the window search again. */
const REPORT_MS = 1000;

/** After a failure, the window goes on saying that the index is incomplete. */
export function indexJob({ workspace, writer, emit }: Connection): BackgroundJob {
  const hasWork = () => firstUnindexed(workspace, 1).length > 0;
  let reportedAt = 0;
  async function afterBatch(signal: AbortSignal): Promise<void> {
    const more = hasWork();
    if (!more || Date.now() - reportedAt >= REPORT_MS) {
      reportedAt = Date.now();
      emit({ topic: 'search' });
    }
    if (more) await writer.lull(signal);
  }
  const job = new BackgroundJob(async (signal) => {
    if (!hasWork()) return;
    reportedAt = Date.now();
    await writer.lull(signal);
    await fillIndex(workspace, writer, signal, () => afterBatch(signal), { mustFinish: false });
    if (hasWork()) job.wake();
  }, INDEX_PAUSES);
  return job;
}

/** After a failure, views are only slower, and report any failure that they meet themselves. */
export function rollUpJob(connection: Connection, size: BlockSize): BackgroundJob {
  return new BackgroundJob(async (signal) => {
    // After any import that is under way, which stores the first roll-ups itself.
    await connection.writer.inTurn(async () => {}, signal);
    await connection.writer.lull(signal);
    await rollUp(connection, size, 'all', signal);
  }, ROLL_UP_PAUSES);
}
