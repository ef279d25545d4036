import { type ComponentType, type ReactNode, useEffect, useLayoutEffect } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { taskKey, type TaskRef } from '../../shared/model/task-ref.ts';
import { useAction } from '../core/actions.ts';
import { useQuery } from '../core/use-query.ts';
import { useWords } from '../core/words.tsx';
import { Empty } from '../ui/controls.tsx';
import { RemedyButton } from '../ui/remedy-button.tsx';
import { useKeptWidth } from '../ui/sizes.ts';
import { HighlightCaption } from './common/highlight.tsx';
import { taskOrItemChanged } from './common/task-changed.ts';
import { setMode, TASK_MODES, type TaskMode, useTaskMode } from './common/task-mode.ts';
import { revealStepById, showTask, useOpenTask } from './common/task-store.ts';
import { CompareView } from './compare/compare-view.tsx';
import { ExplainView } from './explain/explain-view.tsx';
import { GraphView } from './graph/graph-view.tsx';
import { prepareGraph } from './graph/prepare.ts';
import { AfterTheEnd } from './replay/after-the-end.tsx';
import { ReplayBar } from './replay/replay-bar.tsx';
import { FindBar } from './search/find-bar.tsx';
import { SidePanel } from './side-panel.tsx';
import { TaskHeader } from './task-header.tsx';
import { StepsTable } from './transcript/steps-table.tsx';
import './task.css';

interface ModeView {
  View: ComponentType;
  /** It takes the whole task area: no headline, side panel or replay. */
  whole?: true;
}

/** A mode also needs the action `show-<mode>` and the wording `task.mode.<mode>`. */
export const MODE_VIEWS: Record<TaskMode, ModeView> = {
  graph: { View: GraphView },
  steps: { View: StepsTable },
  compare: { View: CompareView, whole: true },
  explain: { View: ExplainView, whole: true },
};

export function TaskScreen({ task, stepId }: { task: TaskRef; stepId?: string }) {
  const words = useWords();
  const { data: view, error, stale } = useQuery('tasks.open', { task }, taskOrItemChanged);
  const shown = useOpenTask((open) => 'view' in open && taskKey(open.view.task));
  const arrived = !stale && shown === taskKey(task);

  useEffect(prepareGraph, []);
  useLayoutEffect(() => {
    if (view?.steps.length) showTask(view);
  }, [view]);
  useLayoutEffect(() => {
    if (arrived && stepId !== undefined) revealStepById(stepId);
  }, [arrived, stepId]);

  if (error) return <Empty title={words.text('task.failed')} text={words.say(error)} />;
  const cause = view?.steps.length === 0 && view.warnings[0];
  if (cause)
    return (
      <Empty title={words.text('task.failed')} text={words.say(cause)}>
        <RemedyButton message={cause} task={task} />
      </Empty>
    );
  if (view === null || view?.steps.length === 0)
    return (
      <Empty title={words.text('task.gone')} text={words.text('task.gone-why', { id: task.id })} />
    );
  if (!view || !shown)
    return (
      <div className="task-screen" aria-busy>
        <p className="waiting muted">{words.text('task.opening')}</p>
      </div>
    );
  return (
    <>
      {TASK_MODES.map((mode) => (
        <ModeKey key={mode} mode={mode} />
      ))}
      <TaskPanels busy={stale} />
    </>
  );
}

function ModeKey({ mode }: { mode: TaskMode }) {
  useAction(`show-${mode}`, () => setMode(mode));
  return null;
}

function TaskPanels({ busy }: { busy: boolean }) {
  const { View, whole } = MODE_VIEWS[useTaskMode((state) => state.mode)];

  const wide = useOpenTask((open) => open.view.conversation);
  if (whole)
    return (
      <div className="task-screen" aria-busy={busy}>
        <TaskHeader brief />
        <AfterTheEnd>
          <View />
        </AfterTheEnd>
      </div>
    );
  return (
    <div className="task-screen" aria-busy={busy}>
      <TaskHeader />
      <BesideSidePanel key={String(wide)} wide={wide}>
        <FindBar />
        <HighlightCaption />
        <View />
      </BesideSidePanel>
      <ReplayBar />
    </div>
  );
}

/** A conversation is mostly read, so its panel starts wide, and keeps a width of its own. */
function BesideSidePanel({ wide, children }: { wide: boolean; children: ReactNode }) {
  const words = useWords();
  const side = useKeptWidth(
    wide ? 'transcript' : 'side-panel',
    wide ? Math.round(innerWidth * 0.44) : 346,
  );
  return (
    <Group className="task-panels" {...side.group}>
      <Panel minSize={380} className="task-main">
        {children}
      </Panel>
      <Separator className="resizer" aria-label={words.text('inspector.resize')} />
      <Panel {...side.panel} minSize={280} maxSize="70%">
        <SidePanel />
      </Panel>
    </Group>
  );
}
