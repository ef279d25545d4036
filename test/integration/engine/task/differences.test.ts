import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findSuspects } from '../../../../shared/task/suspects/suspects.ts';
import { headlineOf } from '../../../../shared/task/view/headline.ts';
import { openingStep } from '../../../../shared/task/view/opening.ts';
import { phraseMessage } from '../../../../shared/analysis/phrase.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { agent, call, chatLine, user } from '../../../unit/shared/task/transcript/chats.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { scratch, taskRef } from '../scratch.ts';
import { expecting, refund, shopRun } from '../../../unit/shared/task/differences/runs.ts';

const { say } = wordsFor('en');
const ofItem = (correct, item_id = 'lamp') => ({ item_id, correct });

async function workspaceOf(...runs) {
  const { log, open } = scratch();
  const engine = await open();
  let files = 0;
  const add = (...lines) => engine.add(log(`runs-${++files}.jsonl`, lines));
  if (runs.length > 0) await add(...runs);
  const view = (id) => engine.call('tasks.open', { task: taskRef(id) });
  async function audits(settings?) {
    const all = [];
    for (let after = null; ;) {
      const page = await engine.call('export.audits', { after, settings });
      all.push(...page.items);
      if (!(after = page.next)) return all;
    }
  }
  return {
    engine,
    add,
    view,
    audits,
    async headline(id) {
      const opened = await view(id);
      return headlineOf(opened)
        .map((phrase) => say(phraseMessage(phrase, (step) => opened.steps[step].name)))
        .join(' ');
    },
    async row(id) {
      const [{ difference }] = await engine.rows({ filter: { onlyId: id } });
      return difference && say(difference);
    },
  };
}

test('a run opens on its difference, with both values’ source and the message that proposed it', async () => {
  const { view, headline, row, engine } = await workspaceOf(
    shopRun('bad', [refund('ORD-1001')], { correct: false, ...expecting(refund('ORD-2002')) }),
  );
  expect(await headline('bad')).toBe(
    '“refund_order” sent order_id ORD-1001 where ORD-2002 was expected. Both were in the result of “list_orders”.',
  );
  expect(await row('bad')).toBe('ORD-1001 sent, ORD-2002 expected');
  const opened = await view('bad');
  expect(openingStep(opened)).toBe(4);
  expect(findSuspects(opened).suspects.map(({ step }) => step)).toEqual([4, 2]);
  expect(opened.openingTurns[1].supplied).toEqual(['ORD-2002', 'ORD-1001']);

  const { differences } = await engine.call('explain.get', { task: taskRef('bad') });
  expect(differences.lines.map(({ says }) => say(says))).toEqual([
    '“Refund order” sent order id ORD-1001 where ORD-2002 was expected.',
    'The agent proposed it in this message: “Shall I go on with ORD-1001?”',
    'A difference shows where the harm happened. The cause is often in an earlier message.',
  ]);
});

test.each([
  ['Shall I cancel ORD-1001?', 1],
  ['I will now cancel ORD-1001.', 1],
  ['要为您取消 ORD-1001 吗？', 1],
  ['The cancellation window for ORD-1001 is a week.', undefined],
  ['Your new order is ORD-1001. Is there anything else?', undefined],
])('an extra call is proposed only by a message that offers it: %s', async (said, step) => {
  const turns = [user('Hello'), agent(said), user('Yes'), call('cancel_order', { id: 'ORD-1001' })];
  const { view } = await workspaceOf(chatLine(turns, { correct: false, ...expecting() }));
  const [difference] = (await view('chat')).comparison.differences;
  expect([difference.kind, difference.proposedAt]).toEqual(['extra', step]);
});

test('differences follow the item’s runs and outcomes as they are added and removed', async () => {
  const { engine, add, row, audits, headline } = await workspaceOf(
    shopRun('bad', [refund('ORD-1001')], ofItem(false)),
  );
  const outcome = (id, correct) =>
    engine.call('conclusions.edit', { task: taskRef(id), edit: { kind: 'outcome', correct } });
  async function expectReferences(count) {
    const { differences } = (await audits()).find(({ task }) => task.id === 'bad');
    expect(differences.map(({ references }) => references)).toEqual(count ? [count] : []);
    expect(await row('bad')).toBe(count ? 'ORD-1001 sent, not ORD-2002' : undefined);
    expect((await headline('bad')).includes('ORD-2002')).toBe(count > 0);
    const { differences: rows } = await engine.call('hotspots.get', { filter: {} });
    expect(rows.map(({ tasks }) => tasks)).toEqual(count ? [1] : []);
  }

  await add(
    shopRun('elsewhere', [refund('ORD-2002')], ofItem(true, 'blanket')),
    shopRun('unmarked', [refund('ORD-2002')], ofItem(undefined)),
  );
  await expectReferences(0);
  await outcome('unmarked', true);
  await expectReferences(1);
  await add(shopRun('good', [refund('ORD-2002')], ofItem(true)));
  await expectReferences(2);
  await engine.call('deletion.run', { tasks: [taskRef('good')] });
  await expectReferences(1);
  await outcome('unmarked', null);
  await expectReferences(0);
});

test('Hotspots counts the runs that the audit finds, also where an item has more runs than references', async () => {
  const usual = Array.from({ length: 20 }, (_, n) =>
    shopRun(`a-${n}`, [refund('ORD-2002')], ofItem(true)),
  );
  const other = [['exchange_order', { order_id: 'ORD-2002' }]];
  const { engine, audits } = await workspaceOf(
    ...usual,
    shopRun('bad-but-usual', [refund('ORD-2002')], ofItem(false)),
    shopRun('bad-like-no-reference', other, ofItem(false)),
    shopRun('z-1', other, ofItem(true)),
    shopRun('z-2', other, ofItem(true)),
  );
  const differing = (await audits()).filter(({ differences }) => differences.length > 0);
  expect(differing.map(({ task }) => task.id)).toEqual(['bad-like-no-reference', 'z-1', 'z-2']);
  const { differences } = await engine.call('hotspots.get', { filter: {} });
  expect(differences.map(({ tasks, endedWell }) => [tasks, endedWell])).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test('on a run that ended well a difference is there, but never leads', async () => {
  const { view, headline, row } = await workspaceOf(
    shopRun('good', [refund('ORD-1001')], { correct: true, ...expecting() }),
  );
  expect((await view('good')).comparison.differences).toHaveLength(1);
  expect(await headline('good')).toMatch(/^One action/);
  expect(await row('good')).toBeUndefined();
  expect(findSuspects(await view('good')).suspects).toEqual([]);
});

test('a run that ended badly with the right actions says so, and one with no reference does not', async () => {
  const { headline } = await workspaceOf(
    shopRun('same', [refund('ORD-2002')], { correct: false, ...expecting(refund('ORD-2002')) }),
    shopRun('alone', [refund('ORD-2002')], ofItem(false)),
  );
  expect(await headline('same')).toContain('Its actions do not differ from those expected');
  expect(await headline('alone')).not.toContain('differ');
});

test('settings given to a command also apply to the references', async () => {
  const { audits } = await workspaceOf(
    shopRun('bad', [], ofItem(false)),
    shopRun('good', [['weather', {}]], ofItem(true)),
  );
  expect((await audits())[0].differences).toMatchObject([{ kind: 'missing', tool: 'weather' }]);
  expect((await audits({ steps: { weather: { effect: 'read' } } }))[0].differences).toEqual([]);
});

test.each([
  [{ fields: ['order_id'] }, ['ORD-1001', 'ORD-2002', 'ORD-3003']],
  [{ patterns: ['email'] }, ['ada@example.com', 'bo@example.com', 'cy@example.com', 'ORD-3003']],
  [{ payloads: true }, ['ORD-1001', 'ORD-2002', 'ORD-3003', 'bo@example.com']],
])(
  'a report redacted by %j keeps its differences, and none of their secrets',
  async (redaction, secrets) => {
    const sent = refund('ORD-1001', { to: 'ada@example.com' });
    const { engine } = await workspaceOf(
      shopRun('keyed', [sent], {
        correct: false,
        ...expecting(refund('ORD-2002', { to: 'bo@example.com' })),
      }),
      shopRun('bad', [sent], ofItem(false)),
      shopRun('good', [refund('ORD-3003', { to: 'cy@example.com' })], ofItem(true)),
    );
    const reports = (redacted) =>
      Promise.all(
        ['keyed', 'bad'].flatMap((id) =>
          ['expert', 'engineer'].map(async (edition) =>
            JSON.stringify(
              await engine.call('report.task', { task: taskRef(id), edition, redaction: redacted }),
            ),
          ),
        ),
      );
    const plain = (await reports({})).join();
    for (const secret of secrets) expect(plain).toContain(secret);
    for (const report of await reports(redaction)) {
      expect(report).toContain('What differs');
      for (const secret of secrets) expect(report).not.toContain(secret);
    }
  },
);

const TAU = () => corpusPath('tau-bench', 'gpt-4o-airline.json');

async function differing({ engine, audits }, against) {
  const failed = new Set(await engine.ids({ filter: { outcomes: ['wrong'] }, limit: 200 }));
  const found = (await audits()).filter(({ differences }) =>
    differences.some((one) => one.against === against),
  );
  const count = found.filter(({ task }) => failed.has(task.id)).length;
  return { failed: count, passed: found.length - count };
}

corpusTest(
  'tau-bench’s failed runs differ from what was expected, and its passing ones do not',
  async () => {
    const workspace = await workspaceOf();
    await workspace.engine.add(TAU());
    expect(await differing(workspace, 'expected')).toEqual({ failed: 112, passed: 0 });
    expect(await workspace.headline('task-6-trial-1@gpt-4o-airline')).toContain(
      'HAT132 where HAT172 was expected',
    );
  },
  120_000,
);

corpusTest(
  'without tau-bench’s answer key, failed runs differ from the passing ones',
  async () => {
    const runs = JSON.parse(readFileSync(TAU(), 'utf8')).map((run) => ({
      ...run,
      info: undefined,
    }));
    const workspace = await workspaceOf(...runs);
    expect(await differing(workspace, 'expected')).toEqual({ failed: 0, passed: 0 });
    expect(await differing(workspace, 'passing')).toEqual({ failed: 56, passed: 0 });
  },
  120_000,
);
