import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memorySource, readAll } from '../../../importers/index.ts';
import { readEvent } from '../../../shared/model/events/read-event.ts';
import { readInstant } from '../../../shared/model/events/time.ts';
import { writeEvent } from '../../../shared/model/events/write-event.ts';
import { lines, read, step } from './reading.ts';

describe('keys', () => {
  test.each([
    [
      { StepID: 7, parentIds: ['a', 'a', 3], FROM_AGENT: 'x' },
      { id: '7', parentIds: ['a', '3'], agent: 'x' },
    ],
    [
      { id: 'b', event_id: 'a' },
      { id: 'a', extra: { id: 'b' } },
    ],
    [{ confidence: '72%' }, { confidence: 0.72 }],
    [
      { uncertainty: 0.7 },
      { confidence: 0.3, confidenceOrigin: { via: 'uncertainty', where: 'uncertainty' } },
    ],
    [
      { 分类置信度: '0,6', 缺失信息: '日期', 备选类型: { 甲: 0.3 } },
      { confidence: 0.6, caveats: ['日期'], alternatives: [{ label: '甲', confidence: 0.3 }] },
    ],
    [
      { predictions: { a: 0.2, b: 0.7 } },
      { confidence: 0.7, confidenceOrigin: { via: 'alternatives' } },
    ],
    [
      { uncertaintyContext: { reason: 'r', lowConfidenceFields: ['f'] } },
      { caveats: ['r', 'f'], lowConfidenceFields: ['f'] },
    ],
    [
      { evidence: ['t', { ID: 1, about: 'f' }, { b: 1, a: 2 }] },
      { evidence: [{ text: 't' }, { id: '1', about: ['f'] }, { text: '{"a":2,"b":1}' }] },
    ],
    [
      { output: '', status: 'Timed out' },
      { output: '', status: 'timeout' },
    ],
    [{ kind: 'Ｏｕｔｐｕｔ.' }, { kind: 'output' }],
    [{ kind: 'Plan' }, { kind: 'reasoning', writtenKind: 'Plan' }],
    [
      { humanAction: 'Approved', action: 'escalate' },
      { kind: 'review', review: { action: 'approve' } },
    ],
    [
      { human_action: null, tool: 'search' },
      { kind: 'tool', name: 'search' },
    ],
    [{ decision: 'transferToHuman', tool: 'x' }, { kind: 'escalation' }],
    [{ decision: 'no_escalation' }, { kind: 'decision' }],
  ])('%j', (record, event) => {
    expect(readEvent(record).event).toMatchObject(event);
  });

  test('what is not recorded stays absent', () => {
    const record = {
      id: 'a',
      output: '[REDACTED]',
      confidence: null,
      evidence: [],
      fields: {},
      agent: '',
    };
    expect(readEvent(record).event).toStrictEqual({
      id: 'a',
      kind: 'reasoning',
      status: 'ok',
      withheld: 'redacted',
    });
  });

  test('__proto__ is plain data', async () => {
    const { events } = await read('{"id":"a","__proto__":{"confidence":1},"constructor":2}');
    expect(Object.keys(events[0].extra)).toEqual(['__proto__', 'constructor']);
    expect(events[0].confidence).toBeUndefined();
  });

  test('an odd optional value is kept, with one warning', async () => {
    const { events, warnings } = await read(
      lines(step('a', { ts: 'soon' }), step('b', { ts: 'later' })),
    );
    expect(events.map(({ extra }) => extra)).toEqual([{ ts: 'soon' }, { ts: 'later' }]);
    expect(warnings).toEqual([
      expect.stringContaining('“ts” could not be read in 2 records, first on line 1'),
    ]);
  });

  test('a map is applied first', async () => {
    const map = {
      task_id: 'run.ids[0]',
      confidence: 'meta.gen.score',
      container_id: 'parent_id',
      agent: 'nowhere',
    };
    const record = {
      id: 'a',
      parent_id: 'p',
      confidence: 0.1,
      run: { ids: ['r'] },
      meta: { 'gen.score': 0.4 },
    };
    const { tasks, events, warnings } = await read(lines(record), { map });
    expect(tasks).toEqual({ r: ['a'] });
    expect([events[0].confidence, events[0].containerId, events[0].parentIds]).toEqual([
      0.4,
      'p',
      undefined,
    ]);
    expect(warnings).toEqual([expect.stringContaining('“nowhere”')]);
    await expect(read(lines(record), { map: { colour: 'id' } })).rejects.toThrow('unknown-map-key');
  });
});

describe('times', () => {
  test.each([
    '2025-03-01T14:05:00Z',
    '2025-03-01 14:05',
    '2025-03-01T22:05:00+0800',
    '2025/3/1 2:05 PM',
    '20250301T140500Z',
    'Sat, 01 Mar 2025 14:05:00 GMT',
    'March 1, 2025 at 9:05 am EST',
    'Sat Mar  1 14:05:00 2025',
    '2025年3月1日 14:05',
    1740837900,
    1740837900000,
    1740837900000000,
    '1740837900000000000',
  ])('%s', (value) => {
    expect(readInstant(value)).toEqual({ ms: Date.UTC(2025, 2, 1, 14, 5) });
  });

  test.each(['2025-02-30T00:00:00Z', '2025-03-01T25:00:00Z', 'step 1', true])(
    '%s is no time',
    (value) => {
      expect(readInstant(value)).toBeUndefined();
    },
  );

  test('long integers keep every digit', async () => {
    const { events } = await read(
      '{"id":9007199254740993,"ts":1740837900123456789,"output":"[12345678901234567890]"}',
    );
    expect(events[0]).toMatchObject({
      id: '9007199254740993',
      start: { exact: '2025-03-01T14:05:00.123456789Z' },
      output: '[12345678901234567890]',
    });
  });

  test.each([
    [['01/02/2025', '01/13/2025'], {}, 0, 0],
    [['01/02/2025', '13/01/2025'], {}, 1, 0],
    [['01/02/2025'], {}, 1, 1],
    [['01/02/2025'], { dates: 'month-first' }, 0, 0],
  ])('the order of %j with %j', async (dates, options, month, warned) => {
    const { events, warnings } = await read(
      lines(...dates.map((time) => step(time, { time }))),
      options,
    );
    expect([new Date(events[0].start.ms).getUTCMonth(), warnings.length]).toEqual([month, warned]);
  });
});

test('a long integer is kept beside millions of escapes', async () => {
  const { ids } = await read(`{"id":9007199254740993,"output":"${'a\\n'.repeat(6e6)}"}`);
  expect(ids).toEqual(['9007199254740993']);
}, 60_000);

describe('scale', () => {
  test.each([
    [[1, 55, 93], {}, [0.01, 0.55, 0.93], [], false],
    [[1, 0.5, '72%'], {}, [1, 0.5, 0.72], [], false],
    [[1, 1], {}, [1, 1], [], true],
    [[1], { scale: 'percent' }, [0.01], [], false],
    [[0.5, 0.9, 55], {}, [0.5, 0.9], [[3, 'confidence-range']], true],
    [
      [0.5, 1.2, -1, 'high'],
      {},
      [0.5],
      [
        [2, 'confidence-range'],
        [3, 'confidence-range'],
        [4, 'confidence-unreadable'],
      ],
      false,
    ],
  ])('%j with %j', async (written, options, shares, rejected, warned) => {
    const result = await read(
      lines(...written.map((confidence, id) => step(id, { confidence }))),
      options,
    );
    expect(result.events.map(({ confidence }) => confidence)).toEqual(shares);
    expect(result.rejected).toEqual(rejected);
    expect(result.warnings.join().includes('--scale')).toBe(warned);
  });
});

describe('absent ids', () => {
  test('a record takes its parent’s task, even from a later line', async () => {
    const { tasks, warnings } = await read(
      lines(
        { id: 'c', parent_id: 'b' },
        { id: 'b', parent_id: 'a' },
        step('a'),
        { task_id: 'u', id: 'a' },
        { id: 'd', parent_id: 'a' },
        { id: 'e', parent_id: 'e' },
      ),
    );
    expect(tasks).toEqual({ t: ['c', 'b', 'a'], u: ['a', 'd'], run: ['e'] });
    expect(warnings).toEqual([expect.stringContaining('line 6 names no task')]);
  });

  test.each([
    [{ parent_id: 'a' }, {}, { run: ['a', 'b'] }, ['--tasks each']],
    [{}, {}, { 'run-1': ['a'], 'run-2': ['b'] }, ['--tasks one']],
    [{}, { tasks: 'one' }, { run: ['a', 'b'] }, []],
  ])('a file with no tasks: %j, %j', async (link, options, tasks, hints) => {
    const result = await read(lines({ id: 'a' }, { id: 'b', ...link }), options);
    expect(result.tasks).toEqual(tasks);
    expect(result.warnings).toEqual(hints.map((hint) => expect.stringContaining(hint)));
  });

  test('identical records without ids are counted, whatever their spacing', async () => {
    const { ids } = await read('{"task_id":"t"}\n{"task_id":"t"}\n{ "task_id": "t" }');
    expect(ids).toEqual([ids[0], `${ids[0]}-2`, `${ids[0]}-3`]);
  });
});

describe('writing and reading again', () => {
  const again = (event) => readEvent(JSON.parse(JSON.stringify(writeEvent('t', event)))).event;

  test.each([
    'injury-claim.jsonl',
    'laundering.jsonl',
    'carriers/envelopes.json',
    'carriers/metadata.jsonl',
    'carriers/predictions.jsonl',
    'carriers/reviews.jsonl',
  ])('%s', async (name) => {
    const { tasks, rejections } = await readAll(
      memorySource(name, readFileSync(`test/cases/${name}`)),
    );
    expect([tasks.size > 0, rejections]).toEqual([true, []]);
    for (const event of [...tasks.values()].flatMap((task) => task.events)) {
      expect({ ...again(event), records: event.records }).toEqual(event);
    }
  });

  test('any record that is accepted', async () => {
    const names =
      `id parent_id inferred_parent_ids container_id to_agent ts time end_timestamp name action tool kind status
      input output payload withheld plumbing confidence uncertainty uncertainty_context predictions about evidence caveats
      fields human_action human_decision agent_confidence correct tokens probe writes extra other __proto__`.split(
        /\s+/,
      );
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(
        0.5,
        '1740837900123456789',
        'dropped',
        true,
        { a: 0.4 },
        { type: 'move' },
        { reason: 'r', more: 1 },
        [{ id: 'e', about: ['f'] }],
      ),
    );
    await fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...names), value)), (entries) => {
        const { event, fault } = readEvent(JSON.parse(JSON.stringify(Object.fromEntries(entries))));
        fc.pre(!fault);
        expect(again(event)).toEqual(event);
      }),
      { seed: 2025, numRuns: 2000 },
    );
  });
});

test.each(['None', 'N/A', '-', '无'])('“%s” is no caveat and no evidence', async (none) => {
  const { events } = await read(lines(step('a', { caveats: none, evidence: [none, 'None left'] })));
  expect([events[0].caveats, events[0].evidence]).toEqual([undefined, [{ text: 'None left' }]]);
});

test('a refusal in everyday words is read, and a word that may be one is pointed out', async () => {
  const reviews = ['驳回', 'deny', 'bounce'].map((human_action) =>
    step(human_action, { human_action }),
  );
  const { events, warnings } = await read(lines(...reviews));
  expect(events.map(({ review }) => review.action)).toEqual(['reject', 'reject', 'bounce']);
  expect(warnings).toEqual([expect.stringContaining('line 3 has the action “bounce”')]);
});

test('times that all look like a spreadsheet’s day numbers are pointed out', async () => {
  const warned = async (...times) =>
    (await read(lines(...times.map((timestamp, n) => step(n, { timestamp }))))).warnings;
  expect(await warned(45721.5, 45721.51)).toEqual([expect.stringContaining('45721.5 on line 1')]);
  expect(await warned(120, 45721)).toEqual([]);
});
