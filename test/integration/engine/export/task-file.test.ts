import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { scratch, taskRef } from '../scratch.ts';

const LOG = 'assets/samples/injury-claim.jsonl';
const task = taskRef('injury-claim');
const note = (id, text) => ({ kind: 'note', note: { id, eventId: 'scan', text, writtenAt: 1000 } });
const cause = (eventId) => ({ kind: 'root-cause', rootCause: { eventId, explanation: 'Page 2' } });
const said = ({ report }) => report.files[0].warnings.map((each) => wordsFor('en').say(each));

async function person(log?) {
  const temp = scratch();
  const engine = await temp.open();
  if (log) await engine.add(log);
  return {
    ...engine,
    dump: temp.dump,
    edit: (edit) => engine.call('conclusions.edit', { task, edit }),
    conclusions: () => engine.call('conclusions.get', { task }),
    send: async (input = {}) => (await engine.call('taskFile.write', { task, ...input })).content,
    receive: (content, name = 'any name.txt') => engine.add(temp.log(name, [content.trimEnd()])),
  };
}

async function sender() {
  const ann = await person(LOG);
  await ann.edit(note('n1', 'Ring 13812345678 about the 86,000.'));
  await ann.edit(cause('scan'));
  await ann.edit({ kind: 'outcome', correct: false });
  await ann.edit({
    kind: 'ruling',
    finding: { eventId: 'summarise', rule: 'inflated', field: '' },
    ruling: { verdict: 'confirmed', reason: 'Nothing new' },
  });
  const gate = { type: 'stated', under: 0.6 };
  const trial = await ann.call('gates.try', { task, gate });
  const tally = await ann.call('gates.tally', { gate });
  await ann.call('gates.save', { task, attempt: { gate, trial, tally } });
  return ann;
}

test('a colleague gets the task and all that was concluded, and a second import changes nothing', async () => {
  const [ann, bo] = [await sender(), await person()];
  const file = await ann.send();
  expect(file.split('\n')[0]).not.toMatch(/"[a-z]+[A-Z]\w*":/);
  const first = await bo.receive(file);
  expect([first.report.files[0].format, said(first)]).toEqual(['inquest-task', []]);
  for (const query of ['conclusions.get', 'gates.tried', 'explain.get'])
    expect(await bo.call(query, { task })).toEqual(await ann.call(query, { task }));
  expect(await bo.send()).toBe(file);

  const before = [bo.dump(), await bo.conclusions()];
  expect((await bo.receive(file)).outcome).toBe('unchanged');
  expect([bo.dump(), await bo.conclusions()]).toEqual(before);
});

test('one who has the same log keeps their own work and settings, and is told the differences', async () => {
  const [ann, bo] = [await sender(), await person(LOG)];
  await bo.edit(note('n1', 'My own words'));
  await bo.edit(cause('classify'));
  await bo.call('settings.set', { settings: { ...DEFAULT_SETTINGS, rise: 0.5 } });
  const steps = await bo.stepIds(task.id);

  expect(said(await bo.receive(await ann.send()))).toEqual([
    'The sender gave another root cause. Yours stands.',
    'The sender judged this task with “rise” at 0.1. Yours is 0.5, and is used here.',
    expect.stringMatching(/^The findings here differ/),
  ]);
  await ann.edit(note('n2', 'One more'));
  await bo.receive(await ann.send(), 'later.jsonl');

  expect(await bo.stepIds(task.id)).toEqual(steps);
  const { notes, rootCause, correct } = await bo.conclusions();
  expect(notes.map(({ text }) => text.slice(0, 8)).sort()).toEqual([
    'My own w',
    'One more',
    'Ring 138',
  ]);
  expect([rootCause.eventId, correct]).toEqual(['classify', false]);
});

test('a redacted file holds none of what was removed, and never mixes with the original', async () => {
  const ann = await sender();
  const file = await ann.send({ redaction: { fields: ['amount'], patterns: ['phone'] } });
  expect(file).not.toMatch(/86,?000|13812345678/);
  expect(file).toContain('Ring [phone 1] about the [redacted 1].');

  const [steps, own] = [await ann.stepIds(task.id), await ann.conclusions()];
  expect(said(await ann.receive(file))).toEqual([
    expect.stringMatching(/^The sender redacted/),
    expect.stringMatching(/is kept apart/),
  ]);
  expect([await ann.stepIds(task.id), await ann.conclusions()]).toEqual([steps, own]);
  expect(await ann.rows()).toHaveLength(2);
  expect((await ann.receive(file)).outcome).toBe('unchanged');
});

test('without payloads the colleague still sees the laundering', async () => {
  const bo = await person();
  const result = await bo.receive(await (await sender()).send({ redaction: { payloads: true } }));
  expect(result.report.launderedTasks).toBe(1);
  expect(said(result)).toHaveLength(1);
});

test('a file that is newer, damaged, doubled or cut short says so', async () => {
  const [file, bo] = [await (await sender()).send(), await person()];
  const failureOf = async (content) => (await bo.receive(content)).report.files[0].failure;
  expect(await failureOf(file.replace('"inquest_task":1', '"inquest_task":2'))).toMatchObject({
    key: 'task-file.newer',
  });
  expect(await failureOf(file.replace('"confirmed"', '"perhaps"'))).toMatchObject({
    values: { line: 1, place: 'conclusions.rulings.0.verdict' },
  });
  expect(await failureOf(file + readFileSync('assets/samples/refund-zh.jsonl'))).toMatchObject({
    key: 'task-file.second-task',
  });
  expect([await bo.rows(), (await bo.conclusions()).notes]).toEqual([[], []]);
  expect(said(await bo.receive(file.split('\n').slice(0, 4).join('\n')))[0]).toMatch(/3 could be/);
});

corpusTest(
  'a real trace arrives with the same steps, and joins its own log unchanged',
  async () => {
    const [ann, bo] = [await person(corpusPath('traces')), await person()];
    const rows = await ann.rows();
    expect(rows.length).toBeGreaterThan(5);
    const shapeOf = async (who, task) => {
      const { steps, findings } = await who.call('tasks.open', { task });
      return [steps.map(({ id, name, parents }) => [id, name, parents]), findings];
    };
    for (const { task } of rows.slice(0, 40)) {
      const [file, shape] = [await ann.send({ task }), await shapeOf(ann, task)];
      for (const who of [bo, ann]) {
        expect(said(await who.receive(file)), task.id).toEqual([]);
        expect(await shapeOf(who, task)).toEqual(shape);
      }
    }
  },
);
