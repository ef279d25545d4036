import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type { searchCommands } from '../../../shared/api/commands/search.ts';
import { ensure } from '../../../shared/base/maps.ts';
import { passagesAt, snippetAt } from '../../../shared/export/search-hit.ts';
import { message } from '../../../shared/i18n/message.ts';
import { parseQuery, writtenFilters } from '../../../shared/task/search/query.ts';
import { matchSteps, type Searched, searchedIn } from '../../../shared/task/search/steps.ts';
import { foldText, holdsAll } from '../../../shared/task/search/terms.ts';
import { filtersMet } from '../../../shared/task/search/traits.ts';
import { notesOf } from '../store/sqlite/annotations/search-notes.ts';
import { PUBLISHED } from '../store/sqlite/derived/summaries.ts';
import { traitsEntry } from '../store/sqlite/derived/task-values.ts';
import { indexSome, nextUnindexed, UNINDEXED } from '../store/sqlite/derived/text-index.ts';
import { choicesIn, listTasks } from '../store/sqlite/tasks/list-tasks.ts';
import { stopIfCancelled } from '../system/errors.ts';
import type { Handlers } from './context.ts';
import { readHits } from './search-hits.ts';

const STEPS_A_TURN = 2000;

const searchedTexts = new WeakMap<AnalysedTask, Searched[]>();

export const searchHandlers: Handlers<keyof typeof searchCommands> = {
  'search.unindexed': (_input, { workspace }) =>
    workspace.value<number>(`SELECT count(*) FROM ${UNINDEXED}`)!,

  async 'search.index'(_input, { workspace, writer, signal, progress }) {
    for (let done = 0; nextUnindexed(workspace) !== undefined;) {
      done += await writer.inTurn(() => writer.batch(() => indexSome(workspace), signal), signal);
      progress({ phase: 'analysing', done, total: null });
    }
    return null;
  },

  async 'search.workspace'({ offset, limit, printing, ...filter }, context) {
    const { rows, total } = listTasks(context.workspace, { filter, sort: 'best', offset, limit });
    const tasks = rows.map(({ task }) => task);
    return { hits: await readHits(context, tasks, parseQuery(filter.text), printing), total };
  },

  'search.hits': ({ text, tasks }, context) => readHits(context, tasks, parseQuery(text)),

  'search.names': ({ of }, { workspace }) => choicesIn(workspace, `${of}s`),

  'search.absent'({ text }, { workspace }) {
    for (const { name, value } of writtenFilters(text)) {
      if (!value || (name !== 'tool' && name !== 'agent')) continue;
      const held = workspace.value(
        `SELECT 1 FROM task_values CROSS JOIN summaries USING (task)
         WHERE instr(step_traits, ?) AND ${PUBLISHED} LIMIT 1`,
        traitsEntry({ [name]: foldText(value) }),
      );
      if (!held) return message(`search.absent.${name}`, { value });
    }
    return null;
  },

  async 'search.steps'({ task, text }, { workspace, loadTask, signal }) {
    const query = parseQuery(text);
    const analysed = loadTask(task);
    if (!analysed) return { steps: [], partial: false, inTaskNote: false };
    const { steps } = analysed;
    const notes = notesOf(workspace, task);
    // Kept as it grows, so that a search cancelled by the next letter is not wasted.
    const texts = ensure(searchedTexts, analysed, (): Searched[] => []);
    while (texts.length < steps.length) {
      texts.push(searchedIn(passagesAt(steps[texts.length]!)));
      if (texts.length % STEPS_A_TURN > 0) continue;
      await nextTurn();
      stopIfCancelled(signal);
    }
    const withNotes = steps.map((step, place) =>
      notes.has(step.id) ? searchedIn(passagesAt(step, notes.get(step.id))) : texts[place]!,
    );
    const { terms } = query;
    const onTask = terms.length > 0 ? (notes.get(null) ?? []) : [];
    return {
      ...matchSteps(withNotes, terms, filtersMet(analysed, query)),
      inTaskNote: onTask.some((note) => holdsAll(note.text, terms)),
    };
  },

  'search.snippet'({ task, text, step }, { workspace, loadTask }) {
    const found = loadTask(task)?.steps[step];
    if (!found) return null;
    return snippetAt(found, notesOf(workspace, task).get(found.id), parseQuery(text));
  },
};
