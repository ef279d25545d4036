import { memorySource, readAll } from '../../../importers/index.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';

export const lines = (...records) => records.map((record) => JSON.stringify(record)).join('\n');
export const step = (event_id, more = {}) => ({ task_id: 't', event_id, ...more });

/** Reads a source and gives its messages as the command line prints them. */
export async function read(content, options = {}) {
  const { tasks, rejections, reading } = await readAll(
    memorySource('logs/run.jsonl', content),
    options,
  );
  const words = wordsFor('en', 'cli');
  const events = [...tasks.values()].flatMap((task) => task.events);
  return {
    events,
    ids: events.map(({ id }) => id),
    tasks: Object.fromEntries(
      [...tasks].map(([id, task]) => [id, task.events.map((event) => event.id)]),
    ),
    rejected: rejections.map(({ line, reason }) => [line, reason.key.replace('reading.', '')]),
    causes: rejections.map(({ reason }) => words.say(reason)),
    warnings: reading.warnings.map((warning) => words.say(warning)),
    options: reading.options,
  };
}
