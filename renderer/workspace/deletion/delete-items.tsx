import { canDeleteBy } from '../../../shared/task/search/filter.ts';
import { openDialog } from '../../core/dialogs.ts';
import { useNavigation } from '../../core/navigation.ts';
import { useWords } from '../../core/words.tsx';
import { useTaskFilter } from '../../core/filter-store.ts';
import { MenuItem } from '../../ui/menu.tsx';

/** For the workspace's menu. Each is offered only while its tasks are on screen. */
export function DeleteItems() {
  const words = useWords();
  const { view, task } = useNavigation(({ place }) => place);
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
