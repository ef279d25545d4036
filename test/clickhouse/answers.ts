import { expect } from 'vitest';
import { scratch } from '../integration/engine/scratch.ts';

/** A workspace file with the same spans, imported from their program's own export. */
export async function importedInto(layout, spans, scores?) {
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(
    log(
      'export.jsonl',
      [...Map.groupBy(spans, ({ trace }) => trace).values()]
        .flatMap((own) => layout.exported(own))
        .concat(scores ? layout.exported([], scores) : []),
    ),
  );
  await engine.call('search.index', {});
  return { call: (name, input = {}) => engine.call(name, input) };
}

/** Sums are made in another order, so their last digits may differ. */
const rounded = (answer) =>
  JSON.parse(
    JSON.stringify(answer ?? null, (_, value) =>
      typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(9)) : value,
    ),
  );

export async function everyPage({ call }, name) {
  const items = [];
  for (let after = null; ;) {
    const page = await call(name, { after });
    items.push(...page.items);
    if (!(after = page.next)) return items;
  }
}

async function everyRow({ call }) {
  const rows = [];
  for (let total = 1; rows.length < total;) {
    const page = await call('tasks.list', { offset: rows.length, limit: 1000 });
    rows.push(...page.rows);
    total = page.total;
  }
  return rows;
}

const VIEWS = ['hotspots.get', 'calibration.get', 'oversight.get', 'repeats.get'];

/** The whole task list, and every audit view under each filter. */
export async function figuresOf(workspace, filters = [{}]) {
  const figures = { rows: await everyRow(workspace) };
  for (const name of ['fleet.facets', 'tasks.facets', 'tasks.choices', 'scores.list'])
    figures[name] = await workspace.call(name);
  for (const filter of filters)
    for (const name of VIEWS)
      figures[`${name} ${JSON.stringify(filter)}`] = await workspace.call(name, { filter });
  return rounded(figures);
}

export async function expectSameAnswers(workspace, reference, questions) {
  for (const [name, input] of questions)
    expect(rounded(await workspace.call(name, input)), `${name} ${JSON.stringify(input)}`).toEqual(
      rounded(await reference.call(name, input)),
    );
}

export async function expectSameFigures(workspace, reference, filters?) {
  const [found, wanted] = [
    await figuresOf(workspace, filters),
    await figuresOf(reference, filters),
  ];
  for (const [name, answer] of Object.entries(wanted)) expect(found[name], name).toEqual(answer);
}
