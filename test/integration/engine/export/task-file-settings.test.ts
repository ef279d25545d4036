import { expect, test } from 'vitest';
import { settingsSchema } from '../../../../shared/model/settings/settings.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { scratch, taskRef } from '../scratch.ts';
import { reportsOn } from './reports.ts';

// Invented. Whatever belongs to another case says “other”, with a z.
const task = taskRef('t');
const LOG = [
  {
    event_id: 'a',
    kind: 'input',
    fields: { claim_type: 'work_injury', sex: 'F', who: 'Zoe Quux' },
  },
  { event_id: 'b', kind: 'tool', name: 'cancel_order', input: { order_id: 'QX41' }, output: 'ok' },
  { event_id: 'c', kind: 'decision', name: 'sort_claim', fields: { claim_type: 'ORD' } },
].map((event, index) => ({ ...event, task_id: 't', parent_id: [null, 'a', 'b'][index] }));
const USED = {
  steps: { sort_claim: { risk_tier: 'red' } },
  watch: ['claim_type'],
  unwatch: ['sex'],
  checks: [{ type: 'at-most', tool: 'cancel_*', calls: 1 }],
  glossary: {
    steps: { sort_claim: 'Sorting' },
    fields: { 'claim type': 'category', order: 'purchase' },
    values: { ORD: 'ordinary', F: 'female', 'Zoe Quux': 'the twin', QX41: 'Zoe Quux’s lamp' },
  },
};
const ALL = {
  steps: { ...USED.steps, zother_step: { about: ['zother'] } },
  watch: [...USED.watch, 'zother_watched'],
  unwatch: [...USED.unwatch, 'zother_unwatched'],
  checks: [...USED.checks, { type: 'never', tool: 'mail_zother' }],
  outcome: { score: 'zother_score' },
  glossary: Object.fromEntries(
    Object.entries(USED.glossary).map(([kind, terms]) => [kind, { ...terms, zother: 'Zother' }]),
  ),
};

async function sender() {
  const { engine, files } = await reportsOn(LOG, 't');
  await engine.call('settings.set', { settings: ALL });
  const send = async (redaction = {}) =>
    (await engine.call('taskFile.write', { task, redaction })).content;
  return { files, send };
}
const settingsIn = (file) => JSON.parse(file.split('\n')[0]).judged.settings;

test('a task file and a report hold only the settings that bear on their task', async () => {
  const { files, send } = await sender();
  expect(settingsIn(await send())).toEqual(settingsSchema.parse(USED));
  for (const redaction of [{}, { patterns: ['email'] }]) {
    const reports = await files({ edition: 'engineer', redaction });
    expect(reports.md).toContain('"cancel_*"');
    for (const text of [await send(redaction), ...Object.values(reports)])
      expect(text).not.toMatch(/zother/i);
  }
});

test('the glossary gives no redacted value away', async () => {
  const file = await (await sender()).send({ fields: ['sex', 'who'] });
  expect(settingsIn(file).glossary.values).toEqual({
    ORD: 'ordinary',
    QX41: '[redacted 2]’s lamp',
  });
});

test('the sender’s words apply to that task alone, and the receiver’s own come first', async () => {
  const { open, log } = scratch();
  const bo = await open();
  await bo.add(
    log(
      'own.jsonl',
      LOG.map((event) => ({ ...event, task_id: 'own' })),
    ),
  );
  const glossary = { steps: { 'Sort claim': 'Triage' }, values: { elsewhere: 'mine' } };
  const settings = await bo.call('settings.set', { settings: { ...ALL, glossary } });
  const { report } = await bo.add(log('sent.jsonl', [(await (await sender()).send()).trimEnd()]));

  const words = wordsFor('en');
  const lost = async (task) =>
    words.say((await bo.call('explain.get', { task })).doubtLost[0].says);
  expect(await lost(task)).toBe('“Triage” changed the category from “work injury” to “ordinary”.');
  expect(await lost(taskRef('own'))).toBe(
    '“Triage” changed the claim type from “work injury” to “ORD”.',
  );
  expect(await bo.call('settings.get', {})).toEqual(settings);
  expect(report.files[0].warnings.map((warning) => words.say(warning))).toEqual([
    'The sender’s glossary has other words for 1 term. Yours stand.',
  ]);
});
