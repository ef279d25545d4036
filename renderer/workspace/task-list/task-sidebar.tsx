import { ChevronDown, Search } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { TaskFacets } from '../../../shared/api/commands/tasks.ts';
import { isFiltered, TASK_SORTS } from '../../../shared/task/search/filter.ts';
import { useAction } from '../../core/actions.ts';
import {
  hasWords,
  refineTaskFilter,
  replaceListed,
  setTaskFilter,
  setTaskSort,
  useTaskFilter,
} from '../../core/filter-store.ts';
import { notify, notifyFailure } from '../../core/notifications.ts';
import { tasksIn } from '../../core/drill-down.ts';
import { currentHost } from '../../core/session.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { openMatch } from '../../task/search/find-store.ts';
import { SearchInput } from '../../task/search/search-input.tsx';
import { Button } from '../../ui/controls.tsx';
import { Menu, MenuChoice } from '../../ui/menu.tsx';
import { IndexNote, NoMatch } from '../search/search-notes.tsx';
import { FilterChips } from './filter-chips.tsx';
import { FilterPopover } from './filter-popover.tsx';
import { TaskList } from './task-list.tsx';
import { useTaskWindow } from './use-task-window.ts';
import { SampleNote } from './workspace-name.tsx';
import './task-list.css';

/** While the list shows the tasks behind a figure, asks for them again whenever tasks change. */
function useFollowedFigure(): { amongLatest?: number } {
  const drillDown = useTaskFilter((state) => state.drillDown);
  const { data, stale, error } = useQuery(
    drillDown?.command ?? 'gates.tasks',
    drillDown?.input ?? null,
  );
  useEffect(() => {
    if (data && !stale) replaceListed(tasksIn(data));
  }, [data, stale]);
  useEffect(() => {
    if (error) notify(error, { tone: 'danger' });
  }, [error]);
  return data && !Array.isArray(data) ? data : {};
}

/** Asks afresh, because the list may not yet have caught up with the typing. */
async function openFirstMatch(): Promise<void> {
  const { filter, sort } = useTaskFilter.getState();
  const { rows } = await currentHost().engine.call('tasks.list', { filter, sort, limit: 1 });
  if (rows[0]) openMatch(rows[0].task, useTaskFilter.getState().filter.text);
}

export function TaskSidebar({ facets }: { facets: TaskFacets }) {
  const words = useWords();
  const { filter, sort } = useTaskFilter();
  const scroller = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const tasks = useTaskWindow(scroller);
  const { total = facets.total, error, counted } = tasks;
  const sorts = TASK_SORTS.filter((value) => value !== 'best' || hasWords(filter));
  const filtered = isFiltered(filter);

  const { amongLatest } = useFollowedFigure();
  useAction('find-task', () => {
    search.current?.focus();
    search.current?.select();
  });

  return (
    <aside className="task-sidebar" aria-label={words.text('list.title')}>
      <div className="task-list-tools">
        <div className="row">
          <div className="task-search grow">
            <Search size={14} aria-hidden />
            <SearchInput
              ref={search}
              label={words.text('list.search')}
              title={words.text('search.syntax')}
              value={filter.text ?? ''}
              onChange={(text) => refineTaskFilter({ text })}
              onKeyDown={(event) => {
                const leaving = event.key === 'Escape' && !filter.text;
                if (event.key === 'Enter') openFirstMatch().catch(notifyFailure);
                else if (event.key !== 'ArrowDown' && !leaving) return;
                event.preventDefault();
                scroller.current?.focus();
              }}
            />
          </div>
          <FilterPopover facets={facets} />
        </div>
        <FilterChips />
        <IndexNote text={filter.text} searchedSince={tasks.searchedSince} />
        {amongLatest !== undefined && (
          <p className="index-note small muted">
            {words.text('database.among-latest', { count: amongLatest })}
          </p>
        )}
        <div className="row small task-count">
          <span className="grow truncate muted" role="status">
            {filtered
              ? counted && words.text('list.count-of', { count: total, total: facets.total })
              : !error && words.text('list.count', { count: total })}
          </span>
          <Menu
            align="end"
            trigger={
              <Button look="quiet" title={words.text('list.sort')}>
                {words.text(`sort.${sort}`)}
                <ChevronDown size={13} aria-hidden />
              </Button>
            }
          >
            <MenuChoice
              label={words.text('list.sort')}
              value={sort}
              options={sorts.map((value) => ({ value, label: words.text(`sort.${value}`) }))}
              onChange={setTaskSort}
            />
          </Menu>
        </div>
      </div>
      {error && (
        <p
          className={
            error.key.startsWith('search.') ? 'query-problem muted' : 'task-list-note toned'
          }
          data-tone="danger"
          role="alert"
        >
          {words.say(error)}
        </p>
      )}
      {filtered && counted && total === 0 && (
        <div className="task-list-note stack">
          <p className="muted">
            <NoMatch text={filter.text} otherwise="list.no-match" />
          </p>
          <Button onClick={() => setTaskFilter({})}>{words.text('filter.clear')}</Button>
        </div>
      )}
      <TaskList scroller={scroller} tasks={tasks} />
      <SampleNote />
    </aside>
  );
}
