import type { Hello, HostRequest } from '../../../shared/api/host/channel.ts';
import type { PageState, OpenWorkspace } from '../../../shared/api/host/host.ts';
import { taskKey, taskRefSchema } from '../../../shared/model/task-ref.ts';

/** Earlier versions kept these values in the page's storage. Each is moved to the host once. */
function takeStored(key: string): unknown {
  try {
    const text = localStorage.getItem(key);
    localStorage.removeItem(key);
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** The page's copy of what the host keeps, so that it can be read while drawing. */
export function createPageState(tell: (request: (id: number) => HostRequest) => void) {
  let widths = new Map<string, number>();
  let open: OpenWorkspace;

  const pageState: PageState = {
    width(panel) {
      const stored = takeStored(`width:${panel}`);
      if (!widths.has(panel) && typeof stored === 'number' && stored > 0)
        pageState.setWidth(panel, stored);
      return widths.get(panel);
    },
    setWidth(panel, width) {
      widths.set(panel, width);
      tell((id) => ({ type: 'keep-width', id, panel, width }));
    },
    lastTask: () => open.lastTask,
    setLastTask(task) {
      const { workspace } = open;
      open = { workspace, lastTask: task };
      tell((id) => ({ type: 'keep-task', id, workspace, task }));
    },
    forgetTasks(tasks) {
      const { workspace, lastTask } = open;
      if (lastTask && tasks.map(taskKey).includes(taskKey(lastTask))) open = { workspace };
      // All are named, since another tab may have opened one of them later.
      tell((id) => ({ type: 'forget-tasks', id, tasks }));
    },
  };

  function enter({ workspace, lastTask }: OpenWorkspace): void {
    open = { workspace, lastTask };
    const key = `last-task ${JSON.stringify([workspace.name, workspace.sample])}`;
    const stored = taskRefSchema.safeParse(takeStored(key)).data;
    if (stored && !lastTask) pageState.setLastTask(stored);
  }

  function start(hello: Hello): void {
    widths = new Map(Object.entries(hello.widths));
    enter(hello);
  }

  return { kept: pageState, start, enter };
}
