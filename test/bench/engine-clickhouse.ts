// A scan of five times `--events` spans, and the views of its workspace. ClickHouse runs on the same machine.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { LAYOUTS } from '../clickhouse/layouts.ts';
import { createSource } from '../clickhouse/source.ts';
import { spanOfEvent, traceIdOf } from '../clickhouse/spans.ts';
import { startClickHouse } from '../clickhouse/start-server.ts';
import { keyOf } from '../clickhouse/users.ts';
import { millisecondsOf, openBuilt } from './built-engine.ts';
import { ask, filtersFor, OTHER_QUESTIONS, TABS } from './engine-audits.ts';
import { fleetLines, writeLines } from './generate.ts';
import { inOwnProcess } from './own-process.ts';

const MOST_MS = 1000;

/** The fleet's events as spans, so many at a time. */
function* fleetSpans(count, each) {
  let spans = [];
  for (const line of fleetLines(count)) {
    if (spans.push(spanOfEvent(JSON.parse(line))) < each) continue;
    yield spans;
    spans = [];
  }
  if (spans.length > 0) yield spans;
}

async function importSpeed(folder, count) {
  const [file, path] = [join(folder, 'spans.jsonl'), join(folder, 'spans.inquest')];
  const requests = fleetSpans(count, 200).map((spans) =>
    JSON.stringify(LAYOUTS.collector.exported(spans)[0]),
  );
  const { seconds } = await inOwnProcess('importFile', writeLines(file, requests), path);
  for (const made of [file, path]) rmSync(made);
  return count / seconds;
}

async function reportScan({ url }, source, spans, baseline, report) {
  const scanned = await inOwnProcess('scan', url, source.database, 'inquest');
  if (scanned.result.rows !== spans) throw new Error(`${scanned.result.rows} spans were scanned`);
  const speed = spans / scanned.seconds;
  const note = `${spans.toLocaleString('en')} in ${scanned.seconds.toFixed(0)} s, with ${scanned.processorSeconds.toFixed(0)} s of the worker’s processor time`;
  report({
    work: 'Scan, with the search tokens and all roll-ups',
    value: speed,
    unit: 'spans/s',
    note,
  });
  report({
    work: 'Its speed against the import',
    value: speed / baseline,
    unit: '×',
    atLeast: 0.5,
  });
  report({ work: 'The worker’s peak memory', value: scanned.megabytes, unit: 'MB', atMost: 500 });
  const again = await inOwnProcess('scan', url, source.database, 'inquest');
  report({ work: 'The same scan again, with nothing new', value: again.seconds, unit: 's' });

  for (const database of [source.database, 'inquest']) {
    const [{ bytes }] = await source.select(
      `SELECT sum(bytes_on_disk) AS bytes FROM system.parts WHERE active AND database = '${database}'`,
    );
    report({ work: `On disk: ${database}`, value: bytes / 1e6, unit: 'MB' });
  }
}

async function reportViews({ url }, report) {
  const open = () => openBuilt(`${url}/inquest`, { clickHouse: { key: keyOf('ada') } });
  for (const view of TABS) {
    const engine = await open();
    const value = await millisecondsOf(() =>
      Promise.all([engine.call('fleet.facets', {}), ask(engine, view)]),
    );
    report({ work: `${view}, the first view after opening`, value, unit: 'ms', atMost: MOST_MS });
    await engine.close();
  }

  const engine = await open();
  const facets = await engine.call('fleet.facets', {});
  for (const [name, filter] of Object.entries(filtersFor(facets, ['Agent 5', 'Agent 2']))) {
    if (filter.importId) continue;
    const times = [];
    for (const view of TABS) times.push(await ask(engine, view, filter));
    const note = times.map(Math.round).join(', ');
    report({
      work: `The slowest view by ${name}`,
      value: Math.max(...times),
      unit: 'ms',
      atMost: MOST_MS,
      note,
    });
  }
  const task = { namespace: '', id: traceIdOf('task-40') };
  const questions = {
    'The task list': ['tasks.list', { limit: 300 }],
    'A search of its words': [
      'tasks.list',
      { filter: { text: 'record claim' }, sort: 'best', limit: 300 },
    ],
    'Opening a task': ['tasks.open', { task }],
    'Saving a note': [
      'conclusions.edit',
      {
        task,
        edit: { kind: 'note', note: { id: 'n', eventId: null, text: 'Seen', writtenAt: 0 } },
      },
    ],
    'The tasks behind a figure': OTHER_QUESTIONS['The tasks behind a figure'],
  };
  for (const [work, [name, input]] of Object.entries(questions))
    report({ work, value: await millisecondsOf(() => engine.call(name, input)), unit: 'ms' });
  await engine.close();
}

export const sections = {
  async clickhouse({ events, folder, report }) {
    const spans = 5 * events;
    const baseline = await importSpeed(folder, events);
    const note = `${events.toLocaleString('en')} of them, as OTLP JSON`;
    report({
      work: 'Import of the same spans into SQLite',
      value: baseline,
      unit: 'spans/s',
      note,
    });

    const server = await startClickHouse();
    try {
      const source = await createSource(server.url, 'otel');
      for (const some of fleetSpans(spans, 20_000)) await source.add(some);
      await reportScan(server, source, spans, baseline, report);
      await reportViews(server, report);
      await source.close();
    } finally {
      await server.stop();
    }
  },
};
