import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { type RefObject, useEffect, useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Change } from '../../../shared/api/commands/client.ts';
import { isDone, WHOLE_TASK } from '../../../shared/task/view/moment.ts';
import { withoutFilters } from '../../../shared/task/search/query.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { useAction } from '../../core/actions.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { useMoment } from '../common/use-moment.ts';
import { useShowHighlight } from '../common/highlight.tsx';
import { taskChanged } from '../common/task-changed.ts';
import { setSideTab } from '../common/task-mode.ts';
import { revealStep, useOpenTask } from '../common/task-store.ts';
import { IconButton } from '../../ui/controls.tsx';
import { closeFind, useFind } from './find-store.ts';
import { SearchInput } from './search-input.tsx';
import { SnippetLine } from './snippet.tsx';
import './search.css';

function textChanged(change: Change, input: { task: TaskRef }): boolean {
  return change.topic === 'conclusions' || taskChanged(change, input);
}

export function FindBar() {
  const key = useOpenTask(({ view }) => taskKey(view.task));
  const open = useFind(({ openOn }) => openOn === key);
  const input = useRef<HTMLInputElement>(null);
  useAction('find', () => {
    flushSync(() => useFind.setState({ openOn: key }));
    input.current?.focus();
    input.current?.select();
  });
  return open && <OpenFindBar key={key} input={input} />;
}

function OpenFindBar({ input }: { input: RefObject<HTMLInputElement | null> }) {
  const words = useWords();
  const { text, seeking } = useFind();
  const view = useOpenTask((open) => open.view);
  const moment = useMoment();
  const beforeEnd = moment !== WHOLE_TASK;
  const selected = useOpenTask((open) => open.selected);
  const asked = text.trim() ? { task: view.task, text } : null;
  const { data, answered, stale, error } = useQuery('search.steps', asked, textChanged);
  // A growing task's matches can arrive before its steps do.
  const steps = useMemo(
    () => data?.steps.filter((step) => view.steps[step] && isDone(moment, step)) ?? [],
    [data, view, moment],
  );
  const best =
    data?.best !== undefined && view.steps[data.best] && isDone(moment, data.best)
      ? data.best
      : steps[0];
  const [count, index] = [steps.length, steps.indexOf(selected)];
  const { data: snippet, stale: snippetIsStale } = useQuery(
    'search.snippet',
    answered && (index >= 0 || selected === best) ? { ...answered, step: selected } : null,
    textChanged,
  );

  const onlyInTaskNote = data?.inTaskNote && (count === 0 || data.partial);
  const highlight = useMemo(() => {
    if (steps.length === 0) return undefined;
    const typed = answered?.text.trim() ?? '';
    const sought = withoutFilters(typed).replace(/^["“]([^"“”]+)["”]$/, '$1');
    const key = data?.partial ? 'find.lit-partly' : sought ? 'find.lit' : 'find.lit-filtered';
    const caption = words.text(key, { count: steps.length, text: sought || typed });
    return { steps: new Set(steps), caption };
  }, [steps, answered, data, words]);
  useShowHighlight(highlight);
  useEffect(() => {
    if (!seeking || stale) return;
    useFind.setState({ seeking: false });
    if (best !== undefined) revealStep(best);
    if (onlyInTaskNote) setSideTab('notes');
  }, [seeking, stale, best, onlyInTaskNote]);

  function move(backwards: boolean): void {
    const step = backwards
      ? (steps.findLast((match) => match < selected) ?? steps.at(-1))
      : (steps.find((match) => match > selected) ?? steps[0]);
    if (step !== undefined) revealStep(step);
  }

  return (
    <div className="find-bar row" role="search" aria-label={words.text('find.label')}>
      <SearchInput
        ref={input}
        label={words.text('find.label')}
        value={text}
        onChange={(typed) => useFind.setState({ text: typed, seeking: true })}
        onKeyDown={(event) => {
          if (event.key === 'Enter') move(event.shiftKey);
          else if (event.key === 'Escape') closeFind();
          else return;
          event.preventDefault();
        }}
      />
      <span className="find-count small muted" role="status">
        {data &&
          words.text(`find.${index < 0 ? 'count' : 'position'}${beforeEnd ? '-so-far' : ''}`, {
            position: index + 1,
            count,
          })}
      </span>
      <span className="row grow">
        {error && (
          <span className="small truncate" role="alert" title={words.say(error)}>
            {words.say(error)}
          </span>
        )}
        {onlyInTaskNote ? (
          <span className="small truncate">{words.text('find.in-task-note')}</span>
        ) : (
          snippet && !(beforeEnd && snippetIsStale) && <SnippetLine snippet={snippet} />
        )}
      </span>
      <IconButton
        look="quiet"
        icon={ChevronUp}
        label={words.text('find.previous')}
        disabled={count === 0}
        onClick={() => move(true)}
      />
      <IconButton
        look="quiet"
        icon={ChevronDown}
        label={words.text('find.next')}
        disabled={count === 0}
        onClick={() => move(false)}
      />
      <IconButton look="quiet" icon={X} label={words.text('find.close')} onClick={closeFind} />
    </div>
  );
}
