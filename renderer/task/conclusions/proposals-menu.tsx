import { Bot } from 'lucide-react';
import type { Change } from '../../../shared/api/commands/client.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { goTo } from '../../core/navigation.ts';
import { currentHost } from '../../core/session.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { setMode, setSideTab, useTaskMode } from '../common/task-mode.ts';
import './proposals.css';

const MOST_LISTED = 15;

const proposalsChanged = ({ topic }: Change) => topic === 'tasks' || topic === 'conclusions';

/** Opens the task on the step that is blamed, with the proposals beside it. */
async function review(task: TaskRef): Promise<void> {
  const { proposals } = await currentHost().engine.call('conclusions.get', { task });
  const first = proposals.find(({ kind }) => kind === 'root-cause') ?? proposals[0];
  if (useTaskMode.getState().mode !== 'steps') setMode('graph');
  setSideTab('notes');
  goTo({ view: 'tasks', task, stepId: first?.eventId ?? undefined });
}

/** For the app's header. It is there only while something waits, in whichever task. */
export function ProposalsMenu() {
  const words = useWords();
  const { data: waiting = [] } = useQuery('proposals.waiting', {}, proposalsChanged);
  const count = waiting.reduce((sum, one) => sum + one.count, 0);
  if (count === 0) return null;
  const label = words.text('proposal.waiting', { count });
  return (
    <Menu
      align="end"
      trigger={
        <Button className="proposals-button" icon={Bot} aria-label={label} title={label}>
          <span className="proposals-label">{words.text('proposal.waiting-short', { count })}</span>
          <span className="proposals-count">{count}</span>
        </Button>
      }
    >
      {waiting.slice(0, MOST_LISTED).map(({ task, count, hasRootCause }) => (
        <MenuItem key={taskKey(task)} onSelect={() => void review(task).catch(notifyFailure)}>
          <span className="proposals-task truncate grow">{task.id}</span>
          <span className="small muted">
            {words.text('proposal.in-task', {
              cause: String(hasRootCause),
              notes: count - Number(hasRootCause),
            })}
          </span>
        </MenuItem>
      ))}
      {waiting.length > MOST_LISTED && (
        <MenuItem disabled>
          {words.text('proposal.more-tasks', { count: waiting.length - MOST_LISTED })}
        </MenuItem>
      )}
    </Menu>
  );
}
