import { DAY } from '../../../../../shared/model/events/time.ts';
import type { TaskFilter } from '../../../../../shared/task/search/filter.ts';
import { parseQuery } from '../../../../../shared/task/search/query.ts';
import {
  containsAll,
  foldText,
  phraseOf,
  type Term,
} from '../../../../../shared/task/search/terms.ts';
import { tokensOf } from '../../../../../shared/task/search/tokens.ts';
import { traitsEntry } from '../../derived/task-values.ts';
import { passagesIn, recordedOfAll } from '../annotations/conclusions.ts';
import { mayStartIn } from '../database/cells.ts';
import type { State } from '../database/database.ts';
import { allOf, fixed, isIn, listOf, type Sql, sql } from '../server/sql.ts';

/** With no period given, words are sought in the latest days that have about this many tasks. */
export const MOST_SEARCHED = 100_000;

export interface Search {
  /** Follows the table. */
  join: Sql;
  condition: Sql;
  /** Lower is better. Absent where there are no words to rank by. */
  rank?: Sql;
  searchedSince?: number;
}

async function searchedSince(state: State, { since, until = Infinity }: TaskFilter, most: number) {
  if (since !== undefined) return undefined;
  const days = await state.cached('tasks', 'days', ({ server, listed }) =>
    server.rows<{ day: number; tasks: number }>(sql`
      SELECT floor(start / ${DAY}) * ${DAY} AS day, toFloat64(count()) AS tasks
      FROM ${listed} AND start IS NOT NULL GROUP BY day ORDER BY day DESC`),
  );
  const earlier = days.filter(({ day }) => day < until);
  let tasks = 0;
  const firstLeftOut = earlier.findIndex((day, at) => (tasks += day.tasks) > most && at > 0);
  return earlier[firstLeftOut - 1]?.day;
}

function holds(column: 'tokens' | 'prompts', term: Term | undefined): Sql {
  if (!term || term.runs.length === 0) return sql`0`;
  return sql`position(${fixed(column)}, ${` ${tokensOf(term.runs)}${term.open ? '' : ' '}`}) > 0`;
}

/** The tasks on which someone has written what `matches`. */
async function noted(state: State, matches: (text: string) => boolean): Promise<Sql> {
  const recorded = await recordedOfAll(state, 'note', 'ruling', 'root-cause');
  const ids = [...recorded]
    .filter(([, own]) => [...passagesIn(own).values()].flat().some(({ text }) => matches(text)))
    .map(([id]) => id);
  return sql`id ${isIn(ids)}`;
}

/** It finds and ranks as the search of a workspace file does. */
async function wordsSql(
  state: State,
  filter: TaskFilter,
  words: string,
  terms: Term[],
  most: number,
) {
  const bound = await searchedSince(state, filter, most);
  const phrase = phraseOf(terms);
  const since = filter.since ?? bound;
  const found = sql`
    SELECT cell, id, version, 1 AS is_found, ${holds('tokens', phrase)} AS has_phrase,
      ${holds('prompts', phrase)} AS prompt_has_phrase,
      ${allOf(terms.map((term) => holds('tokens', term)))} AS has_words
    FROM ${state.database.table('tasks')}
    WHERE ${allOf([
      mayStartIn(since, filter.until),
      since !== undefined && sql`ifNull(start >= ${since}, 1)`,
      ...terms.map((term) => sql`${holds('tokens', term)} OR ${holds('prompts', term)}`),
    ])}`;
  const inNotes = await noted(state, (text) => containsAll(text, terms));
  const phraseInNotes = phrase
    ? await noted(state, (text) => containsAll(text, [phrase], false))
    : sql`0`;
  const inId = sql`position(folded_id, ${foldText(words)}) > 0`;
  return {
    join: sql`GLOBAL ANY LEFT JOIN (${found}) AS found USING (cell, id, version)`,
    condition: sql`${inId} OR is_found OR ${inNotes}`,
    rank: sql`multiIf(folded_id = ${foldText(words)}, 0, ${inId}, 1, has_phrase OR ${phraseInNotes}, 2,
      has_words OR ${inNotes}, if(prompt_has_phrase, 3, 4), prompt_has_phrase, 5, 6)`,
    searchedSince: bound,
  };
}

export async function searchSql(state: State, filter: TaskFilter, most: number): Promise<Search> {
  const typed = filter.text ?? '';
  const { text: words, terms, steps, rules, outcomes } = parseQuery(typed);
  const byWords = terms.length > 0 ? await wordsSql(state, filter, words, terms, most) : undefined;
  const all = allOf([
    byWords?.condition,
    ...steps.map((traits) => sql`position(step_traits, ${traitsEntry(traits)}) > 0`),
    ...rules.map((any) => sql`hasAny(rules, ${listOf(any)})`),
    outcomes.length > 0 && sql`has(${listOf(outcomes)}, outcome)`,
  ]);
  // An id such as `agent:main:7` only looks like a filter.
  const orId = sql`${all} OR position(folded_id, ${foldText(typed).trim()}) > 0`;
  return { join: sql``, ...byWords, condition: words === typed.trim() ? all : orId };
}
