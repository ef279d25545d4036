// node test/clickhouse/make-released.ts
// Writes an invented workspace in the present format, as its tables' statements and rows.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openEngine, scan } from '../../electron/engine/index.ts';
import { FORMAT } from '../../electron/engine/store/clickhouse/database/description.ts';
import { createSource } from './source.ts';
import { claims, traceIdOf } from './spans.ts';
import { startClickHouse } from './start-server.ts';
import { keyOf } from './users.ts';

const { url, stop } = await startClickHouse();
const source = await createSource(url, 'released_source');
await source.add(claims(2));
await scan(
  { address: { url, database: source.database, user: '' }, key: keyOf('ada'), into: 'released' },
  { signal: new AbortController().signal, progress() {}, notice() {}, onPass() {} },
);

const engine = await openEngine({ path: `${url}/released`, clickHouse: { key: keyOf('ada') } });
const task = { namespace: '', id: traceIdOf('claim-1') };
const eventId = (await engine.call('tasks.open', { task })).steps[2].id;
const proposal = {
  kind: 'note',
  eventId,
  text: 'See the guess',
  quotations: [],
  client: '',
  writtenAt: 2,
};
const edits = [
  { kind: 'note', note: { id: 'n', eventId: null, text: 'Ask the surgeon', writtenAt: 1 } },
  {
    kind: 'ruling',
    finding: { eventId, rule: 'inflated', field: '' },
    ruling: { verdict: 'confirmed', reason: 'No evidence' },
  },
  { kind: 'root-cause', rootCause: { eventId, explanation: 'It hid the doubt' } },
  { kind: 'outcome', correct: false },
  { kind: 'proposal', id: 'p', proposal },
];
await engine.call('conclusions.edit', { task, edit: { kind: 'several', edits } });
await engine.call('settings.set', {
  settings: { low: 0.55, glossary: { steps: { Decide: 'Pay or deny' } } },
});
await engine.settled();

const tables = await source.select(
  `SELECT name, create_table_query AS statement FROM system.tables WHERE database = 'released' ORDER BY name`,
);
// Roll-ups are many, and a workspace answers the same without them.
for (const table of tables)
  table.rows =
    table.name === 'roll_ups'
      ? []
      : await source.select(`SELECT * FROM released.${table.name} FINAL`);
const { notes, rulings, rootCause, correct, proposals } = await engine.call('conclusions.get', {
  task,
});
const written = {
  tables,
  task,
  conclusions: { notes, rulings, rootCause, correct, proposals },
  settings: await engine.call('settings.get', {}),
};
writeFileSync(
  join(import.meta.dirname, 'released', `format-${FORMAT}.json`),
  JSON.stringify(written),
);
await Promise.all([engine.close(), source.close()]);
await stop();
