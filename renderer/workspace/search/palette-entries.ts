import type { SearchHits } from '../../../shared/api/commands/search.ts';
import { type Action, ACTIONS } from '../../../shared/api/host/actions.ts';
import type { Hit } from '../../../shared/export/search-hit.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { containsAll, queryTerms } from '../../../shared/task/search/terms.ts';
import { taskTitle } from '../../../shared/task/view/summary.ts';
import { keyCaps } from '../../core/accelerators.ts';
import { canRun, runAction } from '../../core/actions.ts';
import { setTaskFilter, setTaskSort } from '../../core/filter-store.ts';
import { ON_MAC } from '../../core/keys.ts';
import { goTo, type Route, useNavigation, VIEW_NAMES } from '../../core/navigation.ts';
import { openMatch } from '../../task/search/find-store.ts';

export const PALETTE_GROUPS = ['filters', 'views', 'actions', 'tasks'] as const;

export interface PaletteEntry {
  key: string;
  group: (typeof PALETTE_GROUPS)[number];
  title: string;
  aside?: string;
  hit?: Hit;
  keys?: string[];
  run(): void;
}

function showView(view: Route['view']): void {
  if (useNavigation.getState().route.view !== view) goTo({ view });
}

export function commandEntries(words: Words, text: string): PaletteEntry[] {
  const views = VIEW_NAMES.map((view): PaletteEntry => ({
    key: `view ${view}`,
    group: 'views',
    title: words.text(`view.${view}`),
    run: () => showView(view),
  }));
  const actions = (Object.keys(ACTIONS) as Action[])
    .filter((action) => action !== 'palette' && canRun(action))
    .map((action): PaletteEntry => ({
      key: `action ${action}`,
      group: 'actions',
      title: words.text(`action.${action}`),
      keys: keyCaps(action, ON_MAC),
      run: () => runAction(action),
    }));
  const terms = queryTerms(text);
  return [...views, ...actions].filter(({ title }) => containsAll(title, terms));
}

export function hitEntries(
  words: Words,
  text: string,
  { hits, total }: SearchHits,
): PaletteEntry[] {
  const entries = hits.map(({ task, request, step, snippet }): PaletteEntry => {
    const title = taskTitle(task.id, request ?? null);
    return {
      key: taskKey(task),
      group: 'tasks',
      title,
      aside: [title !== task.id && task.id, task.namespace].filter(Boolean).join(' · '),
      // An id is on show already.
      hit: step || snippet?.part !== 'id' ? { step, snippet } : undefined,
      run: () => openMatch(task, text),
    };
  });
  if (total > hits.length)
    entries.push({
      key: 'all',
      group: 'tasks',
      title: words.text('palette.show-all', { count: total }),
      run() {
        setTaskFilter({ text });
        setTaskSort('best');
        showView('tasks');
      },
    });
  return entries;
}
