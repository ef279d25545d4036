// The design system comes first, so that each feature's stylesheet can override it.
import '@fontsource-variable/inter/index.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { reasonOf } from '../shared/api/commands/protocol.ts';
import { App } from './app/app.tsx';
import { followHost } from './app/host-events.ts';
import { keepViewOverReloads } from './app/views.ts';
import { connectHost } from './core/host/connect.ts';
import { listenForKeys } from './core/keys.ts';
import { startSession } from './core/session.ts';
import { openListedOnStep } from './fleet/common/open-on-step.ts';
import { pauseReplayForTyping } from './task/common/replay.ts';
import { ErrorBoundary, Failure } from './ui/error-boundary.tsx';

const root = createRoot(document.getElementById('root')!);

async function start(): Promise<void> {
  const host = await connectHost();
  startSession(host);
  followHost(host);
  listenForKeys();
  pauseReplayForTyping();
  keepViewOverReloads();
  openListedOnStep();
  root.render(
    <StrictMode>
      <ErrorBoundary>
        <App />
      </ErrorBoundary>
    </StrictMode>,
  );
}

start().catch((error: unknown) =>
  root.render(<Failure reason={reasonOf(error)} onRetry={() => location.reload()} />),
);
