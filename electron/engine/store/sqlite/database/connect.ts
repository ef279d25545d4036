import Database from 'better-sqlite3';
import { containsAll, phraseOf, queryTerms } from '../../../../../shared/task/search/terms.ts';
import { Workspace } from './workspace.ts';

function readWords(words: string) {
  const terms = queryTerms(words);
  return { words, terms, phrase: phraseOf(terms) };
}

function defineHoldsQuery(db: Database.Database): void {
  let last = readWords('');
  db.function(
    'holds_query',
    { deterministic: true },
    (text: string, words: string, how: string) => {
      if (words !== last.words) last = readWords(words);
      const { terms, phrase } = last;
      return Number(
        how === 'phrase' && phrase ? containsAll(text, [phrase], false) : containsAll(text, terms),
      );
    },
  );
}

export const BUSY_TIMEOUT_MS = 5000;

/** Checks nothing: `openWorkspace` makes the first connection to a file. */
export function connect(path: string | null, options?: Database.Options): Workspace {
  const db = new Database(path ?? '', { timeout: BUSY_TIMEOUT_MS, ...options });
  db.pragma('trusted_schema = OFF');
  defineHoldsQuery(db);
  return new Workspace(db, path);
}

export function connectToRead(path: string): Workspace {
  const workspace = connect(path, { fileMustExist: true });
  workspace.db.pragma('query_only = ON');
  return workspace;
}
