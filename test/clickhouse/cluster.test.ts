import { expect, test } from 'vitest';
import { expectSameAnswers, expectSameFigures, importedInto } from './answers.ts';
import { startProxy } from './proxy.ts';
import { claims, traceIdOf } from './spans.ts';
import { newTeam, ref } from './team.ts';

/** The engine has no Keeper, so it can parse these parts but not carry them out. */
const withoutKeeper = (statement) =>
  statement
    .replace(' ON CLUSTER `alone`', '')
    .replace(/Replicated(\w+)\('[^']*', '\{replica\}', /, '$1(');

test('a cluster’s statements parse, and its distributed tables give what plain ones do', async () => {
  const team = await newTeam();
  const { database, run, select, layout } = team.source;
  const spans = claims(20);
  await run(
    `CREATE TABLE ${database}.everywhere AS ${database}.otel_traces ENGINE = Distributed(alone, ${database}, otel_traces)`,
  );
  await team.source.add(spans);
  const proxy = await startProxy(team.url);
  proxy.fault = ({ query }) =>
    query.startsWith('CREATE') ? { instead: withoutKeeper(query) } : undefined;
  await team.scan({ url: proxy.url, cluster: 'alone', table: 'everywhere' });

  const statements = proxy.requests
    .map(({ query }) => query)
    .filter((query) => query.startsWith('CREATE'));
  expect(statements.filter((query) => query.includes('ReplicatedReplacingMergeTree'))).toHaveLength(
    7,
  );
  for (const statement of statements) {
    const [{ parsed }] = await select(
      `SELECT formatQuerySingleLine($sql$${statement}$sql$) AS parsed`,
    );
    expect(parsed).toContain(' ON CLUSTER alone');
  }
  expect(
    await select(
      `SELECT 1 FROM system.tables WHERE database = '${team.into}' AND engine = 'Distributed'`,
    ),
  ).toHaveLength(7);

  const [scanned, imported] = [await team.open(), await importedInto(layout, spans)];
  const task = ref(traceIdOf('claim-1'));
  await expectSameAnswers(scanned, imported, [
    ['conclusions.edit', { task, edit: { kind: 'outcome', correct: false } }],
    ['settings.set', { settings: { low: 0.52 } }],
    ['hotspots.behind', { figure: 'flagged' }],
    ['tasks.list', { filter: { text: 'policy p-1' }, sort: 'best' }],
    ['tasks.place', { task }],
    ['tasks.open', { task }],
    ['compare.suggest', { task }],
    ['gates.tally', { gate: { type: 'step', step: 'Decide' } }],
  ]);
  await expectSameFigures(scanned, imported);
  expect(await team.scan()).toMatchObject({ added: 0, updated: 0, removed: 0 });
});
