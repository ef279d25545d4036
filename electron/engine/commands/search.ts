import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type { searchCommands } from '../../../shared/api/commands/search.ts';
import { ensure } from '../../../shared/base/maps.ts';
import { passagesAt, snippetAt } from '../../../shared/export/search-hit.ts';
import { message } from '../../../shared/i18n/message.ts';
import { parseQuery, writtenFilters } from '../../../shared/task/search/query.ts';
import { matchSteps, type Searched, searchedIn } from '../../../shared/task/search/steps.ts';
import { foldText, containsAll } from '../../../shared/task/search/terms.ts';
import { filtersMet } from '../../../shared/task/search/traits.ts';
import { inSlices } from '../system/time-slices.ts';
import type { Handlers } from './context.ts';
import { readHits } from './search-hits.ts';

const searchedTexts = new WeakMap<AnalysedTask, Searched[]>();

/** Kept as it grows, so that a search cancelled by the next letter is not wasted. */
export function* readingTexts(task: AnalysedTask): Generator<void, Searched[]> {
  const texts = ensure(searchedTexts, task, (): Searched[] => []);
  while (texts.length < task.steps.length) {
    texts.push(searchedIn(passagesAt(task.steps[texts.length]!)));
    yield;
  }
  return texts;
}

export const searchHandlers: Handlers<keyof typeof searchCommands> = {
  'search.unindexed': (_input, { store }) => store.list.countUnindexed(),

  async 'search.index'(_input, context) {
    await context.catchUp();
    await context.store.list.index(context);
    return null;
  },

  async 'search.workspace'({ text, onlyId, offset, limit, printing, ...scope }, context) {
    const filter = { ...scope, text, taskId: onlyId };
    const { rows, ...counted } = await context.store.list.page({
      filter,
      sort: 'best',
      offset,
      limit,
    });
    const tasks = rows.map(({ task }) => task);
    return { hits: await readHits(context, tasks, parseQuery(text), printing), ...counted };
  },

  'search.hits': ({ text, tasks }, context) => readHits(context, tasks, parseQuery(text)),

  'search.names': ({ of }, { store }) => store.list.names(of),

  async 'search.absent'({ text }, { store }) {
    for (const { name, value } of writtenFilters(text)) {
      if (!value || (name !== 'tool' && name !== 'agent')) continue;
      if (!(await store.list.hasStepWith({ [name]: foldText(value) })))
        return message(`search.absent.${name}`, { value });
    }
    return null;
  },

  async 'search.steps'({ task, text }, { store, loadTask, signal }) {
    const query = parseQuery(text);
    const analysed = await loadTask(task);
    if (!analysed) return { steps: [], partial: false, inTaskNote: false };
    const notes = await store.annotations.passages(task);
    const texts = await inSlices(readingTexts(analysed), signal);
    const withNotes = analysed.steps.map((step, index) =>
      notes.has(step.id) ? searchedIn(passagesAt(step, notes.get(step.id))) : texts[index]!,
    );
    const { terms } = query;
    const onTask = terms.length > 0 ? (notes.get(null) ?? []) : [];
    return {
      ...matchSteps(withNotes, terms, filtersMet(analysed, query)),
      inTaskNote: onTask.some((note) => containsAll(note.text, terms)),
    };
  },

  async 'search.snippet'({ task, text, step }, { store, loadTask }) {
    const found = (await loadTask(task))?.steps[step];
    if (!found) return null;
    const notes = await store.annotations.passages(task);
    return snippetAt(found, notes.get(found.id), parseQuery(text));
  },
};
