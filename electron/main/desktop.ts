import { setTimeout as delay } from 'node:timers/promises';
import { app, nativeTheme } from 'electron';
import { message } from '../../shared/i18n/message.ts';
import { HostSession, type Launch } from '../host/host-session.ts';
import { PAGE_URL } from './security.ts';
import { superviseEngine } from './engine-supervisor.ts';
import { type Invocation, parseLaunch } from './launch-arguments.ts';
import { showMenu } from './menu.ts';
import { bridgePage } from './page-bridge.ts';
import { systemLanguage } from './system-language.ts';
import { createWindow } from './window.ts';

/** So that an engine that dies at once does not take a whole core. */
const RESTART_PAUSE_MS = 500;

/** Opens the window. Returns the function that takes each later launch. */
export async function openDesktop(
  first: Invocation,
  giveUp: (error: unknown) => void,
): Promise<(later: Invocation) => Promise<void>> {
  const engine = superviseEngine(() => void restartEngine().catch(giveUp));
  const session = new HostSession(engine, {
    remembers: true,
    systemLanguage: systemLanguage(),
    onEvent(event) {
      if (event.type === 'preferences') nativeTheme.themeSource = event.preferences.theme;
      if (event.type === 'preferences' || event.type === 'workspace') showMenu(window, session);
    },
  });
  nativeTheme.themeSource = session.preferences.theme;
  const window = createWindow();
  const opened = launch(first);
  const sendEnginePort = bridgePage(window, session, engine, opened);

  async function restartEngine(): Promise<void> {
    session.emit({ type: 'trouble', reason: message('host.engine-stopped') });
    await delay(RESTART_PAUSE_MS);
    await session.reopen();
    sendEnginePort();
  }

  function launch(invocation: Invocation): Promise<void> {
    let asked: Launch = {};
    try {
      asked = parseLaunch(invocation);
    } catch (error) {
      session.report(error);
    }
    return session.launch(asked);
  }

  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.close().finally(() => app.exit());
  });

  // The page loads while the engine starts. Loading fails when the user closes the window first, which is no fault.
  window.loadURL(PAGE_URL).catch(() => {});
  showMenu(window, session);
  await opened;

  return async (later) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    await launch(later);
  };
}
