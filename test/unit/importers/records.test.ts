import { describe, expect, test } from 'vitest';
import { assembleTask, splitSource } from '../../../importers/index.ts';
import { lines, read, step } from './reading.ts';

const steps = ['a', 'b', 'c'].map((id) =>
  step(id, { output: 'x "}{" y', evidence: [{ id: 'e' }] }),
);
const [a, b, c] = steps.map((record) => JSON.stringify(record));
const pretty = (value) => JSON.stringify(value, null, 2);

describe('layouts', () => {
  test.each([
    ['JSON Lines with blank lines', `\n${a}\n\n  \n${b}\n${c}`],
    ['CRLF', `${a}\r\n${b}\r\n${c}\r\n`],
    ['a list on one line', JSON.stringify(steps)],
    ['a pretty list', pretty(steps)],
    ['pretty objects', steps.map(pretty).join('\n')],
    ['joined objects', a + b + c],
    ['two lists', `[${a}]\n[${b},${c}]`],
    ['a wrapper', pretty({ count: 3, events: steps, next: { page: [2] } })],
    ['a wrapper in a wrapper', JSON.stringify({ data: { anything: steps }, ok: true })],
    ['a wrapper of two lists', pretty({ train: steps.slice(0, 1), size: 3, test: steps.slice(1) })],
    [
      'lists far apart',
      pretty({ a: steps.slice(0, 1), note: 'x'.repeat(5000), b: steps.slice(1) }),
    ],
    [
      'a wrapper of wrappers',
      pretty({ a: { events: steps.slice(0, 2) }, b: { events: [steps[2]] } }),
    ],
    ['a code fence', `\`\`\`json\n${pretty(steps)}\n\`\`\``],
  ])('%s', async (_name, text) => {
    const { events, rejected, warnings } = await read(text);
    expect(events).toEqual((await read(lines(...steps))).events);
    expect([events.length, rejected, warnings]).toEqual([3, [], []]);
  });

  const held = ['p', 'q'].map((task_id) => ({ task_id, events: [{ id: 1 }, { id: 2 }] }));
  test.each([
    ['a list', held],
    ['a wrapped list', { tasks: held, count: 2 }],
    ['an object', { first: held[0], second: held[1] }],
  ])('%s of tasks that hold their steps', async (_name, value) => {
    for (const text of [JSON.stringify(value), pretty(value)]) {
      const { tasks, rejected, warnings } = await read(text);
      expect([tasks, rejected, warnings]).toEqual([{ p: ['1', '2'], q: ['1', '2'] }, [], []]);
    }
  });

  const messages = [{ role: 'user', content: 'q' }];
  test.each([
    ['a transcript', { task_id: 'p', messages, steps: [{ id: 1 }] }, { output: 'q' }],
    ['a span', { trace_id: 'p', span_id: 's', name: 'x', events: [{ name: 'y' }] }, { name: 'x' }],
    ['a plan', { task_id: 'p', name: 'Plan', steps: [{ do: 'x' }] }, { name: 'Plan' }],
  ])('%s in a list keeps its own steps as data', async (_name, record, event) => {
    const { events, rejected } = await read(JSON.stringify([record]));
    expect([events, rejected]).toMatchObject([[event], []]);
  });

  test('a wrapper lends its task id', async () => {
    const text = lines({ task_id: 'p', steps: [{ id: 1 }] }, { steps: [{ id: 2 }], task_id: 'q' });
    expect((await read(text)).tasks).toEqual({ p: ['1'], q: ['2'] });
  });

  test('an event that holds a list is not a wrapper', async () => {
    expect((await read(lines({ results: [{ id: 'r' }], ...step('a') }))).ids).toEqual(['a']);
  });

  test('nor is one with an output and its own steps', async () => {
    expect((await read(lines({ id: 'a', steps: [{ id: 'r' }], output: 1 }))).ids).toEqual(['a']);
  });

  test('a long wrapped list is split before its end is read, and stopping closes the source', async () => {
    let closed = false;
    async function* open() {
      try {
        yield Buffer.from('{"events":[');
        for (;;) yield await Promise.resolve(Buffer.from(`${a},`.repeat(1000)));
      } finally {
        closed = true;
      }
    }
    for await (const batch of splitSource({ name: 'endless', open }, {})) {
      expect(batch.records[0]).toEqual({ taskId: 't', line: 1, text: a });
      break;
    }
    expect(closed).toBe(true);
  });
});

describe('broken records', () => {
  test.each([
    ['prose', 'Starting the run', 'not-json'],
    ['a log line', '[INFO] started', 'not-json'],
    ['a number', '42', 'not-object'],
    ['a list of numbers', '[1, 2]', 'not-object'],
    ['a bare word', '{"task_id": "t", "output": tru}', 'not-json'],
    ['a missing value', '{"task_id": "t", "confidence": }', 'not-json'],
    ['a cut in a string', '{"task_id": "t", "out', 'cut-off'],
    ['a cut before a value', '{"task_id": "t", "output":', 'cut-off'],
    ['a cut in a list', '{"task_id": "t", "evidence": [', 'cut-off'],
    ['deep nesting', `{"output":${'['.repeat(9000)}${']'.repeat(9000)}}`, 'too-deep'],
    ['no known key', '{"colour": "red"}', 'no-event-keys'],
    ['an object as id', '{"task_id": "t", "event_id": {}}', 'id-unreadable'],
  ])('%s costs only its own line', async (_name, bad, cause) => {
    expect(await read([a, bad, b, c].join('\n'))).toMatchObject({
      ids: ['a', 'b', 'c'],
      rejected: [[2, cause]],
    });
  });

  test('a cut line and the prose after it are each skipped', async () => {
    expect(await read([a, '{"task_id": "t", "out', 'Killed', b].join('\n'))).toMatchObject({
      ids: ['a', 'b'],
      rejected: [
        [2, 'cut-off'],
        [3, 'not-json'],
      ],
    });
  });

  test.each([[[a]], [[a, b]]])('a first line cut after a bracket is no wrapper', async (rest) => {
    const { ids, rejected } = await read(['{"task_id": "t", "extras": [', ...rest].join('\n'));
    expect([ids.length, rejected]).toEqual([rest.length, [[1, 'cut-off']]]);
  });

  test('a last line cut at any place is never repaired', async () => {
    const last = JSON.stringify(step('z', { fields: { n: 1 }, confidence: 0.95 }));
    for (let length = 1; length < last.length; length++) {
      expect(await read(`${a}\n${last.slice(0, length)}`)).toMatchObject({
        ids: ['a'],
        rejected: [[2, 'cut-off']],
      });
    }
  });

  test.each([
    ['on one line', JSON.stringify(steps), 1],
    ['pretty', pretty(steps), 12],
  ])('a lost quote in a list, %s', async (_name, text, line) => {
    expect(await read(text.replace('"b"', '"b'))).toMatchObject({
      ids: ['a', 'c'],
      rejected: [[line, 'cut-off']],
    });
  });

  test('a list that never closes keeps its records, and warns', async () => {
    expect(await read(`[${a},\n${b},`)).toMatchObject({
      ids: ['a', 'b'],
      warnings: [expect.stringContaining('list is closed')],
    });
  });

  test.each([
    `{'task_id': 't', 'event_id': 'a', 'correct': True, 'output': None}`,
    `{task_id: "t", event_id: "a", // it's the first\n correct: true,}`,
    `{“task_id”: “t”, “event_id”: “a”, “correct”: true}`,
  ])('repairs %s', async (text) => {
    const { events, warnings } = await read(text);
    expect(events).toEqual([
      { id: 'a', kind: 'reasoning', status: 'ok', correct: true, records: [1] },
    ]);
    expect(warnings).toEqual(['The record on line 1 was not strict JSON and was repaired.']);
  });

  test('refuses empty and binary files', async () => {
    await expect(read(' \n')).rejects.toThrow('reading.empty');
    await expect(read(Uint8Array.of(0x7f, 0x45, 0x4c, 0x46, 2, 1))).rejects.toThrow(
      'reading.binary',
    );
  });

  test('assembling warns of records that it cannot read', () => {
    const stored = { key: 1, text: a, file: 'f', line: 1, format: 'inquest', options: {} };
    const { events, warnings } = assembleTask([
      { ...stored, format: 'future' },
      { ...stored, text: '{' },
      stored,
    ]);
    expect(events).toHaveLength(1);
    expect(warnings.map(({ key }) => key)).toEqual([
      'reading.stored-unreadable',
      'reading.unknown-format',
    ]);
  });
});

describe('encodings', () => {
  const around = (hex, padding = '') =>
    Buffer.concat([
      Buffer.from(`${padding}{"task_id":"t","output":"`),
      Buffer.from(hex, 'hex'),
      Buffer.from('"}'),
    ]);
  const chinese = lines(step('a', { output: '中文' }));

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${chinese}`), '中文', 0],
    ['UTF-16LE with a mark', Buffer.from(`\uFEFF${chinese}`, 'utf16le'), '中文', 0],
    ['UTF-16BE without one', Buffer.from(chinese, 'utf16le').swap16(), '中文', 1],
    ['GB18030', around('d6d0cec4'), '中文', 1],
    ['Windows-1252', around('636166e9732080'), 'cafés €', 1],
    ['Windows-1252 after much ASCII', around('636166e9', '\n'.repeat(600_000)), 'café', 1],
  ])('%s', async (_name, bytes, output, warned) => {
    const { events, warnings } = await read(bytes);
    expect([events[0].output, warnings.length]).toEqual([output, warned]);
  });

  test('the option overrides the guess', async () => {
    expect((await read(around('e4e0'), { encoding: 'windows-1251' })).events[0].output).toBe('да');
    await expect(read(a, { encoding: 'runes' })).rejects.toThrow('reading.unknown-encoding');
  });
});
