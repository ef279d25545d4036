import type { ListStore } from '../list-store.ts';
import { type Connection, reading } from './database/connection.ts';
import { fillIndex } from './derived/fill-index.ts';
import { countUnindexed } from './derived/text-index.ts';
import {
  countUnlisted,
  hasStepWith,
  namesOf,
  revisionOf,
  taskFacets,
} from './tasks/list-figures.ts';
import { indexInList, listTasks, summaryOf, worstFirst } from './tasks/list-tasks.ts';

export function sqliteList({ workspace, writer }: Connection): ListStore {
  return {
    page: reading(workspace, listTasks),
    indexOf: reading(workspace, indexInList),
    worstFirst: reading(workspace, worstFirst),
    summary: reading(workspace, summaryOf),
    revision: reading(workspace, revisionOf),
    facets: reading(workspace, taskFacets),
    names: reading(workspace, namesOf),
    hasStepWith: reading(workspace, hasStepWith),
    countUnlisted: reading(workspace, countUnlisted),
    countUnindexed: reading(workspace, countUnindexed),

    index: ({ signal, progress }) =>
      fillIndex(workspace, writer, signal, (done) =>
        progress({ phase: 'analysing', done, total: null }),
      ),
  };
}
