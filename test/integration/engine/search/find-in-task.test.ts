import { describe, expect, it } from 'vitest';
import { pair, userError, scratch, taskRef } from '../scratch.ts';

// Every log here is invented.
const said = (task_id, ...outputs) =>
  outputs.map((output, index) => ({ task_id, event_id: `s${index}`, output }));
const chat = (task_id, system, user) => ({
  task_id,
  messages: [
    { role: 'system', content: system },
    { role: 'user', content: user },
    { role: 'assistant', content: 'Done.' },
  ],
});

async function searching(lines) {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('a.jsonl', lines));
  await engine.call('search.index', {});
  const hits = async (text) => (await engine.call('search.workspace', { text, limit: 50 })).hits;
  return {
    engine,
    hits,
    best: (text) => engine.ids({ filter: { text }, sort: 'best' }),
    /** Each hit as `task step part`. */
    places: async (text) =>
      (await hits(text)).map(
        ({ task, step, snippet }) => `${task.id} ${step?.id} ${snippet?.part}`,
      ),
  };
}

describe('words', () => {
  const LOG = [
    ...said('a', 'the card', 'was declined'),
    ...said('b', 'declined: the card was old', 'The card — was DECLINED.'),
    ...said('c', 'the cardboard was declined'),
    ...said('d', 'card_was declinedly'),
  ];

  it('an exact phrase comes first, and points at its step', async () => {
    const { engine, best, places } = await searching(LOG);
    expect(await best('card was declined')).toEqual(['b', 'a', 'c', 'd']);
    expect((await places('card was declined'))[0]).toBe('b s1 output');
    expect(await best('card')).toEqual(['a', 'b', 'd', 'c']);
    const list = { filter: { text: 'card was declined' }, sort: 'best' };
    expect(await engine.call('tasks.place', { ...list, task: taskRef('a') })).toBe(1);
    expect(await engine.ids({ ...list, offset: 1, limit: 2 })).toEqual(['a', 'c']);
    expect(await engine.ids({ ...list, sort: 'id' })).toEqual(['a', 'b', 'c', 'd']);
    expect(
      await engine.call('search.steps', { task: taskRef('b'), text: 'card was declined' }),
    ).toMatchObject({ steps: [0, 1], best: 1 });
  });

  it('quotes ask for whole words, in order, in one text', async () => {
    const { engine, best } = await searching(LOG);
    expect(await best('"card was declined"')).toEqual(['b']);
    expect(await best('“card was declined” old')).toEqual(['b']);
    expect(await best('"card was decl"')).toEqual([]);
    expect(await best('"card was decl')).toEqual(['b']);
    expect(await best('"card"')).toEqual(['a', 'b', 'd']);
    expect(await best('card_was')).toEqual(['d']);
    const filter = { text: '"card was declined"' };
    expect((await engine.call('tasks.list', { filter })).total).toBe(1);
    expect((await engine.call('deletion.preview', { filter })).tasks).toEqual([taskRef('b')]);
  });

  it('an id comes before words', async () => {
    const { best, places } = await searching([
      ...said('a', 'run-1'),
      ...said('old-run-1', 'x'),
      ...said('run-1', 'about run-1'),
    ]);
    expect(await best('run-1')).toEqual(['run-1', 'old-run-1', 'a']);
    expect((await places('run-1'))[0]).toBe('run-1 undefined id');
  });

  it('a system prompt counts last, and is quoted only when nothing else matches', async () => {
    const { hits } = await searching([
      chat('a', 'Never waive the fee.', 'Hello'),
      chat('b', 'Never waive the fee.', 'The fee is high, so waive it'),
      chat('c', 'Be kind.', 'Please waive the fee'),
    ]);
    const found = await hits('waive the fee');
    expect(found.map(({ task, step }) => `${task.id[0]} ${step.name}`)).toEqual([
      'c User message',
      'b User message',
      'a System prompt',
    ]);
    expect(await hits('"never waive"')).toHaveLength(2);
  });

  it('so does a system message in a model call’s input', async () => {
    const call = (task_id, role) => ({
      task_id,
      event_id: 'call',
      input: { messages: [{ role, content: 'waive it' }] },
    });
    const { places } = await searching([call('x', 'system'), call('y', 'user')]);
    expect(await places('waive')).toEqual(['y call input', 'x call prompt']);
  });

  it('a number is found with or without its commas', async () => {
    const { best, hits } = await searching([
      ...said('a', { amount: 86000 }),
      ...said('b', 'paid $86,000.00 today'),
      ...said('c', 'rows 86, 000'),
      ...said('d', 'seats 100,200'),
    ]);
    for (const text of ['86,000', '86000', '"86,000"'])
      expect(await best(text)).toEqual(['a', 'b']);
    expect((await hits('86,000')).map(({ snippet }) => snippet.pieces[1])).toEqual([
      '86000',
      '86,000',
    ]);
    expect(await best('"paid 86000"')).toEqual(['b']);
    expect(await best('200')).toEqual(['d']);
  });

  it('root causes, rulings and writes are searched', async () => {
    const { engine, places } = await searching([
      ...pair('t'),
      { task_id: 'w', event_id: 'save', writes: ['ledger/entries'] },
    ]);
    const edit = (edit) => engine.call('conclusions.edit', { task: taskRef('t'), edit });
    await edit({
      kind: 'root-cause',
      rootCause: { eventId: 'guess', explanation: 'A stale tariff' },
    });
    await edit({
      kind: 'ruling',
      finding: { eventId: 'claim', rule: 'inflated', field: '' },
      ruling: { verdict: 'dismissed', reason: 'Checked by phone' },
    });
    expect(await places('"stale tariff"')).toEqual(['t guess cause']);
    expect(await places('"tariff stale"')).toEqual([]);
    expect(await places('phone')).toEqual(['t claim ruling']);
    expect(await places('ledger')).toEqual(['w save writes']);
  });
});

describe('filters', () => {
  const call = (task_id, event_id, name, rest) => ({
    task_id,
    event_id,
    kind: 'tool',
    name,
    ...rest,
  });
  const LOG = [
    { task_id: 'a', event_id: 'talk', name: 'pay', agent: 'Desk', output: 'I will pay at 12:30' },
    call('a', 'look', 'find', { agent: 'Night Desk', status: 'timeout' }),
    { task_id: 'a', event_id: 'end', kind: 'outcome', correct: true },
    call('b', 'look', 'find', { agent: 'Desk', status: 'error', output: 'Error: no such card' }),
    call('b', 'first', 'pay', { agent: 'Bank', input: { sum: 5 }, output: 'ok' }),
    { task_id: 'b', event_id: 'end', kind: 'outcome', correct: false },
    call('c', 'first', 'pay', { input: { sum: 6 } }),
    call('c', 'second', 'Pay', { agent: 'Bank', status: 'error', input: { sum: 7 }, output: 'no' }),
    call('c', 'third', 'pay_later'),
    ...pair('d'),
    ...said('agent:main:7', 'hello'),
  ];

  it('choose tasks, and point at the step', async () => {
    const { places } = await searching(LOG);
    for (const [text, expected] of [
      ['tool:pay', ['b first input', 'c first input']],
      ['tool:pay outcome:bad', ['b first input']],
      ['tool:pay status:error', ['c second output']],
      ['tool:pay tool:find', ['b look output']],
      ['agent:desk', ['a talk output', 'b look output']],
      ['agent:"night desk"', ['a look name']],
      ['agent:bank status:ok', ['b first input']],
      ['agent:desk tool:pay', []],
      ['agent:bank tool:pay status:error', ['c second output']],
      ['status:timeout', ['a look name']],
      ['rule:inflated', ['d claim id']],
      ['rule:laundering', ['d claim id']],
      ['rule:inflated rule:retry-loop', []],
      ['outcome:good', ['a undefined undefined']],
      ['outcome:good outcome:bad', ['a undefined undefined', 'b undefined undefined']],
      ['sum status:error', ['b first input', 'c second input']],
      ['agent:main:7', ['agent:main:7 undefined undefined']],
      ['12:30', ['a talk output']],
      ['Error: no such', ['b look output']],
    ])
      expect((await places(text)).sort(), text).toEqual(expected);
  });

  it('highlight their steps within a task', async () => {
    const { engine } = await searching(LOG);
    expect(
      await engine.call('search.steps', { task: taskRef('c'), text: 'tool:pay' }),
    ).toMatchObject({
      steps: [0, 1],
      best: 0,
    });
  });

  it('say what is wrong with a value', async () => {
    const { engine, best } = await searching(LOG);
    const refused = userError('search.unknown.outcome', { value: 'maybe' });
    await expect(best('outcome:maybe')).rejects.toMatchObject(refused);
    await expect(
      engine.call('deletion.preview', { filter: { text: 'outcome:maybe' } }),
    ).rejects.toMatchObject(refused);
    expect(await engine.call('search.absent', { text: 'agent:Bank tool:Pya' })).toEqual({
      key: 'search.absent.tool',
      values: { value: 'Pya' },
    });
    expect(await engine.call('search.absent', { text: 'agent:desk tool:pay' })).toBeNull();
  });
});
