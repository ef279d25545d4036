import { parseQuery } from '../../../../../shared/task/search/query.ts';
import { foldText } from '../../../../../shared/task/search/terms.ts';
import { notedTasks } from '../annotations/read-conclusions.ts';
import { traitsEntry } from '../../derived/task-values.ts';
import { matchExpression } from '../derived/text-index.ts';

export const OUTCOME = `CASE correct WHEN 1 THEN 'right' WHEN 0 THEN 'wrong' ELSE 'unknown' END`;

export const withIdPart = (part: string) =>
  `SELECT task FROM summaries WHERE instr(folded_id, ${part})`;

// With `+task IN`, SQLite walks the list's own index and reads no row that it does not show.
const WORDS = `+task IN (${withIdPart(':idPart')}
  UNION ALL SELECT rowid FROM task_text(:terms) UNION ALL ${notedTasks('words')})`;
const STEP = '+task IN (SELECT task FROM task_values WHERE instr(step_traits, :traits ->> 0))';
const STEPS = `+task IN (SELECT task FROM task_values
  WHERE NOT EXISTS (SELECT 1 FROM json_each(:traits) WHERE NOT instr(step_traits, value)))`;
const RULES = `rules <> '[]' AND NOT EXISTS (SELECT 1 FROM json_each(:ruleLists) AS list
  WHERE NOT EXISTS (SELECT 1 FROM json_each(list.value) AS rule WHERE instr(rules, '"' || rule.value || '"')))`;
const OUTCOMES = `${OUTCOME} IN (SELECT value FROM json_each(:endings))`;

/** Conditions on `summaries` for the tasks that a search finds, with their named parameters. */
export function searchSql(text: string): { conditions: string[]; parameters: object } {
  const { text: words, terms, steps, rules, outcomes } = parseQuery(text);
  const parts = [
    terms.length > 0 && WORDS,
    steps.length > 0 && (steps.length > 1 ? STEPS : STEP),
    rules.length > 0 && RULES,
    outcomes.length > 0 && OUTCOMES,
  ].filter((part) => part !== false);
  // An id such as `agent:main:7` only looks like a filter.
  const orId = `(${parts.join(' AND ')} OR +task IN (${withIdPart(':typed')}))`;
  return {
    conditions: words === text.trim() ? parts : [orId],
    parameters: {
      words,
      typed: foldText(text).trim(),
      idPart: foldText(words),
      terms: matchExpression(terms),
      traits: JSON.stringify(steps.map(traitsEntry)),
      ruleLists: JSON.stringify(rules),
      endings: JSON.stringify(outcomes),
    },
  };
}
