import type { Change } from '../../../shared/api/commands/client.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Empty } from '../../ui/controls.tsx';
import { taskChanged } from '../common/task-changed.ts';
import { useCompare } from '../common/task-mode.ts';
import { useOpenTask } from '../common/task-store.ts';
import { AlignedRuns } from './aligned-runs.tsx';
import { RunPicker } from './run-picker.tsx';
import './compare.css';

function eitherChanged(change: Change, { task, other }: { task: TaskRef; other: TaskRef }) {
  return taskChanged(change, { task }) || taskChanged(change, { task: other });
}

export function CompareView() {
  const task = useOpenTask((open) => open.view.task);
  return <ComparedTask key={taskKey(task)} task={task} />;
}

function ComparedTask({ task }: { task: TaskRef }) {
  const words = useWords();
  const suggested = useQuery('compare.suggest', { task });
  const suggestions = suggested.data ?? [];
  const other = useCompare(({ chosen }) => chosen.get(taskKey(task))) ?? suggestions[0]?.task;
  const compared = useQuery('compare.runs', other ? { task, other } : null, eitherChanged);
  const picker = <RunPicker task={task} suggestions={suggestions} />;

  const error = compared.error ?? suggested.error;
  if (error)
    return (
      <Empty title={words.text('compare.failed')} text={words.say(error)}>
        {picker}
      </Empty>
    );
  if (!other && suggested.data)
    return (
      <Empty title={words.text('compare.none')} text={words.text('compare.none-why')}>
        {picker}
      </Empty>
    );
  if (!other || compared.stale || compared.data === undefined)
    return <p className="waiting muted">{words.text('compare.working')}</p>;
  if (!compared.data) return <Empty title={words.text('compare.gone')}>{picker}</Empty>;

  const why = suggestions.find((found) => taskKey(found.task) === taskKey(other))?.why;
  return (
    <AlignedRuns
      key={taskKey(other)}
      runs={{ left: task, right: other }}
      comparison={compared.data}
      why={why ? words.say(why) : words.text('compare.chosen')}
      picker={picker}
    />
  );
}
