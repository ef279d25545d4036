import { expect, test } from 'vitest';
import { pair, scratch } from './scratch.ts';

const strangers = [1, 2, 3].map((id) => ({ id, body: { says: 'Where is order 41?' } }));
const call = (id, more) => ({ task_id: 't', event_id: id, kind: 'tool', name: 'track', ...more });

test('a file of an unknown format is not stored, and its neighbours are', async () => {
  const { open, log } = scratch();
  const engine = await open();
  const unknown = log('unknown.jsonl', strangers);
  expect((await engine.add(unknown)).outcome).toBe('unreadable');

  const { report } = await engine.add([unknown, log('own.jsonl', pair('a'))]);
  expect(report.files).toMatchObject([
    { records: 0, failure: { key: 'guard.unknown-format' }, warnings: [] },
    { records: 2 },
  ]);
  expect(await engine.ids()).toEqual(['a']);

  await engine.add(unknown, { options: { map: { output: 'body.says' }, tasks: 'one' } });
  expect(await engine.stepIds('unknown')).toEqual(['1', '2', '3']);
});

test('a report counts the calls that have arguments and a result', async () => {
  const { open, log } = scratch();
  const engine = await open();
  const calls = [
    call('whole', { input: { order: 41 }, output: 'Leeds' }),
    call('empty result', { input: {}, output: '' }),
    call('no result', { input: { order: 42 } }),
    call('neither'),
    call('internal', { plumbing: true }),
  ];
  const figures = { toolCalls: 4, callsWithArguments: 3, callsWithResult: 2 };
  expect((await engine.add(log('a', calls))).report).toMatchObject(figures);

  const { report } = await engine.add(log('b', [call('later', { output: 'York' })]));
  expect(report).toMatchObject({ toolCalls: 1, callsWithArguments: 0, callsWithResult: 1 });
  expect((await engine.call('imports.list', {}))[1]).toMatchObject(figures);
});

test('a report names the files that were ignored', async () => {
  const { open, log, folder } = scratch();
  const engine = await open();
  log('logs/run.jsonl', pair('a'));
  log('logs/README.md', ['# Notes']);
  const { report } = await engine.add(`${folder}/logs`);
  expect(report.passedOver).toEqual({ count: 1, names: ['logs/README.md'] });
  expect(report.files).toHaveLength(1);
});
