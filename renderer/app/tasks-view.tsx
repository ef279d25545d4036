import { Group, Panel, Separator } from 'react-resizable-panels';
import { useNavigation } from '../core/navigation.ts';
import { useOpeningTask } from '../core/open-task.ts';
import { useQuery } from '../core/use-query.ts';
import { useWords } from '../core/words.tsx';
import { TaskScreen } from '../task/task-screen.tsx';
import { EmptyWorkspace } from '../ui/empty-workspace.tsx';
import { ErrorBoundary, Failure } from '../ui/error-boundary.tsx';
import { useKeptWidth } from '../ui/sizes.ts';
import { TaskSidebar } from '../workspace/task-list/task-sidebar.tsx';

export function TasksView() {
  const words = useWords();
  const route = useNavigation((navigation) => navigation.route);
  const { data: facets, error } = useQuery('tasks.facets', {});
  const sidebar = useKeptWidth('sidebar', innerWidth < 1400 ? 240 : 268);
  useOpeningTask(route.task, Boolean(facets?.total));

  if (error) return <Failure reason={error} />;
  if (!facets) return null;
  if (facets.total === 0) return <EmptyWorkspace />;
  return (
    <Group {...sidebar.group}>
      <Panel {...sidebar.panel} minSize={200} maxSize={480}>
        <TaskSidebar facets={facets} />
      </Panel>
      <Separator className="resizer" aria-label={words.text('list.resize')} />
      <Panel>
        <ErrorBoundary subject={route}>
          {route.task && <TaskScreen task={route.task} stepId={route.stepId} />}
        </ErrorBoundary>
      </Panel>
    </Group>
  );
}
