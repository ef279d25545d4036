import { useState } from 'react';
import { type DeletionScope, notWiped } from '../../../shared/api/commands/deletion.ts';
import { message } from '../../../shared/i18n/message.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { canDeleteBy } from '../../../shared/task/search/filter.ts';
import { closeDialog, openDialog } from '../../core/dialogs.ts';
import { setTaskFilter, useTaskFilter } from '../../core/filter-store.ts';
import { useNavigation } from '../../core/navigation.ts';
import { notify, notifyFailure } from '../../core/notifications.ts';
import { forgetLastTask, leaveTaskIfGone } from '../../core/open-task.ts';
import { currentHost } from '../../core/session.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { editsSaved, forgetEdits } from '../../task/conclusions/edits.ts';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { MenuItem } from '../../ui/menu.tsx';

/** The figures stand still while they are read, so that what goes is what was confirmed. */
const never = () => false;

async function deleteForGood(tasks: TaskRef[], scope: DeletionScope): Promise<void> {
  // Neither an edit on its way nor Undo may bring a note back.
  await editsSaved();
  forgetEdits();
  const { wiped, cause } = await currentHost().engine.call('deletion.run', { tasks });
  if ('filter' in scope) setTaskFilter({});
  forgetLastTask(tasks);
  notify(message('deletion.done', { count: tasks.length }));
  if (!wiped) notify(notWiped(cause), { tone: 'danger' });
  await leaveTaskIfGone();
}

export function DeleteDialog({ scope }: { scope: DeletionScope }) {
  const words = useWords();
  const { data, error } = useQuery('deletion.preview', scope, never);
  const [working, setWorking] = useState(false);
  const { tasks = [], ...counts } = data ?? {};

  function confirm(): void {
    setWorking(true);
    void deleteForGood(tasks, scope).catch(notifyFailure).finally(closeDialog);
  }

  const title = !data
    ? words.text('deletion.counting')
    : tasks.length === 1
      ? words.text('deletion.confirm-one', { id: tasks[0]!.id })
      : words.text('deletion.confirm', { count: tasks.length });
  return (
    <Dialog
      alert
      size="small"
      title={title}
      description={error ? words.say(error) : data && words.text('deletion.what', counts)}
      onClose={() => working || closeDialog()}
      footer={
        <>
          <Button disabled={working} onClick={closeDialog}>
            {words.text('shell.cancel')}
          </Button>
          <Button look="danger" disabled={working || tasks.length === 0} onClick={confirm}>
            {words.text(working ? 'deletion.working' : 'deletion.go')}
          </Button>
        </>
      }
    >
      <p className="muted">{words.text('deletion.out-of-reach')}</p>
    </Dialog>
  );
}

/** For the workspace's menu. Each is offered only while its tasks are on screen. */
export function DeleteItems() {
  const words = useWords();
  const { view, task } = useNavigation(({ route }) => route);
  const filter = useTaskFilter((state) => state.filter);
  return (
    <>
      <MenuItem
        disabled={view !== 'tasks' || !task}
        onSelect={() => task && openDialog({ name: 'delete', scope: { task } })}
      >
        {words.text('deletion.open-task')}
      </MenuItem>
      <MenuItem
        disabled={view !== 'tasks' || !canDeleteBy(filter)}
        onSelect={() => openDialog({ name: 'delete', scope: { filter } })}
      >
        {words.text('deletion.matching')}
      </MenuItem>
    </>
  );
}
