import { Tabs } from 'radix-ui';
import { type ComponentType, lazy, Suspense, useEffect } from 'react';
import { useWords } from '../core/words.tsx';
import { ConclusionPanel } from './conclusions/conclusion-panel.tsx';
import { FixPanel } from './gates/fix-panel.tsx';
import { Inspector } from './inspector/inspector.tsx';
import { OriginDock } from './origin/origin-dock.tsx';
import { AfterTheEnd } from './replay/after-the-end.tsx';
import { SuspectsPanel } from './inspector/suspects-panel.tsx';
import { setSideTab, SIDE_TABS, type SideTab, useTaskMode } from './common/task-mode.ts';

/** It brings a Markdown parser, which the task list need not wait for. */
const loadTranscript = () => import('./transcript/transcript.tsx');
const Transcript = lazy(async () => ({ default: (await loadTranscript()).Transcript }));

const PRELOAD_MS = 500;

const PANELS: Record<SideTab, ComponentType> = {
  transcript: Transcript,
  step: Inspector,
  suspects: SuspectsPanel,
  fix: () => (
    <AfterTheEnd>
      <FixPanel />
    </AfterTheEnd>
  ),
  notes: ConclusionPanel,
};

/** The tools beside the graph, which stays in view while they are used. */
export function SidePanel() {
  const words = useWords();
  const tab = useTaskMode((state) => state.sideTab);
  useEffect(() => {
    const idle = setTimeout(loadTranscript, PRELOAD_MS);
    return () => clearTimeout(idle);
  }, []);
  const Shown = PANELS[tab];
  return (
    <Tabs.Root
      className="side-panel"
      value={tab}
      onValueChange={(chosen) => setSideTab(chosen as SideTab)}
    >
      <Tabs.List className="side-tabs" aria-label={words.text('panel.tabs')}>
        {SIDE_TABS.map((value) => (
          <Tabs.Trigger key={value} value={value}>
            {words.text(`panel.${value}`)}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value={tab} tabIndex={-1} className="side-content">
        <Suspense fallback={<div className="turn-waiting" />}>
          <Shown />
        </Suspense>
      </Tabs.Content>
      <OriginDock />
    </Tabs.Root>
  );
}
