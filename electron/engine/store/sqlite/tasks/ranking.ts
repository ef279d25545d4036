import type { Query } from '../../../../../shared/task/search/query.ts';
import { foldText, phraseOf } from '../../../../../shared/task/search/terms.ts';
import { notedTasks } from '../annotations/read-conclusions.ts';
import type { Workspace } from '../database/workspace.ts';
import { matchExpression } from '../derived/text-index.ts';
import { withIdPart } from './search-sql.ts';

/** Sets of task keys, the best first. Each costs a query, so none is made before it is needed. */
function* ranks(workspace: Workspace, { text, terms }: Query): Generator<Set<number>> {
  const select = (sql: string, match = '') =>
    new Set(workspace.column<number>(sql, { words: text, idPart: foldText(text), match }));
  const indexed = 'SELECT rowid FROM task_text(:match)';

  const named = select(withIdPart(':idPart'));
  if (named.size > 1) yield select('SELECT task FROM summaries WHERE folded_id = :idPart');
  yield named;

  // The column `tokens` leaves out the system prompt, which is much the same in every task.
  const phrase = phraseOf(terms);
  const asPhrase = matchExpression(phrase ? [phrase] : []);
  if (phrase) yield select(`${indexed} UNION ALL ${notedTasks('phrase')}`, `tokens: ${asPhrase}`);
  const own = select(
    `${indexed} UNION ALL ${notedTasks('words')}`,
    `tokens: (${matchExpression(terms)})`,
  );
  const phraseInPrompt = select(indexed, `prompts: ${asPhrase}`);
  yield new Set([...phraseInPrompt].filter((key) => own.has(key)));
  yield own;
  yield phraseInPrompt;
}

/** The same keys, with at least the first `needed` of them best first. Equals keep their order. */
export function bestFirst(
  workspace: Workspace,
  keys: number[],
  query: Query,
  needed = Infinity,
): number[] {
  if (query.terms.length === 0 || keys.length < 2) return keys;
  let [ranked, rest] = [[] as number[], keys];
  for (const rank of ranks(workspace, query)) {
    if (rank.size === 0) continue;
    ranked = ranked.concat(rest.filter((key) => rank.has(key)));
    rest = rest.filter((key) => !rank.has(key));
    if (ranked.length >= needed || rest.length < 2) break;
  }
  return ranked.concat(rest);
}
