import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MIGRATIONS } from '../../../../electron/engine/store/sqlite/database/migrations.ts';
import { scratch, taskRef } from '../scratch.ts';
import { contentsOf, mappedTable } from './contents.ts';

describe.each(MIGRATIONS.map((_, at) => at + 1))(
  'the invented workspace of format %i',
  (format) => {
    const released = join(import.meta.dirname, 'released', `format-${format}`);

    it.each([
      ['as it was saved', 'SELECT 1'],
      [
        'when all that is derived is rebuilt',
        `DELETE FROM properties WHERE name = 'derived_layout'`,
      ],
    ])('opens whole %s', async (_when, sql) => {
      const temp = scratch({ indexing: true });
      copyFileSync(`${released}.inquest`, temp.path);
      temp.withDatabase((db) => db.exec(sql));
      const engine = await temp.open();
      await engine.settled();

      expect(await contentsOf(engine)).toMatchObject(JSON.parse(readFileSync(`${released}.json`)));
      expect(await engine.call('tasks.open', { task: taskRef('injury-claim') })).toMatchObject({
        verdict: 'laundered',
        correct: false,
      });
      await expect
        .poll(() => engine.ids({ filter: { text: 'scout' } }), { timeout: 60_000 })
        .toEqual(['mapped']);

      // The saved mapping still applies, and a stored record is still known by its hash.
      const table = mappedTable('mapped') + mappedTable('next').replace(/.*\n/, '');
      const { report } = await engine.add(temp.log('more.csv', [table.trim()]));
      expect(report).toMatchObject({ tasks: 2, events: 4, files: [{ repeated: 2 }] });
    });

    it('ends with the tables of a new workspace, so no released migration has been edited', async () => {
      const [old, fresh] = [scratch(), scratch()];
      copyFileSync(`${released}.inquest`, old.path);
      const schemas = [];
      for (const temp of [old, fresh]) {
        await (await temp.open()).close();
        const query = 'SELECT sql FROM sqlite_schema ORDER BY name';
        schemas.push(temp.withDatabase((db) => db.prepare(query).pluck().all()));
      }
      expect(schemas[0]).toEqual(schemas[1]);
    });
  },
);
