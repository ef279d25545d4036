import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openEngine } from '../../../../electron/engine/index.ts';
import { guessMap } from '../../../../shared/model/mapping/guess.ts';
import { pair, scratch } from '../scratch.ts';
import { lines } from '../../../unit/importers/reading.ts';

const table = (run) =>
  `Run,Node,After,Who,Certainty\n${run},n1,,scout,40%\n${run},n2,n1,judge,95%\n`;
const MAP = {
  task_id: 'Run',
  event_id: 'Node',
  parent_id: 'After',
  agent: 'Who',
  confidence: 'Certainty',
};

async function setUp(onTestFinished) {
  const { folder } = scratch();
  const engine = await openEngine({ path: null });
  onTestFinished(() => engine.close());
  const grant = (name, text) => {
    if (text !== undefined) writeFileSync(join(folder, name), text);
    return engine.grant([join(folder, name)])[0].handle;
  };
  const add = async (files, more = {}) =>
    (await engine.call('imports.add', { files, ...more })).report;
  return { engine, folder, grant, add };
}
const warned = ({ files }) => files.map(({ warnings }) => warnings.map(({ key }) => key));

describe('guessing', () => {
  test('goes by values as well as names, and never takes a score for confidence', () => {
    const record = (code, prev) => ({
      code,
      prev,
      score: 0.4,
      update: 'no',
      meta: { session: 's', at: 1740819600 },
    });
    expect(guessMap([record('x', null), record('y', 'x')])).toEqual({
      task_id: 'meta.session',
      event_id: 'code',
      parent_id: 'prev',
      timestamp: 'meta.at',
    });
  });

  test('looks past the unit in a heading', () => {
    const guessed = (heading) => guessMap([{ [heading]: 52 }]).confidence;
    expect(['Certainty (%)', 'Uncertainty (%)'].map(guessed)).toEqual(['Certainty (%)', undefined]);
  });

  test('leaves alone what is already read', () => {
    expect(
      guessMap(pair('t').map((event) => ({ ...event, run: 1, output: { time: 1740819600 } }))),
    ).toEqual({});
  });
});

describe('mapping', () => {
  test('guesses, previews, and applies what was saved to files of that shape only', async ({
    onTestFinished,
  }) => {
    const { engine, grant, add } = await setUp(onTestFinished);
    const file = { files: [grant('a.csv', table('r1'))] };
    expect(warned(await add(file.files))).toEqual([['files.unmapped']]);
    expect((await engine.call('mapping.shape', file)).guess).toEqual(MAP);
    expect(await engine.call('mapping.preview', { ...file, options: { map: MAP } })).toMatchObject({
      tasks: 1,
      events: 2,
      view: { verdict: 'laundered' },
    });

    await engine.call('mapping.save', { ...file, options: { map: MAP } });
    const next = await add([grant('b.csv', table('r2')), grant('c.jsonl', lines(...pair('t')))]);
    expect(next.launderedTasks).toBe(2);
    expect(warned(next)).toEqual([['files.mapping-applied'], []]);

    await engine.call('mapping.save', { ...file, options: null });
    expect((await add([grant('d.csv', table('r3'))])).tasks).toBe(0);
  });

  test('previews the start of a long file without blaming it for the cut', async ({
    onTestFinished,
  }) => {
    const { engine, grant } = await setUp(onTestFinished);
    const events = Array.from({ length: 10_000 }, (_, n) => pair(`t${n}`)).flat();
    const file = { files: [grant('long.json', JSON.stringify(events))] };
    const preview = await engine.call('mapping.preview', { ...file, options: {} });
    expect(preview).toMatchObject({ partial: true, rejected: 0, warnings: [] });
  });

  test('reads inside a granted folder, and not beside it', async ({ onTestFinished }) => {
    const { engine, folder, grant } = await setUp(onTestFinished);
    mkdirSync(join(folder, 'logs'));
    grant('logs/in.csv', table('r1'));
    grant('out.csv', table('r2'));
    const shape = (name) => engine.call('mapping.shape', { files: [grant('logs')], name });
    expect((await shape('logs/in.csv')).name).toBe('in.csv');
    await expect(shape('logs/../out.csv')).rejects.toMatchObject({
      reason: { key: 'engine.file.notGranted' },
    });
  });
});

describe('a reused task id', () => {
  test('is noticed within one import, and the file can be kept apart', async ({
    onTestFinished,
  }) => {
    const { engine, grant, add } = await setUp(onTestFinished);
    const files = [
      grant('a.jsonl', lines(...pair('1'))),
      grant('b.jsonl', lines(...pair('1', 0.8, 0.7))),
    ];
    const merged = await add(files);
    expect(warned(merged)).toEqual([[], ['files.task-id-reused']]);
    await engine.call('imports.remove', { importId: merged.id });
    const apart = await add(files, { apart: [merged.files[1].sha256] });
    expect(apart).toMatchObject({ tasks: 2, launderedTasks: 1, warnedTasks: 0 });
    expect(warned(apart)).toEqual([[], []]);
  });

  test('is noticed across imports, but not in a file that continues or extends another', async ({
    onTestFinished,
  }) => {
    const { grant, add } = await setUp(onTestFinished);
    const warningsOf = async (name, ...events) =>
      warned(await add([grant(name, lines(...events))]))[0];
    const more = (event_id, parent_id) => ({ task_id: '1', event_id, parent_id });
    await warningsOf('a', ...pair('1'));
    expect(await warningsOf('b', more('c', 'claim'), more('d', 'c'))).toEqual([]);
    expect(await warningsOf('c', ...pair('1'), more('e', 'claim'))).toEqual([]);
    expect(await warningsOf('d', more('x'), more('y', 'x'))).toEqual(['files.task-id-reused']);
  });
});
