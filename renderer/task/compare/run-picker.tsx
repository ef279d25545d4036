import { useState } from 'react';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import type { Suggestion } from '../../../shared/task/compare/likeness.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Popover } from '../../ui/popover.tsx';
import { OutcomeTag } from '../common/step-link.tsx';
import { chooseRun } from '../common/task-mode.ts';

const MOST_LISTED = 30;

type Candidate = Pick<Suggestion, 'task' | 'correct'> & Partial<Pick<Suggestion, 'why'>>;

export function RunPicker({ task, suggestions }: { task: TaskRef; suggestions: Suggestion[] }) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  const [text, setText] = useState('');
  const { data } = useQuery(
    'tasks.list',
    open ? { filter: text ? { text } : {}, sort: 'id', limit: MOST_LISTED } : null,
  );
  const others = data?.rows.filter((row) => taskKey(row.task) !== taskKey(task));

  const list = (title: string, candidates: Candidate[]) =>
    candidates.length > 0 && (
      <ul aria-label={title}>
        <li className="eyebrow" aria-hidden>
          {title}
        </li>
        {candidates.map(({ task: other, correct, why }) => (
          <li key={taskKey(other)}>
            <button
              type="button"
              onClick={() => {
                setOpen(false);
                chooseRun(task, other);
              }}
            >
              <span className="row">
                <strong className="truncate">{other.id}</strong>
                <span className="muted small truncate">{other.namespace}</span>
                <OutcomeTag correct={correct} />
              </span>
              {why && <span className="muted small">{words.say(why)}</span>}
            </button>
          </li>
        ))}
      </ul>
    );

  const label = words.text('compare.choose');
  return (
    <Popover
      label={label}
      align="end"
      open={open}
      onOpenChange={setOpen}
      trigger={<Button>{label}</Button>}
    >
      <div className="stack run-picker">
        <input
          className="field"
          type="search"
          aria-label={words.text('compare.find')}
          placeholder={words.text('compare.find')}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        {!text && list(words.text('compare.suggested'), suggestions)}
        {list(words.text('compare.all-tasks'), others ?? [])}
        {others?.length === 0 && <p className="muted">{words.text('compare.no-match')}</p>}
      </div>
    </Popover>
  );
}
