import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { AddConfidence } from './add-confidence.tsx';
import { taskChanged } from '../common/task-changed.ts';
import { useOpenTask } from '../common/task-store.ts';
import { Popover } from '../../ui/popover.tsx';

function HowToAdd() {
  const words = useWords();
  const task = useOpenTask((open) => open.view.task);
  const { data: format } = useQuery('tasks.format', { task }, taskChanged);
  return (
    <div className="stack no-confidence-help">
      <p>{words.text('headline.not-assessable')}</p>
      {format && <AddConfidence format={format} />}
    </div>
  );
}

/** The one place on the task's screen that says so. It stands where the chart would. */
export function NoConfidence() {
  const words = useWords();
  const trigger = (
    <button type="button" className="link">
      {words.text('replay.add-confidence')}
    </button>
  );
  return (
    <span className="no-confidence small muted">
      {words.text('replay.no-confidence')}{' '}
      <Popover label={words.text('confidence.add-title')} trigger={trigger} side="top" align="end">
        <HowToAdd />
      </Popover>
    </span>
  );
}
