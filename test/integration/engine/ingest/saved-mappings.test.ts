import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';

const fileNamed = (name) => join(import.meta.dirname, `../../../cases/faults/mapping-${name}.csv`);

async function setUp() {
  const temp = scratch();
  const engine = await temp.open();
  const choice = (name) => ({ files: [engine.grant([fileNamed(name)])[0].handle] });
  const shape = (name) => engine.call('mapping.shape', choice(name));
  const save = (name, options) => engine.call('mapping.save', { ...choice(name), options });
  const map = async (name) => save(name, { map: (await shape(name)).guess });
  const savedColumn = async (name) => (await shape(name)).saved?.map.confidence;
  return { ...temp, engine, shape, save, map, savedColumn };
}

test('the mappings of two similar shapes are both kept, and the closest applies', async () => {
  const { engine, map } = await setUp();
  await map('first');
  await map('renamed');
  for (const name of ['first-again', 'renamed']) {
    const { report } = await engine.add(fileNamed(name));
    expect(report).toMatchObject({ events: 3, eventsWithConfidence: 3 });
  }
});

test('mapping the same shape again replaces its mapping', async () => {
  const { map, save, savedColumn } = await setUp();
  await map('first');
  await save('first-again', { map: { confidence: 'Step No.' } });
  expect(await savedColumn('first')).toBe('Step No.');
  await save('first', null);
  expect(await savedColumn('first')).toBeUndefined();
});

test('not remembering one shape leaves the mapping of a column that it lacks', async () => {
  const { map, save, savedColumn } = await setUp();
  await map('first');
  await save('renamed', null);
  expect(await savedColumn('first')).toBe('Certainty %');
});

test('a mapping stored by the first release applies', async () => {
  const { withDatabase, savedColumn } = await setUp();
  const columns = 'caseref stepno. follows when who activity result certainty% sources'.split(' ');
  const stored = [{ format: 'inquest', columns, options: { map: { confidence: 'Certainty %' } } }];
  withDatabase((db) =>
    db.prepare(`INSERT INTO properties VALUES ('mappings', ?)`).run(JSON.stringify(stored)),
  );
  expect(await savedColumn('first-again')).toBe('Certainty %');
});

test('when asked, a file that needs a mapping is not stored', async () => {
  const { engine, dump, map } = await setUp();
  const before = dump();
  const asking = { unlessUnmapped: true };
  expect((await engine.add(fileNamed('cancel'), asking)).outcome).toBe('unmapped');
  expect(dump()).toEqual(before);
  await map('cancel');
  expect((await engine.add(fileNamed('cancel'), asking)).report.tasks).toBe(2);
});
