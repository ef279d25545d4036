import { describe, expect, test } from 'vitest';
import { viewTurn } from '../../../../shared/task/transcript/turn.ts';
import { scratch, taskRef } from '../scratch.ts';
import { agent, call, chat, system, user } from '../../../unit/shared/task/transcript/chats.ts';

const flights = Array.from({ length: 10 }, (_, n) => ({
  origin: 'ATL',
  flight: `HAT10${n}`,
  prices: { economy: 200 + n },
}));

async function resultOf(output, used, size = 0) {
  const { task } = await chat(user('Go.'), call('search', {}, output), call('book', used));
  return viewTurn(task, 1, size).result;
}

describe('a result', () => {
  test('folds to the rows that were used, the used columns first', async () => {
    expect(await resultOf(flights, { flight: 'HAT107' })).toEqual({
      extent: 'used',
      blocks: [
        {
          type: 'table',
          path: '',
          items: 10,
          columns: ['flight', 'origin', 'prices.economy'],
          rows: [
            { item: 8, cells: [{ text: 'HAT107', used: true }, { text: 'ATL' }, { text: '207' }] },
          ],
        },
      ],
    });
  });

  test('folds to the object around a value, and opens whole', async () => {
    const record = { name: 'Ann', tier: 'gold', card: { id: 'card_5521', brand: 'Visa' }, flights };
    const { blocks } = await resultOf(record, { card: 'card_5521' });
    expect(blocks).toEqual([
      {
        type: 'fields',
        fields: [
          { name: 'card.id', text: 'card_5521', used: true },
          { name: 'card.brand', text: 'Visa' },
        ],
      },
    ]);
    const whole = await resultOf(record, { card: 'card_5521' }, 1);
    expect([whole.extent, whole.blocks[0].fields.length, whole.blocks[1].rows.length]).toEqual([
      'whole',
      4,
      10,
    ]);
  });

  test('of text folds to the lines that were used', async () => {
    const text = Array.from({ length: 50 }, (_, n) => `line of ORD-${1000 + n}`).join('\n');
    expect(await resultOf(text, { id: 'ORD-1031' })).toEqual({
      extent: 'used',
      blocks: [{ type: 'text', text: 'line of ORD-1031' }],
    });
  });

  test('never passes for whole when it is cut, however big', async () => {
    const many = Array.from({ length: 20_000 }, (_, n) => ({ id: `ORD-${10_000 + n}` }));
    for (const output of [many, 'word '.repeat(200_000), { note: 'x'.repeat(100_000) }])
      for (const size of [0, 1]) {
        const result = await resultOf(output, { id: 'ORD-29999' }, size);
        expect(result.extent).not.toBe('whole');
        expect(JSON.stringify(result).length).toBeLessThan(50_000);
      }
  });
});

test('each argument links to its source, and an error stands apart from a result', async () => {
  const { task } = await chat(
    user('From Atlanta.'),
    call('search', {}, flights),
    call('book', { city: 'Atlanta', legs: [{ flight: 'HAT103', seats: 2 }] }, 'Error: full'),
  );
  const turn = viewTurn(task, 2);
  expect(turn.arguments.rows).toMatchObject([
    { name: 'city', parts: [{ text: 'Atlanta', links: [{ source: 0 }] }] },
    {
      name: 'legs 1',
      parts: [
        { text: 'HAT103', links: [{ source: 1 }] },
        { key: 'seats', text: '2', links: [] },
      ],
    },
  ]);
  expect([turn.error.text, turn.result]).toEqual(['Error: full', undefined]);
});

describe('a model call', () => {
  const first = [system('Be brief.'), user('Yes.')];
  const second = [...first, agent('Sure?'), user('Yes.')];
  const expected = {
    messages: [
      { role: 'system', text: 'Be brief.', isNew: false },
      { role: 'user', isNew: false },
      { role: 'assistant', text: 'Sure?', isNew: true },
      { role: 'user', isNew: true },
    ],
  };

  async function lastCallIn(records) {
    const space = scratch();
    const engine = await space.open();
    await engine.add([space.log('calls.jsonl', records)]);
    const task = taskRef('t');
    const turns = await engine.call('transcript.turns', { task, from: 0, count: 20 });
    const promptOf = ({ stepId }) => engine.call('transcript.prompt', { task, stepId });
    return {
      turn: turns.at(-1),
      prompt: await promptOf(turns.at(-1)),
      ofFirstStep: await promptOf(turns[0]),
    };
  }

  test('in a log of requests has its model, its tokens, and a prompt with what is new', async () => {
    const exchange = (messages, reply) => ({
      task_id: 't',
      request: { model: 'invented-1', messages },
      response: { choices: [{ message: agent(reply) }], usage: { total_tokens: 42 } },
    });
    const { turn, prompt, ofFirstStep } = await lastCallIn([
      exchange(first, 'Sure?'),
      exchange(second, 'Done.'),
    ]);
    expect(turn).toMatchObject({ text: { text: 'Done.' }, model: 'invented-1', tokens: 42 });
    expect(prompt).toMatchObject({ ...expected, previous: 2 });
    expect(ofFirstStep).toBeNull();
  });

  test('in a trace has its duration and scores too', async () => {
    const generation = (id, second, input, output) => ({
      id,
      traceId: 't',
      type: 'GENERATION',
      model: 'invented-1',
      startTime: `2026-01-05T09:00:0${second}Z`,
      endTime: `2026-01-05T09:00:0${second + 2}Z`,
      input,
      output,
    });
    const observations = [generation('a', 0, first, 'Sure?'), generation('b', 3, second, 'Done.')];
    const scores = [
      { id: 's', traceId: 't', observationId: 'b', name: 'helpfulness', value: 0.25 },
    ];
    const { turn, prompt } = await lastCallIn([
      {
        id: 't',
        projectId: 'p',
        timestamp: '2026-01-05T09:00:00Z',
        htmlPath: '/t',
        observations,
        scores,
      },
    ]);
    expect(turn).toMatchObject({
      model: 'invented-1',
      milliseconds: 2000,
      scores: [{ name: 'helpfulness', value: '0.25' }],
    });
    expect(prompt).toMatchObject(expected);
  });
});
