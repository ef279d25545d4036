import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { manyPairs, pair, userError, scratch, taskRef, WRITER_SCRIPT } from './scratch.ts';

const INJURY_CLAIM = join(import.meta.dirname, '../../cases/injury-claim.jsonl');

describe.each([
  ['in this thread', {}],
  ['in a worker', { writerScript: WRITER_SCRIPT }],
])('importing, with the writer %s', (_where, options) => {
  it('stores, analyses and keeps a log', async () => {
    const temp = scratch(options);
    const first = await temp.open();
    const phases = new Set();
    const { outcome, report } = await first.add(
      INJURY_CLAIM,
      {},
      { onProgress: ({ phase }) => phases.add(phase) },
    );
    expect(outcome).toBe('imported');
    expect(report).toMatchObject({ tasks: 1, launderedTasks: 1, events: 12, rejected: 0 });
    expect([...phases]).toEqual(['reading', 'analysing']);
    expect(first.changes).toContainEqual({ topic: 'tasks', tasks: [taskRef('injury-claim')] });
    await first.close();

    const engine = await temp.open();
    expect(await engine.call('imports.list', {})).toEqual([report]);
    expect(await engine.rows()).toMatchObject([
      { verdict: 'laundered', events: 12, worst: { rule: 'inflated', from: 0.55, to: 0.93 } },
    ]);
    const [record] = (await engine.step('injury-claim', 'summarise')).records;
    expect(record.file).toBe('injury-claim.jsonl');
    expect(record.text).toBe(readFileSync(INJURY_CLAIM, 'utf8').split('\n')[record.line - 1]);
  });

  it('changes nothing the second time, even when both are asked for at once', async () => {
    const temp = scratch(options);
    const engine = await temp.open();
    const file = temp.log('a.jsonl', pair('a'));
    const [first, second] = await Promise.all([engine.add(file), engine.add(file)]);
    expect(second).toEqual({ ...first, outcome: 'unchanged' });
    await engine.close();

    const before = readFileSync(temp.path);
    const again = await temp.open();
    expect((await again.add(file)).outcome).toBe('unchanged');
    await again.close();
    expect(readFileSync(temp.path).equals(before)).toBe(true);
  });

  it.each(['reading', 'analysing'])('leaves nothing when cancelled while %s', async (phase) => {
    const temp = scratch(options);
    const engine = await temp.open();
    await engine.add(temp.log('kept.jsonl', pair('t1')));
    const before = temp.dump();
    const controller = new AbortController();
    const seen = [];
    const importing = engine.add(
      temp.log('big.jsonl', manyPairs(10_000)),
      {},
      {
        signal: controller.signal,
        onProgress(progress) {
          if (progress.phase !== phase || progress.done === 0) return;
          seen.push(engine.ids());
          controller.abort();
        },
      },
    );
    await expect(importing).rejects.toMatchObject({ name: 'Cancelled' });
    expect(await seen[0]).toEqual(['t1']);
    expect(temp.dump()).toEqual(before);
  });

  it('takes a small write in the middle of an import, and analyses all under it', async () => {
    const temp = scratch(options);
    const engine = await temp.open();
    const order = [];
    let setting;
    await engine.add(
      temp.log('big.jsonl', manyPairs(10_000)),
      {},
      {
        onProgress({ phase }) {
          if (phase !== 'analysing') return;
          setting ??= engine
            .call('settings.set', { settings: { rise: 0.5 } })
            .then(() => order.push('settings'));
        },
      },
    );
    order.push('import');
    await engine.settled();
    expect(order).toEqual(['settings', 'import']);
    expect((await engine.call('tasks.facets', {})).verdicts).toMatchObject({
      laundered: 0,
      'none-found': 10_000,
    });
  });

  it('undoes an import that closing interrupts', async () => {
    const temp = scratch(options);
    const engine = await temp.open();
    const importing = engine.add(
      temp.log('big.jsonl', manyPairs(10_000)),
      {},
      {
        onProgress: ({ done }) => done > 0 && void engine.close(),
      },
    );
    await expect(importing).rejects.toMatchObject({ name: 'Cancelled' });
    await engine.close();
    expect(Object.values(temp.dump()).flat()).toEqual([]);
    await expect(engine.ids()).rejects.toMatchObject({ reason: { key: 'engine.closed' } });
  });

  it('refuses what is not a command, a valid input or a granted file', async () => {
    const temp = scratch(options);
    const engine = await temp.open();
    await expect(engine.call('constructor', {})).rejects.toMatchObject(
      userError('engine.unknownCommand'),
    );
    await expect(engine.call('tasks.list', { limit: 0 })).rejects.toMatchObject(
      userError('engine.badInput'),
    );
    await expect(engine.call('settings.set', { settings: { low: 0.9 } })).rejects.toMatchObject(
      userError('engine.badInput'),
    );
    await expect(engine.call('imports.add', { files: [INJURY_CLAIM] })).rejects.toMatchObject({
      reason: { key: 'engine.file.notGranted' },
    });
    await expect(engine.call('imports.remove', { importId: 7 })).rejects.toMatchObject(
      userError('engine.import.missing', { id: 7 }),
    );
  });
});

describe('files', () => {
  it('walks a folder in name order, past hidden files and the workspace itself', async () => {
    const temp = scratch();
    const engine = await temp.open();
    for (const name of ['b.jsonl', 'a/z.jsonl', '.hidden.jsonl', '.git/c.jsonl', 'LICENSE'])
      temp.log(name, pair(name));
    const { report } = await engine.add(temp.folder);
    expect(report.files.map(({ name }) => name.replace(/^[^/]*\//, ''))).toEqual([
      'a/z.jsonl',
      'b.jsonl',
    ]);
  });

  it('skips bad records and unreadable files, and loads the rest', async () => {
    const temp = scratch();
    const engine = await temp.open();
    const [guess, claim] = pair('a');
    const files = [
      temp.log('a.jsonl', [guess, 'not a record', claim]),
      join(temp.folder, 'gone.jsonl'),
      temp.log('empty.jsonl', []),
    ];
    const { report, rejections } = await engine.add(files);
    expect(report).toMatchObject({ tasks: 1, events: 2, rejected: 1 });
    expect(report.files.map(({ failure }) => failure !== undefined)).toEqual([false, true, true]);
    expect(report.files[1].failure).toEqual({
      key: 'engine.file.missing',
      values: { path: files[1] },
    });
    expect(rejections).toMatchObject([{ file: 'a.jsonl', line: 2, excerpt: 'not a record' }]);
    expect(await engine.call('imports.rejections', { importId: report.id })).toEqual(rejections);
    expect((await engine.add(files)).outcome).toBe('unchanged');
  });

  it('stores nothing when no file holds a record', async () => {
    const temp = scratch();
    const engine = await temp.open();
    const { outcome, report } = await engine.add(temp.log('prose.txt', ['Dear reader,']));
    expect(outcome).toBe('unreadable');
    expect(report.files[0].failure).toBeDefined();
    expect(Object.values(temp.dump()).flat()).toEqual([]);
  });

  it('refuses a missing file, an empty folder and the workspace, by path', async () => {
    const temp = scratch();
    const engine = await temp.open();
    const [gone, empty] = [join(temp.folder, 'gone'), join(temp.folder, 'empty')];
    mkdirSync(empty);
    for (const [path, key] of [
      [gone, 'missing'],
      [empty, 'emptyFolder'],
      [temp.path, 'isWorkspace'],
    ])
      await expect(engine.add(path)).rejects.toMatchObject(
        userError(`engine.file.${key}`, { path }),
      );
  });
});
