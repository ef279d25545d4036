import type { ScoreValue } from '../../../shared/analysis/steps/outcome.ts';
import type { FoundScore, scoresCommands } from '../../../shared/api/commands/settings.ts';
import { ensure } from '../../../shared/base/maps.ts';
import { PUBLISHED } from '../store/sqlite/derived/summaries.ts';
import type { Handlers } from './context.ts';

const MOST_NAMES = 200;
const MOST_VALUES = 1000;

export const scoresHandlers: Handlers<keyof typeof scoresCommands> = {
  'scores.list'(_, { workspace }) {
    const found = new Map<string, FoundScore>();
    const rows = workspace.sql<{ name: string; text: string; tasks: number }>(
      `SELECT s.name, s.value AS text, count(*) AS tasks
       FROM task_scores s JOIN summaries USING (task) WHERE ${PUBLISHED}
       GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2`,
    );
    for (const { name, text, tasks } of rows.iterate()) {
      const score = ensure(found, name, () => ({ name, tasks: 0, values: [], range: null }));
      const value = JSON.parse(text) as ScoreValue;
      score.tasks += tasks;
      if (score.values.length < MOST_VALUES) score.values.push({ value, tasks });
      if (typeof value !== 'number') continue;
      const [least, most] = score.range ?? [value, value];
      score.range = [Math.min(least, value), Math.max(most, value)];
    }
    return [...found.values()].sort((a, b) => b.tasks - a.tasks).slice(0, MOST_NAMES);
  },
};
