import { readFileSync } from 'node:fs';
import { memorySource, readAll } from '../../../../../importers/index.ts';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { explainDecision } from '../../../../../shared/task/explain/explain.ts';
import { settingsSchema } from '../../../../../shared/model/settings/settings.ts';
import { wordsFor } from '../../../../../shared/i18n/words.ts';

/** The explanation, conduct included, with each line as its sentence and any detail in brackets. */
export function read(task, { stepId = undefined, language = 'en' } = {}) {
  const words = wordsFor(language);
  function say(part) {
    if (Array.isArray(part)) return part.map(say);
    return part?.says ? words.say(part.says) + (part.detail ? ` [${part.detail}]` : '') : part;
  }
  const { conduct, ...explanation } = explainDecision(task, stepId);
  return Object.fromEntries(
    Object.entries({ ...explanation, ...conduct }).map(([name, part]) => [name, say(part)]),
  );
}

export async function tasksIn(path, settings = {}) {
  const { tasks } = await readAll(memorySource(path, readFileSync(path)), {});
  return new Map(
    [...tasks].map(([id, { events }]) => [id, analyseTask(events, settingsSchema.parse(settings))]),
  );
}

export const user = (output) => ({ kind: 'input', name: 'User message', output });
export const reply = (output, kind = 'reasoning') => ({ kind, name: 'Assistant reply', output });
export const call = (name, input = {}, more = {}) => ({
  kind: 'tool',
  name,
  input,
  output: '',
  ...more,
});

/** Invented: two requests, a failure, two actions and a goodbye. */
export const SHOP = [
  user('Hi!'),
  user('Hello. Please cancel my orders; I am ann_lee_204, at zq@example.test.'),
  call('get_user', { user_id: 'ann_lee_204' }, { output: { orders: ['QX41B7', 'QX52C8'] } }),
  call('get_order', { order_id: 'QX41B7' }, { output: { state: 'open', total: 310 } }),
  call('cancel_order', { order_id: 'QX52C8' }, { status: 'error', output: 'Already shipped' }),
  call('cancel_order', { order_id: 'QX41B7' }),
  reply('I cancelled QX41B7, but QX52C8 has shipped. Anything else?'),
  user('Thanks, now send me a receipt'),
  call('send_email', { to: 'zq@example.test', amount: 310 }),
  reply('The receipt has been sent.'),
  user('Thank you, that’s all.'),
  reply('You’re welcome! Have a great day!', 'output'),
];
