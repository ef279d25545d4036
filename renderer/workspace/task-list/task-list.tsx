import {
  type KeyboardEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from 'react';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { useAction } from '../../core/actions.ts';
import { useTaskFilter } from '../../core/filter-store.ts';
import { focusCameByKeyboard } from '../../core/keys.ts';
import { useNavigation } from '../../core/navigation.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost } from '../../core/session.ts';
import { useWords } from '../../core/words.tsx';
import { useBeforeEnd } from '../../task/common/use-moment.ts';
import { openMatch } from '../../task/search/find-store.ts';
import { ROW_HEIGHT } from './list-geometry.ts';
import { TaskOption } from './task-option.tsx';
import type { TaskWindow } from './use-task-window.ts';

const ROWS_MOVED = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
  ['PageDown', 10],
  ['PageUp', -10],
]);

interface TaskListProps {
  scroller: RefObject<HTMLDivElement | null>;
  tasks: TaskWindow;
}

export function TaskList({ scroller, tasks }: TaskListProps) {
  const { total = 0, geometry, rowAt, indexWhere } = tasks;
  const words = useWords();
  const id = useId();
  const { filter, sort } = useTaskFilter();
  const openTask = useNavigation(({ route }) => route.task);
  const openKey = openTask && taskKey(openTask);
  const replaying = useBeforeEnd();
  const openIndex = indexWhere(({ task }) => taskKey(task) === openKey);
  /** Where the open task was last seen, since its page may have been scrolled away. */
  const lastSeen = useRef<{ key: string; index: number }>(undefined);
  const latestMove = useRef(0);

  function show(index: number): void {
    scroller.current?.scrollTo({ top: geometry.scrollToShow(index) });
  }

  const follow = useEffectEvent((key: string, index: number) => {
    if (lastSeen.current?.key !== key) show(index);
    lastSeen.current = { key, index };
  });
  useEffect(() => {
    if (openKey !== undefined && openIndex !== undefined) follow(openKey, openIndex);
  }, [openKey, openIndex]);

  // A task opened from elsewhere may lie far beyond the rows that are loaded.
  const seek = useEffectEvent(async (key: string, isWanted: () => boolean) => {
    if (!openTask || lastSeen.current?.key === key) return;
    const index = await currentHost().engine.call('tasks.place', { task: openTask, filter, sort });
    if (index !== null && isWanted()) follow(key, index);
  });
  const listed = total > 0;
  useEffect(() => {
    let wanted = true;
    if (openKey !== undefined && listed) seek(openKey, () => wanted).catch(notifyFailure);
    return () => {
      wanted = false;
    };
  }, [openKey, listed]);
  useEffect(() => {
    // A position means nothing in another order.
    if (lastSeen.current) lastSeen.current.index = -1;
  }, [filter, sort]);

  async function open(wanted: number): Promise<void> {
    if (total === 0) return;
    const index = Math.max(0, Math.min(total - 1, wanted));
    const move = ++latestMove.current;
    const row =
      rowAt(index) ??
      (await currentHost().engine.call('tasks.list', { filter, sort, offset: index, limit: 1 }))
        .rows[0];
    if (!row || move !== latestMove.current) return;
    lastSeen.current = { key: taskKey(row.task), index };
    show(index);
    openMatch(row.task, filter.text);
  }

  function moveTo(index: number): void {
    open(index).catch(notifyFailure);
  }

  function moveBy(rows: number): void {
    const seen = lastSeen.current;
    const from = openIndex ?? (seen && seen.key === openKey ? seen.index : -1);
    moveTo(from < 0 ? geometry.firstInView : from + rows);
  }

  useAction('next-task', () => moveBy(1));
  useAction('previous-task', () => moveBy(-1));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const rows = ROWS_MOVED.get(event.key);
    if (rows) moveBy(rows);
    else if (!focusCameByKeyboard()) return;
    else if (event.key === 'Home') moveTo(0);
    else if (event.key === 'End') moveTo(total - 1);
    else return;
    event.preventDefault();
  }

  const drawn = Array.from(
    { length: geometry.end - geometry.first },
    (_, index) => geometry.first + index,
  );
  const openIsDrawn = openIndex !== undefined && drawn.includes(openIndex);
  return (
    <div
      ref={scroller}
      className="task-list"
      role="listbox"
      tabIndex={0}
      aria-label={words.text('view.tasks')}
      aria-activedescendant={openIsDrawn ? `${id}-${openIndex}` : undefined}
      onKeyDown={onKeyDown}
    >
      <div className="task-rows" style={{ height: geometry.height }}>
        {drawn.map((index) => {
          const row = rowAt(index);
          const style = { top: geometry.topOf(index), height: ROW_HEIGHT };
          if (!row) return <div key={index} className="task-row loading" style={style} />;
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              className="task-row"
              style={style}
              role="option"
              aria-selected={index === openIndex}
              aria-posinset={index + 1}
              aria-setsize={total}
              onClick={() => moveTo(index)}
            >
              <TaskOption row={row} replaying={replaying && index === openIndex} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
