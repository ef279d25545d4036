import { parseQuery } from '../../../shared/search/query.ts';
import { foldText, phraseOf } from '../../../shared/search/terms.ts';
import { traitsEntry } from '../tasks/task-values.ts';
import { notedTasks } from './notes.ts';
import { matchExpression } from './text-index.ts';

export const OUTCOME = `CASE correct WHEN 1 THEN 'right' WHEN 0 THEN 'wrong' ELSE 'unknown' END`;

const indexed = (expression: string) => `task IN (SELECT rowid FROM task_text(${expression}))`;

const WORDS = `(instr(folded_id, :idPart) OR ${indexed(':terms')} OR task IN (${notedTasks('words')}))`;
const STEPS = `task IN (SELECT task FROM task_values
  WHERE NOT EXISTS (SELECT 1 FROM json_each(:traits) WHERE NOT instr(step_traits, value)))`;
const RULES = `rules <> '[]' AND NOT EXISTS (SELECT 1 FROM json_each(:ruleLists) AS list
  WHERE NOT EXISTS (SELECT 1 FROM json_each(list.value) AS rule WHERE instr(rules, '"' || rule.value || '"')))`;
const OUTCOMES = `${OUTCOME} IN (SELECT value FROM json_each(:endings))`;

/** "Own" leaves out the system prompt, which is much the same in every task. */
const RANKS = {
  id: 'folded_id = :idPart DESC, instr(folded_id, :idPart) > 0 DESC',
  ownPhrase: `(${indexed(':ownPhrase')} OR task IN (${notedTasks('phrase')})) DESC`,
  ownTerms: `(${indexed(':ownTerms')} OR task IN (${notedTasks('words')})) DESC`,
  promptPhrase: `${indexed(':promptPhrase')} DESC`,
};

interface SearchSql {
  /** On `summaries`. */
  conditions: string[];
  /** Terms of an `ORDER BY`, for the best match first. */
  ranks: string[];
  parameters: object;
}

export function searchSql(text: string): SearchSql {
  const { text: words, terms, steps, rules, outcomes } = parseQuery(text);
  const phrase = phraseOf(terms);
  const [everyTerm, asPhrase] = [matchExpression(terms), matchExpression(phrase ? [phrase] : [])];
  const parts = [
    terms.length > 0 && WORDS,
    steps.length > 0 && STEPS,
    rules.length > 0 && RULES,
    outcomes.length > 0 && OUTCOMES,
  ].filter((part) => part !== false);
  const ranks = phrase ? Object.values(RANKS) : [RANKS.id, RANKS.ownTerms];
  return {
    // An id such as `agent:main:7` only looks like a filter.
    conditions: parts.length > 0 ? [`(instr(folded_id, :typed) OR ${parts.join(' AND ')})`] : [],
    ranks: terms.length > 0 ? ranks : [],
    parameters: {
      words,
      typed: foldText(text).trim(),
      idPart: foldText(words),
      terms: everyTerm,
      ownTerms: `tokens: (${everyTerm})`,
      ownPhrase: `tokens: ${asPhrase}`,
      promptPhrase: `prompts: ${asPhrase}`,
      traits: JSON.stringify(steps.map(traitsEntry)),
      ruleLists: JSON.stringify(rules),
      endings: JSON.stringify(outcomes),
    },
  };
}
