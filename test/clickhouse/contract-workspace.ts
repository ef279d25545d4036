import { LAYOUTS } from '../../electron/engine/store/clickhouse/source/find-source.ts';
import { newTeam } from './team.ts';

// The contract's logs are in Inquest's own format, so they get a table that holds them as they are.
const EVENTS = {
  tables: {
    events: `(time DateTime64(3), task String, line Int64, file Int64, event String)
      ENGINE = MergeTree ORDER BY time`,
  },
  spanTable: 'events',
};
if (!LAYOUTS.some(({ name }) => name === 'events'))
  LAYOUTS.push({
    name: 'events',
    format: 'inquest',
    columns: ['task', 'line', 'event'],
    tables: () => [
      {
        holds: 'spans',
        traceId: 'task',
        time: 'time',
        markedBy: 'line',
        rowId: 'line',
        record: 'event',
      },
    ],
  });

/** As the contract's `emptyWorkspace`. What would be imported or deleted goes to the source, and is scanned. */
export async function emptyWorkspace() {
  const team = await newTeam(EVENTS, { blockSteps: 30, sliceRows: 12 });
  await team.scan();
  let [engine, files, lines] = [await team.open(), 0, 0];

  return {
    async call(name, input = {}) {
      if (name === 'imports.remove') await team.source.remove('file', [input.importId]);
      else if (name === 'deletion.run')
        await team.source.remove(
          'task',
          input.tasks.map(({ id }) => id),
        );
      else return engine.call(name, input);
      await team.scan();
    },
    async add(_name, records) {
      files++;
      const rows = records.map((event) => ({
        time: new Date(Date.UTC(2025, 2, 1) + lines * 20_000).toISOString(),
        task: event.task_id,
        line: lines++,
        file: files,
        event: JSON.stringify(event),
      }));
      await team.source.insert('events', rows);
      await team.scan();
      return files;
    },
    async reopen() {
      await engine.close();
      engine = await team.open();
    },
  };
}
