import type { BlockSize } from '../../../../shared/fleet/roll-ups/pack-blocks.ts';
import type { FleetStore } from '../fleet-store.ts';
import { type Connection, reading } from './database/connection.ts';
import { storedShapes } from './derived/run-shapes.ts';
import { scoreCounts } from './derived/task-scores.ts';
import { readBlocks } from './fleet/read-blocks.ts';
import { rollUp } from './fleet/roll-up.ts';

export function sqliteFleet(connection: Connection, blockSize: BlockSize): FleetStore {
  const { workspace } = connection;
  return {
    mostTasksRead: Infinity,
    blocks: reading(workspace, readBlocks),
    rollUp: (extent, signal) => rollUp(connection, blockSize, extent, signal),
    async *runShapes(correct, itemId) {
      yield* storedShapes(workspace, correct, itemId);
    },
    scoreCounts: reading(workspace, scoreCounts),
  };
}
