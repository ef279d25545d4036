import type { ScoreValue } from '../../../../shared/analysis/steps/outcome.ts';
import type { RunShape } from '../../../../shared/task/compare/likeness.ts';
import type { FleetStore } from '../fleet-store.ts';
import { outcomeOf } from './analysis/task-row.ts';
import { type Connection, reading } from './connection.ts';
import { readBlocks } from './fleet/read-blocks.ts';
import type { RollUpWriter } from './fleet/roll-up.ts';
import { sql } from './server/sql.ts';
import { refOf } from './tasks/list-tasks.ts';

/** A run to compare with is sought among its item's, and then among the latest. */
const MOST_RUN_SHAPES = 5000;
const MOST_SCORE_VALUES = 100_000;

export function clickhouseFleet(connection: Connection, rollUps: RollUpWriter): FleetStore {
  const { blockSteps, mostTasksRead } = connection.limits;
  return {
    mostTasksRead,
    blocks: reading(connection, (state) => readBlocks(state, blockSteps)),
    rollUp: (extent, signal) => rollUps.rollUp(extent, { signal, progress: () => {} }),

    async *runShapes(correct, itemId) {
      const { server, listed } = await connection.state();
      const ofItem = itemId === null ? sql`(1 = 0)` : sql`ifNull(item_id = ${itemId}, 0)`;
      const rows = await server.rows<{ id: string; run_shape: string }>(sql`
        SELECT id, run_shape FROM ${listed} AND (cell, id) GLOBAL IN (
          SELECT cell, id FROM ${listed} AND (outcome = ${outcomeOf(correct)} OR ${ofItem})
          ORDER BY ${ofItem} DESC, key DESC LIMIT ${MOST_RUN_SHAPES})
        ORDER BY key`);
      for (const { id, run_shape: text } of rows) yield [refOf(id), JSON.parse(text) as RunShape];
    },

    scoreCounts: reading(connection, async ({ server, listed }) => {
      const rows = await server.rows<{ name: string; text: string; tasks: number }>(sql`
        SELECT name, text, toFloat64(count()) AS tasks
        FROM (SELECT score_names, score_values FROM ${listed})
        ARRAY JOIN score_names AS name, score_values AS text
        GROUP BY name, text ORDER BY tasks DESC, name, text LIMIT ${MOST_SCORE_VALUES}`);
      return rows.map(({ name, text, tasks }) => ({
        name,
        value: JSON.parse(text) as ScoreValue,
        tasks,
      }));
    }),
  };
}
