import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMAT } from '../../electron/engine/store/clickhouse/database/description.ts';
import { userError } from '../integration/engine/scratch.ts';
import { claims } from './spans.ts';
import { newTeam } from './team.ts';

const FORMATS = Array.from({ length: FORMAT }, (_, before) => before + 1);

test.each(FORMATS)('a workspace of format %i opens whole, and takes a scan', async (format) => {
  const team = await newTeam();
  const { source, into } = team;
  const text = readFileSync(join(import.meta.dirname, 'released', `format-${format}.json`), 'utf8');
  const { tables, task, conclusions, settings } = JSON.parse(
    text.replaceAll('released_source', source.database),
  );
  await source.add(claims(3));
  await source.run(`CREATE DATABASE ${into}`);
  for (const { name, statement, rows } of tables) {
    await source.run(statement.replace('released.', `${into}.`));
    await source.insert(name, rows, into);
  }

  const { call } = await team.open();
  expect(await call('settings.get')).toMatchObject(settings);
  expect(await call('conclusions.get', { task })).toMatchObject(conclusions);
  expect((await call('tasks.list')).total).toBe(2);
  expect(await team.scan()).toMatchObject({ added: 1, removed: 0 });
  expect(await call('conclusions.get', { task })).toMatchObject(conclusions);
  expect((await call('hotspots.get')).facets.tasks).toBe(3);
});

test('one that a newer Inquest has scanned into is refused', async () => {
  const team = await newTeam();
  await team.scan();
  const value = JSON.stringify({ format: FORMAT + 1 });
  await team.source.insert('inquest_workspace', [{ name: 'description', value }], team.into);
  await expect(team.open()).rejects.toMatchObject(userError('database.newer'));
  await expect(team.scan()).rejects.toMatchObject(userError('database.newer'));
});
