import type { annotationCommands, FoundScore } from '../../../shared/api/commands/annotations.ts';
import { ensure } from '../../../shared/base/maps.ts';
import { namesSteps, resolveConclusions } from '../../../shared/task/view/task-conclusions.ts';
import type { Handlers } from './context.ts';

const MOST_SCORES = 200;
const MOST_VALUES = 1000;

export const annotationHandlers: Handlers<keyof typeof annotationCommands> = {
  async 'conclusions.get'({ task }, { store, loadTask }) {
    const recorded = await store.annotations.conclusions(task);
    const authorship = await store.annotations.authorship(task);
    const analysed = namesSteps(recorded) ? await loadTask(task) : null;
    return { ...resolveConclusions(recorded, analysed), ...(authorship && { authorship }) };
  },

  // It takes no signal: a window that closes must not cancel the last thing typed in it.
  'conclusions.edit': ({ task, edit }, { store }) => store.annotations.edit(task, edit),

  'proposals.waiting': (_input, { store }) => store.annotations.withProposals(),

  'settings.get': (_input, { store }) => store.annotations.settings(),

  async 'settings.set'({ settings, base }, { store: { annotations }, signal }) {
    await annotations.saveSettings(settings, signal, base);
    return settings;
  },

  async 'scores.list'(_input, { store }) {
    const found = new Map<string, FoundScore>();
    for (const { name, value, tasks } of await store.fleet.scoreCounts()) {
      const score = ensure(found, name, () => ({ name, tasks: 0, values: [], range: null }));
      score.tasks += tasks;
      if (score.values.length < MOST_VALUES) score.values.push({ value, tasks });
      if (typeof value !== 'number') continue;
      const [least, most] = score.range ?? [value, value];
      score.range = [Math.min(least, value), Math.max(most, value)];
    }
    return [...found.values()].sort((a, b) => b.tasks - a.tasks).slice(0, MOST_SCORES);
  },
};
